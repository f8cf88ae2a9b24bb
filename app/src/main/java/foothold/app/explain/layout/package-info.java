/** What the terminal and the SVG both decide before drawing: which rows, columns and boards fit in a picture. */
package foothold.app.explain.layout;
