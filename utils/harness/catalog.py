"""The real programs that the benchmark and the conformance suites build and run."""

import bz2
import re
import shutil
import zlib
from pathlib import Path

from utils.harness import cache, inputs
from utils.harness.process import fetch_source, install_packages, run
from utils.harness.programs import WORKLOADS, Program, Run

_BYTE_ORDER = """\
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define WORDS_BIGENDIAN 1
#endif
"""


def _amalgamate_sqlite(source: Path) -> Path:
    def make(folder: Path) -> None:
        install_packages("gcc", "make", "tcl")
        # SQLite's makefiles cannot take a path that holds a space.
        (folder / "top").symlink_to(source)
        makefile = "top/Makefile.linux-gcc"
        run(["make", "-f", makefile, "TOP=top", "OPTS=", "sqlite3.c"], cwd=folder)

    return cache.entry("sqlite-source", [source / "manifest.uuid"], make)


def _sqlite_logo() -> bytes:
    return (fetch_source("sqlite3") / "art" / "sqlite370.jpg").read_bytes()


def _droid_sans() -> bytes:
    demo = fetch_source("recastnavigation") / "RecastDemo"
    return (demo / "Bin" / "DroidSans.ttf").read_bytes()


def _divsufsort_headers(source: Path) -> dict[str, str]:
    values = {
        "INCFILE": "#include <stdint.h>",
        "SAUCHAR_TYPE": "uint8_t",
        "SAINT32_TYPE": "int32_t",
        "SAINDEX_TYPE": "int32_t",
    }
    template = (source / "include" / "divsufsort.h.cmake").read_text()
    text = re.sub(r"@(\w+)@", lambda found: values.get(found[1], ""), template)
    return {"divsufsort.h": text}


def _choose_blake2(source: Path) -> Path:
    """libb2 has a file for SSE2 and one in plain C, and leaves configure to choose."""

    def make(folder: Path) -> None:
        shutil.copytree(source / "src", folder / "src")
        (folder / "src" / "config.h").touch()
        for name in "blake2b", "blake2s":
            (folder / f"{name}.c").write_text(
                f'#ifdef __SSE2__\n#include "src/{name}.c"\n'
                f'#else\n#include "src/{name}-ref.c"\n#endif\n'
            )

    return cache.entry("blake2-source", sorted(source.glob("src/*.[ch]")), make)


