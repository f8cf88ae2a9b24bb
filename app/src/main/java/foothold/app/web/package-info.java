/** The analysis board: a server on loopback, whose routes hand the explanations to a page that draws them. */
package foothold.app.web;
