/** Code as it is pasted from a post or an editor, made into what can be run. */
package foothold.app.check.paste;
