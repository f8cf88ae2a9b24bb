package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.cases.CaseWriter;
import foothold.app.cases.Folders;
import foothold.app.check.problem.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;

/** Writes a suite as a judge's numbered tests. */
final class PlainTests {
    private static final int FEWEST_DIGITS = 3;

    private PlainTests() {}

    /** Refuses a folder that has tests already, since even those that are not overwritten would join the new ones. */
    static void requireRoom(Path folder) {
        if (Files.isDirectory(folder)) {
            Folders.filesIn(folder, 0).stream()
                    .filter(file -> List.of("in", "ans").contains(Folders.extension(file)))
                    .findFirst()
                    .ifPresent(test -> {
                        throw MESSAGES.error("stdio.taken", folder, Folders.name(test));
                    });
        } else if (Files.exists(folder)) {
            throw MESSAGES.error("stdio.file", folder);
        }
    }

    /** The names are all as long, since a judge sorts them as text. */
    static void write(List<Sample> suite, Path folder) {
        String pattern =
                "%0" + Math.max(FEWEST_DIGITS, Integer.toString(suite.size()).length()) + "d";
        try {
            Files.createDirectories(Files.exists(folder) ? folder.toRealPath() : folder);
            for (int index = 0; index < suite.size(); index++) {
                String name = String.format(Locale.ROOT, pattern, index + 1);
                create(
                        folder.resolve(name + ".in"),
                        CaseWriter.plainForm(suite.get(index).value()));
                create(folder.resolve(name + ".ans"), suite.get(index).answer());
            }
        } catch (IOException failure) {
            throw MESSAGES.error("output.unwritten", folder, OutputFile.reason(failure));
        }
    }

    private static void create(Path file, String text) throws IOException {
        Files.writeString(file, text + "\n", StandardOpenOption.CREATE_NEW);
    }
}
