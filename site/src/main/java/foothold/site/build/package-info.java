/** What makes the site: the fitting of the program to TeaVM, and the writing of the page's files. */
package foothold.site.build;
