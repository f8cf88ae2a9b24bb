package foothold.app.cli;

import foothold.app.text.Bundle;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.app.text.Output;
import foothold.app.text.SystemTerminal;
import foothold.app.text.Terminal;
import foothold.app.text.UserError;
import foothold.grid.InvalidCaseException;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The program's entry: picks the command, and turns every way of ending into a sentence and an exit code. */
public final class Main {
    static final Bundle MESSAGES = new Bundle("foothold.app.cli.messages");

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(SystemTerminal.open(chosenLanguage(List.of(arguments))), arguments));
    }

    static Optional<Language> chosenLanguage(List<String> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            String word = arguments.get(i);
            if (word.startsWith("--lang=")) {
                return Optional.of(Language.ofTag(word.substring("--lang=".length())));
            }
            if (word.equals("--lang") && i + 1 < arguments.size()) {
                return Optional.of(Language.ofTag(arguments.get(i + 1)));
            }
        }
        return Optional.empty();
    }

    static int run(Terminal terminal, String... arguments) {
        try {
            runReportingErrors(terminal, arguments);
            terminal.out().flush();
        } catch (Output.Broken broken) {
            if (!SystemTerminal.isClosedPipe(broken)) {
                terminal.raiseExitCode(ExitCode.BAD_INPUT);
                Message message = MESSAGES.message("output.failed", broken.reason());
                System.err.println("foothold: " + message.in(terminal.language()));
            }
        }
        return terminal.exitCode();
    }

    private static void runReportingErrors(Terminal terminal, String[] arguments) {
        try {
            dispatch(terminal, arguments);
        } catch (ParameterException misuse) {
            Complaint.badInput(Misuse.describe(misuse)).make(terminal);
        } catch (UserError error) {
            Complaint.badInput(error).make(terminal);
        } catch (InvalidCaseException refusal) {
            Complaint.badInput(UserError.of(refusal)).make(terminal);
        } catch (OutOfMemoryError full) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            Complaint.badInput(MESSAGES.message("heap.full", megabytes)).make(terminal);
        } catch (Output.Broken broken) {
            throw broken;
        } catch (RuntimeException | Error fault) {
            StackTraceElement[] trace = fault.getStackTrace();
            Message message = MESSAGES.message("fault", fault.toString(), trace.length > 0 ? trace[0] : "?");
            new Complaint(ExitCode.FAULT, message).make(terminal);
        }
    }

    /** The parser takes the "-2," of a typed case for an option, unless a space comes first. */
    private static String[] withNumbersGuarded(String[] arguments) {
        String[] guarded = arguments.clone();
        for (int i = 0; i < guarded.length; i++) {
            if (guarded[i].startsWith("-") && guarded[i].matches("-\\d+[,;\\]) ].*")) {
                guarded[i] = " " + guarded[i];
            }
        }
        return guarded;
    }

    private static void dispatch(Terminal terminal, String[] arguments) {
        ParseResult parsed = Commands.parserFor(List.of(arguments)).parseArgs(withNumbersGuarded(arguments));
        ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        CommandLine invoked = last.commandSpec().commandLine();
        if (parsed.isVersionHelpRequested() || last.isVersionHelpRequested()) {
            terminal.out()
                    .line("Foothold "
                            + ResourceBundle.getBundle("foothold.app.cli.version")
                                    .getString("version"));
        } else if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested()) {
            terminal.out().write(Commands.help(invoked, terminal));
        } else if (invoked.getCommand() instanceof Subcommand command) {
            Commands.run(command, invoked, terminal);
        } else {
            terminal.raiseExitCode(ExitCode.BAD_INPUT);
            terminal.tell(language -> Commands.help(invoked, terminal).stripTrailing());
        }
    }
}
