package foothold.e2e;

import static foothold.e2e.Links.BOARD;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The site's routes are the server's own Java, but on TeaVM's class library, which is not the JDK's. */
class SiteRoutesIT {
    /** Returns the site's last line and the server's, both as JavaScript writes them. */
    private static final String BOTH = """
            async ([route, query, body, served]) => {
              const { post } = await import("./page/api.js");
              let last;
              for await (last of post(route, Object.fromEntries(new URLSearchParams(query)), body));
              return [JSON.stringify(last), JSON.stringify(JSON.parse(served))];
            }""";

    private static final String GAME = "[[1,1,1,0],[1,1,1,1],[1,1,1,1]], [1,0], [1,2]";
    private static final String MAZE = "6 7 2 3 5 1 41";

    @RegisterExtension
    final Tab tab = Tab.checking();

    private record Asked(String route, String query, String body) {}

    @Test
    void everyRouteAnswersAsTheServerDoesInBothLanguages() throws IOException, InterruptedException {
        tab.open(BOARD);
        SoftAssertions each = new SoftAssertions();
        HttpClient client = HttpClient.newHttpClient();
        try (Server server = Server.start(Server.command("--no-open"))) {
            for (Asked asked : questions()) {
                String query = asked.query() + "&lang=ko&bilingual=1";
                HttpRequest request = HttpRequest.newBuilder(
                                URI.create(server.address() + "api/" + asked.route() + "?" + query))
                        .POST(HttpRequest.BodyPublishers.ofString(asked.body()))
                        .build();
                List<String> lines = client.send(request, HttpResponse.BodyHandlers.ofLines())
                        .body()
                        .toList();
                List<?> both = (List<?>) Objects.requireNonNull(tab.page()
                        .evaluate(BOTH, List.of(asked.route(), query, asked.body(), lines.get(lines.size() - 1))));

                each.assertThat(both.get(0)).as("%.300s", asked).isEqualTo(both.get(1));
            }
        }
        each.assertAll();
    }

    @Test
    void theFirstAnswerTakesLessThanOneAndAHalfMegabytesCompressed() throws IOException {
        tab.reopen(new Browser.NewContextOptions().setLocale("en-GB"));
        Set<String> names = new HashSet<>();
        tab.page().onRequest(request -> names.add(request.url().replace(tab.address(), "")));
        tab.open(BOARD);
        tab.expectHeadline("A wins in 5");
        assertThat(tab.find("body").innerText()).doesNotContain("Loading");

        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (String name : names) {
            try (OutputStream compressed = new GZIPOutputStream(all)) {
                Files.copy(FileHost.SITE.resolve(name.isEmpty() ? "index.html" : name), compressed);
            }
        }
        assertThat(names).contains("page/site/engine.wasm");
        assertThat(all.size()).isLessThan(1_500_000);
    }

    private static List<Asked> questions() throws IOException {
        List<Asked> all = new ArrayList<>(List.of(
                new Asked("words", "", ""),
                new Asked("explain", "play=u", GAME),
                new Asked("explain", "play=ll", GAME),
                new Asked("review", "play=rddl", GAME),
                new Asked("tree", "play=d", GAME),
                new Asked("picture", "view=line", GAME),
                new Asked("picture", "view=review&play=rddl", GAME),
                new Asked("picture", "view=tree&depth=2", GAME),
                new Asked("explain", "", MAZE),
                new Asked("explain", "", "50 50 1 1 50 50 2499"),
                new Asked("explain", "", "50 50 1 1 50 50 1000000000000"),
                new Asked("walks", "nth=123456789012", MAZE),
                new Asked("searches", "", "6 6 1 1 2 2 6"),
                new Asked("picture", "nth=7", MAZE),
                new Asked("picture", "view=searches&node=9", "6 6 1 1 2 2 6"),
                new Asked("cases", "", "<html><style>" + "p {}\n".repeat(20_000) + "</style><pre>" + MAZE + "</pre>"),
                new Asked("code", "", "'''" + "긴 설명 😀\n".repeat(20_000) + "'''\ndef solution(board, aloc, bloc): 0")));
        for (String text : textsIn("testdata/inputs")) {
            all.add(new Asked("cases", "", text));
        }
        for (String text :
                Files.readString(Server.ROOT.resolve("testdata/spellings.txt")).split("(?m)^===.*\n", -1)) {
            all.add(new Asked("cases", "", text));
        }
        for (String text : textsIn("samples/right")) {
            all.add(new Asked("code", "", text));
        }
        return all;
    }

    private static List<String> textsIn(String folder) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.list(Server.ROOT.resolve(folder))) {
            for (Path file : files.sorted().toList()) {
                texts.add(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            }
        }
        return texts;
    }
}
