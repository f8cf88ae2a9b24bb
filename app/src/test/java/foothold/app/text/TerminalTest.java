package foothold.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private static final Charset CP949 = Charset.forName("MS949");

    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    private static Terminal with(Output err) {
        return new Terminal(
                InputStream.nullInputStream(), Output.redirected(OutputStream.nullOutputStream()), err, Language.KO, 8);
    }

    @Test
    void progressFitsOneLineAndIsWipedBeforeAMessage() {
        Terminal terminal = with(Output.terminal(written, CP949, false));
        terminal.showProgress(language -> "노드 12345개");
        terminal.showProgress(language -> "끝");
        terminal.tell(language -> "답");
        assertThat(written.toString(CP949)).isEqualTo("\r노드 12\r끝     \r  \r답\n");
    }

    @Test
    void aFileGetsNoProgressAndNoControlCharacterOfTheUsers() {
        Terminal terminal = with(Output.redirected(written));
        terminal.showProgress(language -> "working");
        terminal.complain(language -> "bad \u001b[2J");
        assertThat(written.toString(CP949)).isEqualTo("foothold: bad ?[2J\n");
    }

    @Test
    void onlyKoreanTagsChooseKorean() {
        assertThat(Language.ofTag("ko_KR.UTF-8")).isEqualTo(Language.KO);
        assertThat(Language.ofTag("kok_IN")).isEqualTo(Language.EN);
        assertThat(Language.ofTag("")).isEqualTo(Language.EN);
    }
}
