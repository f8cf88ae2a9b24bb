package foothold.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BrowserTest {
    @Test
    void eachSystemHasItsOwnOpener() {
        assertThat(Browser.opener("Windows 11", Map.of())).startsWith("rundll32");
        assertThat(Browser.opener("Mac OS X", Map.of())).containsExactly("open");
        assertThat(Browser.opener("Linux", Map.of("WAYLAND_DISPLAY", "wayland-0")))
                .containsExactly("xdg-open");
        assertThat(Browser.opener("Linux", Map.of("WSL_DISTRO_NAME", "Ubuntu"))).containsExactly("explorer.exe");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the path is one of Linux")
    void windowsIsToldWhereAFileOfWslIs() {
        Map<String, String> wsl = Map.of("WSL_DISTRO_NAME", "Ubuntu");
        assertThat(Browser.nameFor(Browser.opener("Linux", wsl), Path.of("/tmp/a.html"), wsl))
                .isEqualTo("\\\\wsl$\\Ubuntu\\tmp\\a.html");
    }

    @Test
    void aMachineWithNoScreenOpensNothing() {
        assertThat(Browser.opener("Linux", Map.of("DISPLAY", ""))).isEmpty();
    }

    @Test
    void theUsersChoiceComesFirst() {
        assertThat(Browser.opener("Linux", Map.of("BROWSER", "firefox", "DISPLAY", ":0")))
                .containsExactly("firefox");
    }
}
