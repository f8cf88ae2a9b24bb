package foothold.site;

import static foothold.site.Exchanges.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.check.run.Build;
import foothold.app.check.run.Host;
import foothold.app.check.run.Source;
import java.util.Arrays;
import java.util.List;

/** Runs solutions in the browser that asked. */
record BrowserHost(Exchange exchange) implements Host {
    @Override
    public int cores() {
        return exchange.getCores();
    }

    @Override
    public Build build(Source source, Problem problem) {
        String language = source.toolchain().toString();
        Interpreter interpreter = Arrays.stream(Interpreter.values())
                .filter(each -> each.toString().equals(language))
                .findFirst()
                .orElseThrow(() -> MESSAGES.error("language"));
        return new BrowserBuild(exchange, interpreter, source, problem, List.of());
    }
}
