/** All that one run of {@code explain} shows for a case, as text, JSON and a picture. */
package foothold.app.explain.lesson;
