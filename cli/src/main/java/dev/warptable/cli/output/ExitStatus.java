package dev.warptable.cli.output;

/** What the process exits with. */
public final class ExitStatus {
    public static final int SUCCESS = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int SERVER_FAILED = 3;

    private ExitStatus() {}
}
