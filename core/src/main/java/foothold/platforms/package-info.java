/** The two-player game on disappearing platforms. Rows and columns count from 0. */
package foothold.platforms;
