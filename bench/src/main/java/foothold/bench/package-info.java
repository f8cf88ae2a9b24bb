/** Benchmarks. Each prints ratios measured within one run, and none is a test. */
package foothold.bench;
