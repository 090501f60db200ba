"""The targets, as tables of data."""

from conformance.suites.regalloc.targets import aarch64, arm, others, x86

TARGETS = (*x86.TARGETS, *aarch64.TARGETS, *arm.TARGETS, *others.TARGETS)
