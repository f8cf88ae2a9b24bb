package foothold.app.cli;

/** The exit codes. A run ends with the highest that it has earned. */
final class ExitCode {
    static final int DONE = 0;
    static final int DIFFERS = 1;
    static final int BAD_INPUT = 2;
    static final int UNPROVED = 3;
    static final int FAULT = 4;

    private ExitCode() {}
}
