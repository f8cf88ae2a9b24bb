package foothold.e2e;

/** Where a tab gets the page. */
interface Host extends AutoCloseable {
    /** Whether this run tests the static site, and not {@code foothold serve}. */
    boolean IS_SITE = Boolean.getBoolean("foothold.site");

    String address();

    /** Returns the address at which a user arrives. */
    String entrance();

    @Override
    void close();
}
