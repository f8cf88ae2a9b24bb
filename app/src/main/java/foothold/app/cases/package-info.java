/** Reading and writing cases. */
package foothold.app.cases;
