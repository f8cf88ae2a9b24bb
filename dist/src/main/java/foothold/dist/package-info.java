/** What the build runs to make the archives. None of it is in them. */
package foothold.dist;
