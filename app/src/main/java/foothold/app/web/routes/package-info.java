/**
 * What the page can ask, as plain functions from a question to lines of JSON. Start at {@link
 * foothold.app.web.routes.Routes}. Nothing here knows of HTTP, starts a thread or uses reflection, so that it can run
 * where there is no server.
 */
package foothold.app.web.routes;
