/**
 * Why an answer is the answer. The packages {@code game}, {@code maze} and {@code compare} hold explanations as data
 * with their sentences. {@code terminal}, {@code svg}, {@code json} and the page all draw those same objects, and
 * {@code lesson} puts them together for the command line.
 */
package foothold.app.explain;
