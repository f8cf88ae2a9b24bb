package foothold.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes the licences and notices of bundled libraries, and fails the build if one has no licence. It needs only the
 * JDK, so any module can run it from this source file.
 */
public final class Notices {
    private static final Pattern LEGAL =
            Pattern.compile("(?i)([\\w-]+-)?(licen[cs]e|copying|notice)(-[\\w-]+)?(\\.txt|\\.md)?");
    private static final String RULE = "=".repeat(100);

    private final Path repository;
    private final Path textsFolder;
    private final Properties addedTexts = new Properties();
    private final Map<String, List<String>> textsByLibrary = new TreeMap<>();

    /**
     * @param repository the local Maven repository, whose folders name the jars
     * @param textsFolder has {@code texts.properties}, and the texts that libraries do not carry
     */
    Notices(Path repository, Path textsFolder) throws IOException {
        this.repository = repository.toAbsolutePath().normalize();
        this.textsFolder = textsFolder;
        try (Reader table = Files.newBufferedReader(textsFolder.resolve("texts.properties"))) {
            addedTexts.load(table);
        }
    }

    /** Takes the file to write, the constructor's two folders, a class path, and the folders of any other packages. */
    public static void main(String[] arguments) throws IOException {
        Notices notices = new Notices(Path.of(arguments[1]), Path.of(arguments[2]));
        for (String entry : arguments[3].split(File.pathSeparator, -1)) {
            notices.addJar(Path.of(entry).toAbsolutePath().normalize());
        }
        for (String folder : List.of(arguments).subList(4, arguments.length)) {
            notices.addPackage(Path.of(folder));
        }
        Path file = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(file.resolveSibling(""));
        Files.writeString(file, notices.text());
    }

    /** Adds an entry of a class path, unless it is one of Foothold's own. */
    void addJar(Path jar) throws IOException {
        if (!jar.startsWith(repository) || jar.startsWith(repository.resolve("foothold"))) {
            return;
        }
        Path place = repository.relativize(jar);
        int artifact = place.getNameCount() - 3;
        String group = place.subpath(0, artifact).toString().replace(File.separatorChar, '.');
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            add(group + "/" + place.getName(artifact), " " + place.getName(artifact + 1), contents.getPath("/"));
        }
    }

    void addPackage(Path folder) throws IOException {
        add(String.valueOf(folder.getFileName()), "", folder);
    }

    private void add(String name, String version, Path contents) throws IOException {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> all = Files.walk(contents)) {
            all.filter(file -> LEGAL.matcher(String.valueOf(file.getFileName())).matches())
                    .filter(Files::isRegularFile)
                    .sorted()
                    .forEach(files::add);
        }
        for (String key : new TreeSet<>(addedTexts.stringPropertyNames())) {
            if (name.equals(key) || name.startsWith(key + "/") || name.startsWith(key + ".")) {
                Stream.of(addedTexts.getProperty(key).split(" ", -1))
                        .map(textsFolder::resolve)
                        .forEach(files::add);
            }
        }
        if (files.stream().allMatch(file -> String.valueOf(file.getFileName()).matches("(?i).*notice.*"))) {
            throw new IllegalStateException(
                    name + " carries no licence. Add its text to " + textsFolder.resolve("texts.properties"));
        }
        List<String> texts = new ArrayList<>();
        for (Path file : files) {
            texts.add(new String(Files.readAllBytes(file), UTF_8)
                    .replace("\r\n", "\n")
                    .stripTrailing());
        }
        textsByLibrary.put(name + version, texts);
    }

    /** Returns each different text once, under the names of the libraries that it belongs to. */
    String text() {
        Map<String, Set<String>> librariesByText = new LinkedHashMap<>();
        textsByLibrary.forEach((library, texts) -> texts.forEach(text ->
                librariesByText.computeIfAbsent(text, first -> new TreeSet<>()).add(library)));
        StringBuilder all =
                new StringBuilder("Foothold includes these libraries. Their licences and notices follow.\n\n");
        all.append(String.join("\n", textsByLibrary.keySet())).append('\n');
        librariesByText.forEach((text, libraries) ->
                all.append(String.join("\n", "", RULE, String.join("\n", libraries), RULE, "", text, "")));
        return all.toString();
    }
}
