package foothold.app.cases.syntax;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** What some tokens stand for. */
public sealed interface Value {
    int LONGEST_QUOTE = 40;

    /** Returns the value as it was written, or nearly so. */
    String text();

    /** Returns the start of {@link #text}, to quote in a message. */
    default String quote() {
        return text().length() > LONGEST_QUOTE ? text().substring(0, LONGEST_QUOTE) + "..." : text();
    }

    /** Returns a list's elements, and none for any other value. */
    default List<Value> items() {
        return List.of();
    }

    /** Returns whether the text says what the value is, or did until its variable was changed. */
    default boolean isWritten() {
        return !(this instanceof Unknown);
    }

    /**
     * A number, such as 5, 3.0, 2_500, 2,500, 10L, 1e18 or 10**18.
     *
     * @param token tells it from its equals
     * @param inCode whether it stands in source code, where a leading zero may mean octal
     */
    record Numeral(String text, Token token, boolean inCode) implements Value {
        private static final int MOST_DIGITS = 100;

        public static Numeral of(long number, int line) {
            String text = Long.toString(number);
            return new Numeral(text, new Token(Token.Kind.NUMBER, text, List.of(), line, false), false);
        }

        /** Returns the number if it is whole. One too large for any use comes back as 10 to the 100th. */
        public Optional<BigInteger> whole() {
            boolean plain = text.length() < 18;
            for (int i = 0; plain && i < text.length(); i++) {
                plain = Character.isDigit(text.charAt(i));
            }
            if (plain) {
                return Optional.of(BigInteger.valueOf(Long.parseLong(text)));
            }
            String[] power = text.replaceAll("[_', uUlLn]", "").split("\\*\\*|\\^");
            if (text.length() > MOST_DIGITS || String.join("e", power).matches(".*[eE]\\+?0*[1-9]\\d{2,}.*")) {
                return Optional.of(BigInteger.TEN.pow(MOST_DIGITS));
            }
            if (power[0].matches(".*[eE]-\\d{3,}")) {
                return Optional.empty();
            }
            BigDecimal base = new BigDecimal(power[0]);
            BigDecimal number = base.abs()
                    .pow(power.length > 1 ? Integer.parseInt(power[1]) : 1)
                    .multiply(BigDecimal.valueOf(base.signum()));
            return number.stripTrailingZeros().scale() > 0 ? Optional.empty() : Optional.of(number.toBigInteger());
        }
    }

    /** A string that holds no number and no list. */
    record Text(String text) implements Value {}

    /** A list, in any brackets. */
    record Items(List<Value> items) implements Value {
        @Override
        public String text() {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < items.size() && text.length() <= LONGEST_QUOTE; i++) {
                text.append(i == 0 ? "" : ", ")
                        .append(
                                items.get(i) instanceof Items
                                        ? "[...]"
                                        : items.get(i).quote());
            }
            return "[" + text + "]";
        }
    }

    /** The variable {@code text}, which held {@code was} until {@code line} may have changed it. */
    record Changed(String text, int line, Value was) implements Value {
        @Override
        public boolean isWritten() {
            return was.isWritten();
        }
    }

    /** Anything else, such as a name with no value or a computation. */
    record Unknown(String text) implements Value {}
}
