package foothold.app.start;

import foothold.app.cli.Main;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** The jar's entry. It alone is compiled for Java 8, so that a Java too old for the rest can still say so. */
public final class Start {
    private static final int BAD_INPUT = 2;

    private Start() {}

    public static void main(String[] arguments) throws IOException {
        String version = System.getProperty("java.specification.version");
        if (version.startsWith("1.") || Integer.parseInt(version) < 17) {
            adviseNewerJava();
            System.err.println("foothold: Java " + version + ": " + System.getProperty("java.home"));
            System.exit(BAD_INPUT);
        }
        // Java takes "!/" for the end of a jar's path, and then finds none of the messages in it.
        String jar = new File(System.getProperty("java.class.path")).getAbsolutePath();
        if (jar.contains("!" + File.separator)) {
            System.err.println("foothold: Java cannot run from a folder whose name ends in \"!\". Rename it: " + jar);
            System.err.println("foothold: 이름이 \"!\"로 끝나는 폴더에서는 Java를 실행할 수 없습니다. 폴더 이름을 바꾸세요.");
            System.exit(BAD_INPUT);
        }
        Main.main(arguments);
    }

    private static void adviseNewerJava() throws IOException {
        // The launchers show the same file when there is no jar yet.
        try (BufferedReader advice = new BufferedReader(
                new InputStreamReader(Start.class.getResourceAsStream("old-java.txt"), StandardCharsets.UTF_8))) {
            advice.lines().forEach(System.err::println);
        }
    }
}
