package foothold.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttachmentTest {
    /** The rows for Windows have the properties that those versions set in a Korean or an English console. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Windows | 17 | sun.stdout.encoding=ms949 sun.stderr.encoding=ms949 | false | x-windows-949 | x-windows-949
            Windows | 17 | sun.stdout.encoding=ms949                           | true  | x-windows-949 | file
            Windows | 21 | stdout.encoding=MS949 stderr.encoding=ms949         | false | file          | x-windows-949
            Windows | 21 | stdout.encoding=ms949 stderr.encoding=MS949         | true  | x-windows-949 | file
            Windows | 24 | stdout.encoding=ms949 stderr.encoding=ms949         | false | x-windows-949 | x-windows-949
            Windows | 24 | stdout.encoding=MS949 stderr.encoding=MS949         | true  | file          | file
            Windows | 21 | stdout.encoding=Cp1252 stderr.encoding=cp437        | false | file          | IBM437
            Windows | 21 | stdout.encoding=UTF-8 stderr.encoding=MS949         | true  | UTF-8         | file
            Windows | 21 | stdout.encoding=UTF-8 stderr.encoding=UTF-8         | false | file          | file
            Linux   | 25 | stdout.encoding=EUC-KR stderr.encoding=EUC-KR       | true  | EUC-KR        | EUC-KR
            Linux   | 25 | stdout.encoding=EUC-KR stderr.encoding=EUC-KR       | false | file          | file
            Linux   | 17 | foothold.terminals=,stderr native.encoding=EUC-KR   | true  | file          | EUC-KR
            """)
    void eachStreamIsToldApart(String system, int java, String settings, boolean lastResort, String out, String err)
            throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(settings.replace(' ', '\n')));
        properties.setProperty("os.name", system);
        Attachment attachment = new Attachment(properties, java, stream -> lastResort);

        assertThat(Stream.of("stdout", "stderr"))
                .map(stream -> attachment.isTerminal(stream)
                        ? attachment.charset(stream).name()
                        : "file")
                .containsExactly(out, err);
    }
}
