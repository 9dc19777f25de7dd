package dev.warptable.server.store.time;

/** Where the server reads the time, so that a simulation can set it. */
public interface Time {
    Time SYSTEM = new Time() {
        @Override
        public long wallMillis() {
            return System.currentTimeMillis();
        }

        @Override
        public long steadyMillis() {
            return System.nanoTime() / 1_000_000;
        }
    };

    /** Since 1970. It may jump. */
    long wallMillis();

    /** From any origin. It never jumps. */
    long steadyMillis();
}
