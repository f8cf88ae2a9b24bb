package foothold.app.text;

import java.io.Console;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.function.Predicate;

/**
 * Tells whether standard output or standard error is a terminal, and in which encoding. Java has no call for that, and
 * each version leaves other clues in its properties.
 *
 * @param java the version of Java, such as 17
 * @param lastResort asked about a stream where the properties have no clue
 */
record Attachment(Properties properties, int java, Predicate<String> lastResort) {
    static Attachment ofThisProcess() {
        return new Attachment(System.getProperties(), Runtime.version().feature(), Attachment::askTheSystem);
    }

    /** @param stream {@code stdout} or {@code stderr} */
    boolean isTerminal(String stream) {
        String told = properties.getProperty("foothold.terminals");
        if (told != null) {
            return told.contains(stream);
        }
        if (java < 19) {
            return properties.getProperty("sun." + stream + ".encoding") != null;
        }
        // Later versions name an encoding for every stream. On Windows a console's is spelt ms949 or cp437, and any
        // other stream's MS949 or Cp1252. Only UTF-8 has one spelling.
        String encoding = encodingName(stream);
        if (properties.getProperty("os.name", "").startsWith("Windows") && !encoding.equals("UTF-8")) {
            return encoding.startsWith("ms") || encoding.startsWith("cp");
        }
        return lastResort.test(stream);
    }

    /** Returns the encoding of a stream that is a terminal. */
    Charset charset(String stream) {
        try {
            return Charset.forName(encodingName(stream));
        } catch (IllegalArgumentException unknown) {
            return Charset.defaultCharset();
        }
    }

    private String encodingName(String stream) {
        String name = stream + ".encoding";
        return properties.getProperty(
                name, properties.getProperty("sun." + name, properties.getProperty("native.encoding", "")));
    }

    private static boolean askTheSystem(String stream) {
        try {
            Path device = Files.readSymbolicLink(Path.of("/proc/self/fd", stream.equals("stdout") ? "1" : "2"));
            return device.startsWith("/dev/pts") || device.toString().startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return hasConsole();
        }
    }

    /** Returns whether both standard input and standard output are terminals. */
    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 always have a console, and must be asked about it
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
