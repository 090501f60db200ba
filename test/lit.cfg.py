"""lit's configuration: which files are tests, and the tools that they name."""

import os
import shlex
import sys

import lit.formats

config.name = "R0"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".c", ".cpp", ".ll", ".mir", ".s", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.r0_source_dir, "test")
config.test_exec_root = os.path.join(config.r0_build_dir, "test")
config.available_features.add(f"llvm-{config.llvm_major}")
if config.allocator_only:
    folders = [each for each in os.scandir(config.test_source_root) if each.is_dir()]
    config.excludes += {each.name for each in folders} - {"RegAlloc", "Unit", "Verify"}
else:
    config.available_features.add("r0")

# `--param toolchain=PREFIX` tests other tools than this build's, such as those of
# the in-tree route.
toolchain = os.path.abspath(lit_config.params.get("toolchain", config.r0_build_dir))

# Our tools come first, so that ld.lld is ours; llc and FileCheck are stock.
config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(toolchain, "bin"),
        config.llvm_tools_dir,
        os.environ["PATH"],
    ]
)


def built(*parts):
    return shlex.quote(os.path.join(config.r0_build_dir, *parts))


config.substitutions += [
    ("%build", shlex.quote(config.r0_build_dir)),
    ("%coloring_plugin", built("checked", "libLLVMRegAllocColoring.so")),
    ("%python", shlex.quote(sys.executable)),
    ("%r0_plugin", built("lib", "libLLVMR0.so")),
    ("%r0cc", "r0-unknown-elf-clang"),
    ("%root", shlex.quote(config.r0_source_dir)),
    ("%toolchain", shlex.quote(toolchain)),
]
