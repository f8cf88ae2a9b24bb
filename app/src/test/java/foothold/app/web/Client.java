package foothold.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One request to a test's own server, over a plain socket so that any header can be sent and the connection can be
 * dropped. It speaks HTTP/1.0, whose answers are not cut into chunks.
 */
final class Client implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PATIENCE_MILLIS = 30_000;

    /** A whole answer. The headers' names are in lower case. */
    record Answer(int status, Map<String, String> headers, String body) {
        JsonNode json() throws IOException {
            return JSON.readTree(body.lines().reduce("", (earlier, last) -> last));
        }

        String error() throws IOException {
            return json().get("error").asText();
        }
    }

    private final Socket socket;
    private final BufferedReader in;
    private final Map<String, String> headers = new TreeMap<>();
    private int status;

    Client(BoardServer server, String method, String target, String body, Map<String, String> given)
            throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        Map<String, String> sent = new TreeMap<>(Map.of("Host", server.address().getAuthority()));
        sent.put("Content-Length", Integer.toString(bytes.length));
        sent.putAll(given);
        StringBuilder head = new StringBuilder(method + " " + target + " HTTP/1.0\r\n");
        sent.forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
        socket = new Socket(
                InetAddress.getByName(server.address().getHost()),
                server.address().getPort());
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.getOutputStream().write((head + "\r\n").getBytes(UTF_8));
        socket.getOutputStream().write(bytes);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    static Client asking(BoardServer server, String route, String body) throws IOException {
        return new Client(server, "POST", "/api/" + route, body, Map.of());
    }

    static Answer post(BoardServer server, String route, String body) throws IOException {
        return asking(server, route, body).answer();
    }

    static Answer get(BoardServer server, String target, Map<String, String> headers) throws IOException {
        return new Client(server, "GET", target, "", headers).answer();
    }

    int status() throws IOException {
        if (status == 0) {
            status = Integer.parseInt(in.readLine().split(" ", -1)[1]);
            for (String line = in.readLine(); !line.isEmpty(); line = in.readLine()) {
                String[] header = line.split(": ", 2);
                headers.put(header[0].toLowerCase(Locale.ROOT), header[1]);
            }
        }
        return status;
    }

    JsonNode nextLine() throws IOException {
        status();
        return JSON.readTree(in.readLine());
    }

    /** Reads to the end, and closes the connection. */
    Answer answer() throws IOException {
        try (socket) {
            return new Answer(status(), headers, in.lines().collect(Collectors.joining("\n")));
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
