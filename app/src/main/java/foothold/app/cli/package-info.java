/** The commands. Each parses its options, calls the other packages, and prints. */
package foothold.app.cli;
