/** Building a person's solution and running it on cases, in processes of its own and within limits. */
package foothold.app.check.run;
