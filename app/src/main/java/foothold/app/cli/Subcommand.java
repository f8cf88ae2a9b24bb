package foothold.app.cli;

import foothold.app.text.Terminal;

/**
 * A command, with picocli's annotations on its fields. Its help is in the bundle named after it in this package,
 * and it is listed in {@link Main}. It reports bad input by throwing {@link foothold.app.text.UserError}.
 */
interface Subcommand {
    /** Raises the terminal's {@link ExitCode} as soon as it finds a failure. */
    void run(Terminal terminal);
}
