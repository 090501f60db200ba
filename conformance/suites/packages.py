"""Debian's packages build with their own build files, and pass their own tests"""

import functools
import os
import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case, Failure
from conformance.toolchain import Toolchain
from utils.harness.process import fetch_source, install_packages

# Shell commands, which run in a copy of the source. $R0 is the toolchain's share/r0.
CMAKE = """cmake -B out -G Ninja --toolchain "$R0/toolchain.cmake" {}
    cmake --build out; ctest --test-dir out --output-on-failure"""
MESON = """meson setup out --cross-file "$R0/meson-cross.ini" {}
    meson test -C out --timeout-multiplier 20 --print-errorlogs"""
AUTOCONF = """{}
    CONFIG_SITE="$R0/config.site" ./configure --host=none-elf {}
    make -j2; make -j2 check {}"""

RECIPES = {
    # Its tests in Python start the executables themselves.
    "cmake/googletest": CMAKE.format(
        "-Dgtest_build_tests=ON -Dgmock_build_tests=ON -Dgtest_build_samples=ON "
        "-DCMAKE_DISABLE_FIND_PACKAGE_PythonInterp=ON "
        "-DCMAKE_DISABLE_FIND_PACKAGE_Python=ON"
    ),
    "cmake/fmtlib": CMAKE.format("-DCMAKE_BUILD_TYPE=Debug -DFMT_DOC=OFF"),
    "cmake/cjson": CMAKE.format(""),
    "autoconf/libyaml": AUTOCONF.format("autoreconf -fi", "", "LOG_COMPILER=r0-run"),
    "meson/tinyxml2": MESON.format(""),
}
PASSES = re.compile(r"Test +#\d+: .* Passed|^PASS: |^ *\d+/\d+ .* OK ", re.M)


def _build(toolchain: Toolchain, name: str, folder: Path) -> Counter[str]:
    install_packages("automake", "libtool", "make", "meson", "pkgconf")
    source = shutil.copytree(fetch_source(name.partition("/")[2]), folder / "source")
    environment = os.environ | {
        "PATH": f"{toolchain.prefix / 'bin'}:{os.environ['PATH']}",
        "R0": str(toolchain.prefix / "share" / "r0"),
    }
    done = subprocess.run(
        ["bash", "-ec", RECIPES[name]],
        cwd=source,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    log = done.stdout.decode(errors="replace")
    (folder / "log").write_text(log)
    passed = len(PASSES.findall(log))
    if done.returncode or not passed:
        raise Failure("\n".join(log.splitlines()[-30:]))
    return Counter({name.partition("/")[2]: passed})


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for name in RECIPES:
        yield Case(name, functools.partial(_build, toolchain, name))
