package dev.warptable.engine;

import dev.warptable.engine.flow.Rules;

class WagerConformanceTest extends Conformance {
    @Override
    protected Rules<?> rules(long seed) {
        return new Wager();
    }
}
