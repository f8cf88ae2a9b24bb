package foothold.app.cases.syntax;

import java.util.List;
import java.util.Set;

/**
 * A piece of text, or a pair of brackets with all that is between them.
 *
 * @param text a string's content, a group's opening bracket (a colon for Python's indented block), or the next line's indent for a break
 * @param inner a group's tokens
 * @param glued whether it follows the token before with no space
 */
public record Token(Kind kind, String text, List<Token> inner, int line, boolean glued) {
    /** A bracket without a partner is a symbol. */
    public enum Kind {
        NUMBER,
        WORD,
        STRING,
        SYMBOL,
        GROUP,
        BREAK,
        /** Brackets that are nested past the limit, of which only the words are kept. */
        TOO_DEEP
    }

    /** What lies past either end of a list of tokens. */
    public static final Token NONE = new Token(Kind.BREAK, "", List.of(), 0, false);

    public boolean is(Kind other) {
        return kind == other;
    }

    /** Returns whether this is the word or the symbol {@code written}. */
    public boolean is(String written) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(written);
    }

    public boolean isGroup(String bracket) {
        return kind == Kind.GROUP && text.equals(bracket);
    }

    /** Returns whether this is one of some words and symbols. */
    public boolean isIn(Set<String> written) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && written.contains(text);
    }

    /** Returns whether this is a word or a sign that no code has, such as one of Hangul. */
    public boolean isProse() {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.charAt(0) > '~';
    }

    /** Returns whether this is a number, a string or a group. */
    public boolean isLiteral() {
        return kind == Kind.NUMBER || kind == Kind.STRING || kind == Kind.GROUP;
    }

    /** Returns whether this is a symbol of one character, which is among {@code symbols}. */
    public boolean isOneOf(String symbols) {
        return kind == Kind.SYMBOL && text.length() == 1 && symbols.contains(text);
    }

    /** Returns the token at {@code index}, or {@link #NONE}, so that callers may look past either end. */
    public static Token at(List<Token> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    /** Returns the start of {@code tokens} as text, to quote in a message. */
    public static String show(List<Token> tokens) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < tokens.size() && shown.length() <= Value.LONGEST_QUOTE; i++) {
            Token token = tokens.get(i);
            shown.append(i == 0 || token.glued ? "" : " ").append(token.text);
            if (token.is(Kind.GROUP)) {
                shown.append(show(token.inner)).append(")]} ".charAt("([{:".indexOf(token.text)));
            }
        }
        return shown.toString();
    }
}
