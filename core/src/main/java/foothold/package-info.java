/** The judge's two functions, as one-call shortcuts. */
package foothold;
