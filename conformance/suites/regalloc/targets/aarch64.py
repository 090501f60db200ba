"""AArch64, with NEON and with SVE."""

from dataclasses import replace

from conformance.suites.regalloc.target import (
    Clobbers,
    Interleaving,
    OperandClass,
    Register,
    Registers,
    Runtime,
    Target,
    numbered,
    unnamed,
)
from conformance.suites.regalloc.values import (
    F32,
    F64,
    I8,
    I32,
    I64,
    I128,
    Kind,
    vector,
)

_D, _Q, _Z = vector(2, I32), vector(4, I32), vector(4, I32, "vscale x ")
# Platforms may reserve x18, and x19 is the base pointer.
_NAMED = [*range(18), *range(20, 29)]
_GPR = (*numbered("x", _NAMED), *unnamed(19, 29), Register("lr", 1 << 30))
_GPR32 = (*numbered("w", _NAMED), *unnamed(19, 29, 30))


def _class(
    kind: Kind, constraint: str, registers: Registers, view: str
) -> OperandClass:
    operands = f"@{view}, [BASE, OFFSET]"
    load, store = f"ldr {operands}", f"str {operands}"
    return OperandClass(kind, constraint, registers, load, store)


def _vectors(prefix: str, count: int = 32) -> Registers:
    return numbered(prefix, range(count), first_unit=32)


_POINTER = _class(I64, "r", _GPR, "x")
_ALL_LANES = "<vscale x 4 x i1> splat (i1 true)"

AARCH64 = Target(
    "aarch64",
    "aarch64-linux-gnu",
    ("-mattr=+lse",),
    word=I64,
    kinds=(I8, I32, I64, I128, F32, F64, _D, _Q, _Q),
    operands=(
        _POINTER,
        _class(I32, "r", _GPR32, "w"),
        _class(I32, "@3Uci", numbered("w", range(8, 12)), "w"),
        _class(I32, "@3Ucj", numbered("w", range(12, 16)), "w"),
        _class(F32, "w", _vectors("s"), "s"),
        _class(F64, "w", _vectors("d"), "d"),
        _class(_D, "w", _vectors("d"), "d"),
        _class(_Q, "w", _vectors("q"), "q"),
        _class(_Q, "x", _vectors("q", 16), "q"),
    ),
    clobbers=(Clobbers(_GPR, "mov @, -3"), Clobbers(_vectors("v"), "movi @.16b, 3")),
    pointer=_POINTER,
    frame_units=1 << 29,
    jump="b @",
    conventions=(
        *("ccc", "aarch64_vector_pcs", "preserve_mostcc", "preserve_allcc"),
        *("tailcc", "swiftcc"),
    ),
    atomic=I128,
    interleavings=tuple(
        Interleaving(
            kind,
            count,
            f"@llvm.aarch64.neon.ld{count}.v{kind.lanes}i32(ptr {{pointer}})",
            (
                f"@llvm.aarch64.neon.st{count}.v{kind.lanes}i32"
                "({vectors}, ptr {pointer})",
            ),
        )
        for kind in (_D, _Q)
        for count in (2, 3, 4)
    ),
    runtime=Runtime(
        ("qemu-aarch64", "-cpu", "max,sve-default-vector-length=16"),
        ".globl _start, write;"
        "_start: bl main; mov x8, 93; svc 0; write: mov x8, 64; svc 0; ret",
    ),
)

SVE = replace(
    AARCH64,
    name="aarch64-sve",
    flags=("-mattr=+lse,+sve",),
    kinds=(I32, I64, F64, _Q, _Z, _Z, _Z),
    operands=(
        *AARCH64.operands,
        *(
            OperandClass(
                _Z,
                constraint,
                _vectors("z", count),
                "ldr @, [BASE, INDEX, mul vl]",
                "str @, [BASE, INDEX, mul vl]",
            )
            for constraint, count in (("w", 32), ("x", 16), ("y", 8))
        ),
    ),
    clobbers=(AARCH64.clobbers[0], Clobbers(_vectors("z"), "mov @.b, 3")),
    conventions=("ccc", "aarch64_sve_vector_pcs"),
    interleavings=tuple(
        Interleaving(
            _Z,
            count,
            f"@llvm.aarch64.sve.ld{count}.sret({_ALL_LANES}, ptr {{pointer}})",
            (
                f"@llvm.aarch64.sve.st{count}"
                f"({{vectors}}, {_ALL_LANES}, ptr {{pointer}})",
            ),
        )
        for count in (2, 3, 4)
    ),
)

WINDOWS = replace(
    AARCH64,
    name="aarch64-windows",
    triple="aarch64-pc-windows-msvc",
    conventions=("ccc", "swiftcc"),
    exceptions="funclets",
    runtime=None,
)

TARGETS = (AARCH64, SVE, WINDOWS)
