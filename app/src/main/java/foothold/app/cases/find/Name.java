package foothold.app.cases.find;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The statements' names for a case's values. */
public enum Name {
    BOARD,
    ALOC,
    BLOC,
    GRID,
    N,
    M,
    X,
    Y,
    R,
    C,
    K,
    RESULT;

    public static final List<Name> PLATFORMS = List.of(BOARD, ALOC, BLOC);
    public static final List<Name> OPEN_MAZE = List.of(N, M, X, Y, R, C, K);
    public static final List<Name> WALLED_MAZE = List.of(GRID, X, Y, R, C, K);

    /** Surest first: beside an expected value, an answer or an output is the user's own. */
    static final List<String> RESULT_WORDS =
            List.of("expected expectedresult expect want 기댓값 기대값 정답 result return 결과 결괏값 결과값 answer ans 답 output 출력"
                    .split(" "));

    private static final Map<String, Name> KEYS = new HashMap<>();

    static {
        for (Name name : values()) {
            KEYS.put(name.toString(), name);
        }
    }

    /** Returns the name that a JSON key is, in any letter case. */
    static Optional<Name> ofKey(String key) {
        return Optional.ofNullable(KEYS.get(key.strip().toLowerCase(Locale.ROOT)));
    }

    /** Returns the name that a variable or a column's title is: a key, a_loc, or another word for the result. */
    static Optional<Name> ofWord(String word) {
        String plain = word.toLowerCase(Locale.ROOT).replace("_", "");
        return RESULT_WORDS.contains(plain) ? Optional.of(RESULT) : ofKey(plain);
    }

    static boolean isResult(String word) {
        return ofWord(word).equals(Optional.of(RESULT));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
