"""Usage: check-absent.py c|c++ HEADERS MANUAL LIST-DECLARATIONS

Holds the headers of one language against the manual's list of what is absent.
It links a program that uses everything else, and one that uses all that is listed.
"""

import re
import subprocess
import sys
from pathlib import Path

language, folder, manual, lister = sys.argv[1:]
include = Path(folder).resolve()
is_c = language == "c"
driver = "r0-unknown-elf-clang" + ("" if is_c else "++")
standard = "-std=gnu17" if is_c else "-std=gnu++26"
problems = []


def run(*command, text=None):
    return subprocess.run(command, input=text, capture_output=True, text=True)


def compile_headers(headers, *flags):
    text = "".join(f"#include <{header}>\n" for header in headers)
    options = ["-x", language, standard, "-D_GNU_SOURCE", "-O2", "-D_FORTIFY_SOURCE=2"]
    return run(driver, *options, *flags, "-", text=text)


def read_manual():
    """The headers and the names in the table under the language's heading."""
    heading = f"### Absent from {language.upper()}\n"
    section = Path(manual).read_text().split(heading)[1].split("\n#")[0]
    rows = [line for line in section.splitlines() if line.startswith("|")]
    words = re.findall(r"`([^`]+)`", "".join(row.split("|")[2] for row in rows))
    return {w[1:-1] for w in words if w[0] == "<"}, {w for w in words if w[0] != "<"}


def public_headers():
    files = (p.relative_to(include) for p in include.rglob("*") if p.is_file())
    private = r"(.*/)?_.*|(machine|ssp|c\+\+|r0|experimental|ext)/.*"
    return sorted(str(p) for p in files if not re.fullmatch(private, str(p)))


def declarations(headers):
    """Each symbol's name and header."""
    preprocessed = compile_headers(headers, "-E")
    assert preprocessed.returncode == 0, preprocessed.stderr
    Path("headers.i").write_text(preprocessed.stdout)
    # The stock libclang does not know R0, whose types are mangled as RV32's are.
    # libc++ marks what its library defines as visible.
    flags = ["--target=riscv32", "-x", language, standard, "-w"]
    visibility = "default" if is_c else "hidden"
    listed = run(lister, "headers.i", *flags, f"-fvisibility={visibility}")
    assert listed.returncode == 0, listed.stderr
    found = {}
    for line in listed.stdout.splitlines():
        symbol, name, path = line.split("\t")
        if Path(path).resolve().is_relative_to(include):
            header = str(Path(path).resolve().relative_to(include))
            # _FORTIFY_SOURCE declares some functions under a second name.
            found.setdefault(symbol, (name.removeprefix("__ssp_real_"), header))
    return found


def undefined(symbols):
    """Links a program that uses the symbols, and returns those that it lacks."""
    program = ".globl main\nmain: mov r1, 0\nret\n"
    program += "".join(f".word {symbol}\n" for symbol in symbols)
    flags = ["-x", "assembler", "-Wl,--no-demangle,--error-limit=0", "-o", "program"]
    linked = run(driver, *flags, "-", text=program)
    missing = set(re.findall(r"undefined (?:hidden )?symbol: (\S+)", linked.stderr))
    assert missing or run("r0-sim", "program").returncode == 0, linked.stderr
    assert missing or linked.returncode == 0, linked.stderr
    return missing


absent_headers, absent_names = read_manual()
usable = []
for header in public_headers():
    if header in absent_headers or is_c:
        if compile_headers([header], "-fsyntax-only" if is_c else "-E").returncode:
            if header not in absent_headers:
                problems.append(f"<{header}> does not compile, and is not listed")
            continue
    usable.append(header)

declared = declarations(usable)
assert len(declared) > 100, "the headers were not read"
listed = {
    symbol
    for symbol, (name, header) in declared.items()
    if name in absent_names or header in absent_headers
}

for symbol in undefined(declared.keys() - listed):
    problems.append(f"{declared.get(symbol, symbol)} does not link, and is not listed")
missing = undefined(listed)
for symbol in listed - missing:
    problems.append(f"{declared[symbol]} is listed, but links")
confirmed = {declared[s][0] for s in listed}
for name in absent_names - confirmed:
    problems.append(f"{name} is listed, but no header declares it and leaves it out")

print(f"{len(declared)} declared, {len(missing)} absent")
sys.exit("\n".join(sorted(problems)) or 0)
