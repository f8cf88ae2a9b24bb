package foothold.app.cli;

import foothold.app.cases.Entry;
import foothold.app.text.Message;
import foothold.app.text.Terminal;
import java.util.List;

/**
 * A failure's sentence and its {@link ExitCode}. The code is raised before anything is written, so a closed pipe
 * cannot lose it.
 */
record Complaint(int exitCode, Message message) {
    static Complaint badInput(Message message) {
        return new Complaint(ExitCode.BAD_INPUT, message);
    }

    static Complaint about(Entry entry, int exitCode, Message message) {
        return new Complaint(exitCode, entry.located(message));
    }

    /** Prints a result, and then what is wrong with it. */
    static void after(Runnable print, List<Complaint> complaints, Terminal terminal) {
        complaints.forEach(complaint -> terminal.raiseExitCode(complaint.exitCode));
        print.run();
        complaints.forEach(complaint -> complaint.make(terminal));
    }

    void make(Terminal terminal) {
        terminal.raiseExitCode(exitCode);
        terminal.complain(message);
    }
}
