"""What the benchmarks and the conformance suites share."""
