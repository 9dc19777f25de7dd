package dev.warptable.cli.bench;

/**
 * When one pair's commands are due. At a fixed rate the timetable never slips, and latency counts from the time due:
 * a server that pauses is charged for every command that it held up, sent or not.
 */
final class Pace {
    private final long interval;
    private long due;

    /** With an interval of zero, each command is due as soon as the last is done. */
    Pace(long firstDue, long interval) {
        this.due = firstDue;
        this.interval = interval;
    }

    /** Takes the next command's time, which may be past or still to come. */
    long take(long now) {
        if (interval == 0) {
            return now;
        }
        long taken = due;
        due += interval;
        return taken;
    }

    /** Scores each command that was due and never sent, with the time that it had waited. */
    void abandon(long now, RunningTotals score) {
        for (; interval > 0 && due - now < 0; due += interval) {
            score.unsent.increment();
            score.latency(now - due);
        }
    }
}
