package foothold.app.cases.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Takes HTML and Markdown's quoting off lines. An HTML table becomes rows of cells between bars. */
public final class Markup {
    private Markup() {}

    public static List<Line> strip(List<Line> lines) {
        boolean html = lines.stream()
                .map(Line::text)
                .anyMatch(text -> text.contains("<") && Html.SIGN.matcher(text).find());
        return (html ? Html.strip(lines) : lines).stream().map(Markup::unquoted).toList();
    }

    private static Line unquoted(Line line) {
        String text = line.text();
        if (text.stripLeading().startsWith("```") && text.lastIndexOf("```") < text.indexOf("```") + 3) {
            return text.matches("\\s*`+\\s*[\\w+#-]*\\s*") ? line.blank() : line;
        }
        return text.startsWith(">") ? Line.of(line.number(), text.replaceFirst("^[> ]+", "")) : line;
    }

    /** Only tables go to the parser, since it would take the {@code vector<int>} of a README's code for a tag. */
    private static final class Html {
        static final Pattern SIGN = Pattern.compile("(?i)<t[dh][ >]|</(p|pre|code|div|li)>|<br ?/?>");
        static final Pattern TABLE = Pattern.compile("(?is)<(?:table|tr)[\\s>].*?(?:</table\\s*>|\\z)");
        static final Pattern TAG = Pattern.compile("(?i)</?(p|pre|code|div|span|li|[ou]l|h[1-6r]|a|b|i|em|strong|su[bp]"
                + "|img|br|blockquote|html|body)(\\s+[\\w-]+=[^<>]*+|\\s*/)?>");

        static final Pattern PAGE_END = Pattern.compile("(?i)</(body|html)>");

        /** What a browser does not show of a whole page, whose code has no bare angle brackets. */
        static final Pattern UNSEEN = Pattern.compile("(?is)<(script|style|svg)\\b.*?(?:</\\1\\s*>|\\z)"
                + "|</?(?!(?:table|t[rdh]|br|p|li|div)\\b)[a-z][^<>]*+>");

        static List<Line> strip(List<Line> lines) {
            String text = joined(lines);
            if (PAGE_END.matcher(text).find()) {
                text = UNSEEN.matcher(text).replaceAll(unseen -> unseen.group().replaceAll("[^\n]+", ""));
            }
            List<Line> stripped = new ArrayList<>();
            int number = lines.get(0).number();
            int from = 0;
            for (Matcher table = TABLE.matcher(text); table.find(); from = table.end()) {
                number = addText(text.substring(from, table.start()), number, stripped);
                addRows(table.group(), number, stripped);
                number += (int) table.group().chars().filter(c -> c == '\n').count();
            }
            addText(text.substring(from), number, stripped);
            return stripped;
        }

        /** Puts back the blank lines that were not kept, so that lines can be numbered by counting. */
        private static String joined(List<Line> lines) {
            StringBuilder text = new StringBuilder();
            int number = lines.get(0).number();
            for (Line line : lines) {
                text.append("\n".repeat(line.number() - number)).append(line.text());
                number = line.number();
            }
            return text.toString();
        }

        /** Returns the number of the last line. */
        private static int addText(String html, int firstNumber, List<Line> lines) {
            int number = firstNumber;
            for (String line : html.split("\n", -1)) {
                for (String part : line.split("(?i)<br ?/?>|</(p|li|div)>", -1)) {
                    String text = Parser.unescapeEntities(TAG.matcher(part).replaceAll(""), true);
                    lines.add(Line.of(number, Decoder.plain(text)));
                }
                number++;
            }
            return number - 1;
        }

        private static void addRows(String html, int firstNumber, List<Line> lines) {
            String table = html.regionMatches(true, 0, "<tr", 0, 3) ? "<table>" + html : html;
            for (Element row : Jsoup.parse(table, Parser.htmlParser().setTrackPosition(true))
                    .select("tr")) {
                String cells = row.children().stream()
                        .map(cell -> cell.text().replace('|', '/'))
                        .collect(Collectors.joining(" | ", "| ", " |"));
                int offset = Math.max(0, row.sourceRange().start().lineNumber() - 1);
                lines.add(Line.of(firstNumber + offset, Decoder.plain(cells)));
            }
        }
    }
}
