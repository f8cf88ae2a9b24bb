package foothold.app.web;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Opens the user's browser, where there is one. */
public final class Browser {
    private Browser() {}

    /** Returns whether a browser was started. */
    public static boolean open(URI address) {
        List<String> command = new ArrayList<>(opener(System.getProperty("os.name"), System.getenv()));
        if (command.isEmpty()) {
            return false;
        }
        command.add(address.toString());
        try {
            new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException missing) {
            return false;
        }
    }

    /** Returns the command that takes an address, or none on a machine with no screen. */
    static List<String> opener(String system, Map<String, String> environment) {
        String chosen = environment.getOrDefault("BROWSER", "");
        if (!chosen.isEmpty()) {
            return List.of(chosen);
        }
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler");
        }
        if (system.startsWith("Mac")) {
            return List.of("open");
        }
        if (environment.containsKey("WSL_DISTRO_NAME")) {
            return List.of("explorer.exe");
        }
        String screens = environment.getOrDefault("DISPLAY", "") + environment.getOrDefault("WAYLAND_DISPLAY", "");
        return screens.isEmpty() ? List.of() : List.of("xdg-open");
    }
}
