"""The benchmark behind `./r0 bench`; docs/benchmarks.md describes its method."""
