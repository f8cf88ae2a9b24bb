/**
 * The fast search for the platform game. It is not exported. Start at {@link foothold.platforms.search.ProofSearch}.
 *
 * <p>A position here is a set of <em>open</em> cells, which holds neither player's own, and the two players' cells,
 * which differ. The search only asks yes-or-no questions: can the mover reach a {@linkplain
 * foothold.platforms.search.Score target score}? Nothing in a search's inner loop allocates.
 */
package foothold.platforms.search;
