/** Explanations drawn as self-contained SVG. {@link foothold.app.explain.svg.Pictures} is the way in. */
package foothold.app.explain.svg;
