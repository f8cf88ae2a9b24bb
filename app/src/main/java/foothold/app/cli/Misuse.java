package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.text.Message;
import foothold.app.text.UserError;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words the parser's complaints, which it has only in English and in Java's terms. */
final class Misuse {
    private Misuse() {}

    static Message describe(ParameterException misuse) {
        return MESSAGES.message(
                "usage", cause(misuse), misuse.getCommandLine().getCommandSpec().qualifiedName());
    }

    private static Message cause(ParameterException misuse) {
        if (misuse.getCause() instanceof UserError error) {
            return error;
        }
        if (misuse instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            boolean atTop = misuse.getCommandLine().getParent() == null;
            String key = unmatched.isUnknownOption() ? "usage.option" : atTop ? "usage.command" : "usage.extra";
            return MESSAGES.message(key, unmatched.getUnmatched().get(0));
        }
        if (misuse instanceof MissingParameterException missing
                && !missing.getMissing().isEmpty()) {
            ArgSpec first = missing.getMissing().get(0);
            return MESSAGES.message(
                    "usage.missing", first.isOption() ? name(first) + " " + first.paramLabel() : name(first));
        }
        if (misuse instanceof OverwrittenOptionException twice) {
            return MESSAGES.message("usage.twice", name(twice.getOverwritten()));
        }
        ArgSpec argument = misuse.getArgSpec();
        if (argument != null && misuse.getValue() != null) {
            return MESSAGES.message("usage.value", name(argument), misuse.getValue(), argument.paramLabel());
        }
        return language -> misuse.getMessage() + ".";
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
