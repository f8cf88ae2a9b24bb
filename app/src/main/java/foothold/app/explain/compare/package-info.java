/** What each method of solving costs on one case. */
package foothold.app.explain.compare;
