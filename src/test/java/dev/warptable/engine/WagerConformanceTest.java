package dev.warptable.engine;

class WagerConformanceTest extends Conformance {
    @Override
    protected Rules<?> rules(long seed) {
        return new Wager();
    }
}
