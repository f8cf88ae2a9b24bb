/** The first walk in dictionary order with exactly k moves. Rows and columns count from 1. */
package foothold.maze;
