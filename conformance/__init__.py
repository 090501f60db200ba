"""The suites behind `./r0 conformance`; docs/conformance.md describes them."""
