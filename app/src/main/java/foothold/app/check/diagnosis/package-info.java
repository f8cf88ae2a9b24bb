/** Saying why a solution failed, from what it was seen to do. */
package foothold.app.check.diagnosis;
