/** Tests of the packaged program, run as a user runs it. */
package foothold.e2e;