_ALL = [
    Program(
        "lua",
        "interpreter",
        "lua5.4",
        "src/l[!u]*.c src/lua.c src/lundump.c src/lutf8lib.c",
        runs=(Run((WORKLOADS / "mix.lua").read_bytes, ("-",)),),
        include="src",
        # Lua would seed its hashes and its sort from addresses and the clock.
        defines=("luai_makeseed(L)=0", "l_randomizePivot()=0"),
        family="large",
    ),
    Program(
        "bzip2",
        "block-sorting compressor",
        "bzip2",
        "blocksort.c bzip2.c bzlib.c compress.c crctable.c decompress.c huffman.c "
        "randtable.c",
        runs=(
            Run(lambda: inputs.prose(60_000), ("-1",)),
            Run(lambda: bz2.compress(inputs.prose(60_000), 1), ("-d",)),
        ),
    ),
    Program(
        "lz4",
        "dictionary compressor",
        "lz4",
        "lib/lz4.c lib/lz4hc.c",
        runs=(Run(lambda: inputs.prose(200_000)),),
        driver="lz4.c",
        include="lib",
    ),
    Program(
        "xxhash",
        "hash functions",
        "xxhash",
        "xxhash.c",
        runs=(Run(lambda: inputs.prose(60_000)),),
        driver="xxhash.c",
        family="simd",
    ),
    Program(
        "sqlite",
        "database",
        "sqlite3",
        "sqlite3.c",
        runs=(Run((WORKLOADS / "orders.sql").read_bytes),),
        driver="sqlite.c",
        defines=(
            "SQLITE_OS_OTHER",
            "SQLITE_THREADSAFE=0",
            "SQLITE_TEMP_STORE=3",
            "SQLITE_OMIT_LOAD_EXTENSION",
            "SQLITE_OMIT_WAL",
        ),
        generate=_amalgamate_sqlite,
        family="large",
    ),
    Program(
        "jpeg",
        "image decoder",
        "libstb",
        runs=(Run(_sqlite_logo),),
        driver="jpeg.c",
    ),
    Program(
        "gsm",
        "speech codec",
        "libgsm",
        "src/[acdlprs]*.c src/gsm_*.c src/table.c",
        driver="gsm.c",
        include="inc",
        defines=("SASR", "NeedFunctionPrototypes=1"),
    ),
    Program(
        "picosat",
        "SAT solver",
        "picosat",
        "picosat.c",
        driver="picosat.c",
        defines=("NGETRUSAGE",),
    ),
    Program(
        "yaml",
        "parser and printer",
        "libyaml",
        "src/*.c tests/example-reformatter-alt.c",
        runs=(Run(lambda: inputs.yaml_records(250)),),
        include="include",
        defines=(
            'YAML_VERSION_STRING="0.2.5"',
            "YAML_VERSION_MAJOR=0",
            "YAML_VERSION_MINOR=2",
            "YAML_VERSION_PATCH=5",
        ),
        held_out=True,
    ),
    Program(
        "tommath",
        "big integers",
        "libtommath",
        "pre_gen/mpi.c",
        driver="tommath.c",
        held_out=True,
    ),
    # From here on, a blind draw within each family chose those that are held out:
    # random.Random(12).sample(sorted(names), k), with k = 4 for kernels and else 1.
    Program(
        "sha256",
        "hash function",
        "libmd",
        "src/sha2.c",
        runs=(Run(lambda: inputs.prose(120_000)),),
        driver="sha256.c",
        include="include",
        headers=lambda _: {"config.h": _BYTE_ORDER},
        family="kernel",
    ),
    Program(
        "aes",
        "block cipher",
        "nettle",
        "aes-*-internal.c aes-*-table.c aes128-??crypt.c aes128-set-*.c",
        runs=(Run(lambda: inputs.prose(64_000)),),
        driver="aes.c",
        family="kernel",
    ),
    Program(
        "des",
        "block cipher",
        "nettle",
        "des.c des3.c",
        runs=(Run(lambda: inputs.prose(64_000)),),
        driver="des.c",
        defines=("UNUSED=",),
        held_out=True,
        family="kernel",
    ),
    Program(
        "fft",
        "fixed-point FFT",
        "kissfft",
        "kiss_fft.c",
        driver="fft.c",
        defines=("FIXED_POINT=16",),
        family="kernel",
    ),
    Program(
        "viterbi",
        "convolutional decoder",
        "libfec",
        "fec.c viterbi27_port.c",
        driver="viterbi.c",
        family="kernel",
    ),
    Program(
        "reedsolomon",
        "error-correcting code",
        "libfec",
        "??code_rs_char.c init_rs_char.c",
        runs=(Run(lambda: inputs.prose(25_000)),),
        driver="reedsolomon.c",
        family="kernel",
    ),
    Program(
        "divsufsort",
        "suffix sorter",
        "libdivsufsort",
        "lib/*sort.c",
        runs=(Run(lambda: inputs.prose(200_000)),),
        driver="divsufsort.c",
        include="include",
        defines=("HAVE_STDLIB_H", "INLINE=inline", 'PROJECT_VERSION_FULL="2.0.1"'),
        headers=_divsufsort_headers,
        family="kernel",
    ),
    Program(
        "http",
        "tokeniser",
        "http-parser",
        "http_parser.c",
        runs=(Run(lambda: inputs.http_requests(900)),),
        driver="http.c",
        held_out=True,
        family="kernel",
    ),
    Program(
        "inflate",
        "Huffman and LZ77 decoder",
        "libstb",
        runs=(Run(lambda: zlib.compress(inputs.prose(200_000))),),
        driver="inflate.c",
        held_out=True,
        family="kernel",
    ),
    Program(
        "regex",
        "pattern matcher",
        "mujs",
        "regexp.c utf.c",
        runs=(Run(lambda: inputs.prose(20_000)),),
        driver="regex.c",
        # Each choice copies the captures, and ten would take a call to memcpy.
        defines=("REG_MAXSUB=2",),
        held_out=True,
        family="kernel",
    ),
    Program(
        "jpegwrite",
        "image encoder",
        "libstb",
        driver="jpegwrite.c",
        family="float",
    ),
    Program(
        "truetype",
        "font rasteriser",
        "libstb",
        runs=(Run(_droid_sans),),
        driver="truetype.c",
        family="float",
    ),
    Program(
        "resize",
        "image scaler",
        "libstb",
        driver="resize.c",
        held_out=True,
        family="float",
    ),
    Program(
        "blake2",
        "hash functions",
        "libb2",
        "blake2?.c",
        runs=(Run(lambda: inputs.prose(200_000)),),
        driver="blake2.c",
        include="src",
        defines=("SUFFIX=",),
        generate=_choose_blake2,
        family="simd",
    ),
    Program(
        "dsfmt",
        "random numbers",
        "dsfmt",
        driver="dsfmt.c",
        defines=("DSFMT_MEXP=19937",),
        held_out=True,
        family="simd",
    ),
    Program(
        "pugixml",
        "XML parser and XPath",
        "pugixml",
        "src/pugixml.cpp",
        runs=(Run(lambda: inputs.xml_records(750)),),
        driver="pugixml.cpp",
        include="src",
        defines=("PUGIXML_NO_EXCEPTIONS", "PUGIXML_NO_STL"),
        held_out=True,
        family="c++",
    ),
    Program(
        "box2d",
        "physics engine",
        "box2d",
        "src/co*/*.cpp src/dynamics/*.cpp",
        driver="box2d.cpp",
        include="include src",
        family="c++",
    ),
    Program(
        "recast",
        "navigation meshes",
        "recastnavigation",
        "Recast/Source/*.cpp",
        driver="recast.cpp",
        include="Recast/Include",
        family="c++",
    ),
    Program(
        "duktape",
        "interpreter",
        "duktape",
        "src/duktape.c",
        runs=(Run((WORKLOADS / "ledger.js").read_bytes),),
        driver="duktape.c",
        include="src",
        family="large",
    ),
    Program(
        "qhull",
        "convex hulls",
        "qhull",
        "src/libqhull_r/*.c",
        driver="qhull.c",
        include="src/libqhull_r",
        held_out=True,
        family="large",
    ),
]

PROGRAMS = {program.name: program for program in _ALL}

# Not a benchmark: most of its time is in the unwinder.
EXCEPTIONS = Program("exceptions", "C++ that throws", driver="exceptions.cpp")
