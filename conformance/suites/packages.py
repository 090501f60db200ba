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
    cmake --build out -- -k 0; ctest --test-dir out --output-on-failure"""
MESON = """meson setup out --cross-file "$R0/meson-cross.ini" {}
    meson test -C out --timeout-multiplier 20 --print-errorlogs"""
AUTOCONF = """{}
    CONFIG_SITE="$R0/config.site" ./configure --host=none-elf {}
    make -j2; make -j2 check {}"""

# Two of its tests look at the root folder. Others read a folder's name that it keeps
# only where it has death tests, which need fork.
GOOGLETEST = """export R0_SIM_FLAGS=--dir=/
    export GTEST_FILTER='-XmlOutput*Test.*:UnitTestTest.CanGetOriginalWorkingDir'
    """
# Debian removes the copy of GoogleTest that fmt comes with. Three of its tests want
# the names of days in Russian or Belarusian, and a locale here is only an encoding.
FMT = """export GTEST_FILTER='-chrono_test.weekday:*.legacy_locale:*.chrono_weekday'
    mkdir test/gtest; cat >test/gtest/CMakeLists.txt <<END
    add_library(gtest $GTEST/googletest/src/gtest-all.cc
      $GTEST/googlemock/src/gmock-all.cc)
    target_include_directories(gtest PUBLIC $GTEST/googletest $GTEST/googlemock
      $GTEST/googletest/include $GTEST/googlemock/include)\nEND
    """

RECIPES = {
    # Its tests in Python start the executables themselves.
    "cmake/googletest": GOOGLETEST
    + CMAKE.format(
        "-Dgtest_build_tests=ON -Dgmock_build_tests=ON "
        "-DCMAKE_DISABLE_FIND_PACKAGE_PythonInterp=ON "
        "-DCMAKE_DISABLE_FIND_PACKAGE_Python=ON"
    ),
    "cmake/fmtlib": FMT
    + CMAKE.format("-DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-pthread"),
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
        "GTEST": str(fetch_source("googletest")),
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
