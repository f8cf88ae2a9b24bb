/** What the library's packages share and do not export. */
package foothold.internal;
