/** Words for people: the two languages, errors, and the terminal. */
package foothold.app.text;
