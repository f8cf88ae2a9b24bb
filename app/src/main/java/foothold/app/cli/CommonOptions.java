package foothold.app.cli;

import foothold.app.text.Language;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command takes. */
final class CommonOptions {
    // Main reads this before parsing, since the parser's own help and errors need it.
    @Option(names = "--lang", paramLabel = "en|ko")
    @Nullable
    Language language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true)
    boolean version;
}
