/** Finding the smallest input that breaks a person's solution, and saying why it does. */
package foothold.app.check;
