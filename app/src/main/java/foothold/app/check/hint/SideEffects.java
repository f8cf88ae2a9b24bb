package foothold.app.check.hint;

import foothold.app.check.run.Source;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the words by which code writes files, starts processes or opens sockets. An edit of such code could do harm. */
final class SideEffects {
    private static final Pattern IN_CODE = Pattern.compile(String.join(
            "|",
            "\\b(subprocess|multiprocessing|socket|shutil|pathlib|urllib|tempfile|ProcessBuilder|Files|File|FileWriter|FileOutputStream)\\b",
            "\\b(RandomAccessFile|Socket|ServerSocket|HttpClient|URL|ofstream|filesystem)\\b|(?<!<)\\bfstream\\b",
            "\\b(system|popen|fork|exec[lv]?p?|unlink|rmdir|mkdir|fopen|fetch|createWriteStream|(?!read)\\w+Sync|(write|append)File)(?=\\s*\\()",
            "\\b(Process|Directory|FileStream|FileInfo|DirectoryInfo|TcpClient|UdpClient|WebClient|DllImport|Paths|syscall|ioutil)(?=\\s*[.(])|\\bfopen_s\\b",
            "\\bos(?=\\.(?!(path|Std(in|out|err)|Exit)\\b)|\\s+import\\b)|(?<=\\bimport )(requests|http)\\b"));

    /** These are told by a string among their arguments. */
    private static final Pattern WITH_STRINGS = Pattern.compile(String.join(
            "|",
            "\\b(fre)?open(?=\\s*\\(.*,.*[\"']([wax][bt+]*|r[bt]?\\+b?)[\"'])",
            "(?<![.\\w])(remove|rename|PrintStream|PrintWriter|StreamWriter)(?=\\s*\\(\\s*\")",
            "(?<=[\"':])(net|https?|dgram|child_process|fs/promises|os/exec|net/\\w+)(?=[\"'])"));

    private SideEffects() {}

    /** Returns the first such word. */
    static Optional<String> in(Source source) {
        return Stream.concat(
                        IN_CODE.matcher(source.code()).results(),
                        WITH_STRINGS.matcher(source.withoutComments()).results())
                .map(MatchResult::group)
                .findFirst();
    }
}
