/** What both problems share: cells, directions, and the refusal of a bad case. */
package foothold.grid;
