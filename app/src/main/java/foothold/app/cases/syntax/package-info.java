/** From bytes to lines, tokens and values. Nothing here knows what a case is. */
package foothold.app.cases.syntax;
