/**
 * The routes whose body is a solution's code. Like those of {@link foothold.app.web.routes}, they know nothing of HTTP,
 * and themselves start no thread and use no file or reflection.
 */
package foothold.app.web.check;
