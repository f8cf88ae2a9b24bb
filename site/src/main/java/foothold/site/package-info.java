/** The routes as a browser's worker asks them, and that browser as a host for solutions. It runs only as WebAssembly. */
package foothold.site;
