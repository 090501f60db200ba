"""32-bit ARM: its own instruction set, Thumb-2, Thumb-1 and MVE."""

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
    pairs,
    unnamed,
)
from conformance.suites.regalloc.values import (
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    Kind,
    vector,
)

_D, _Q = vector(2, I32), vector(4, I32)
# The frame pointer is r7 or r11, and r6 is the base pointer.
_LOW = (*numbered("r", range(6)), *unnamed(6, 7))
_HIGH = (*numbered("r", (8, 9, 10, 12)), *unnamed(11), Register("lr", 1 << 14))
_GPR = _LOW + _HIGH


def _class(
    kind: Kind, constraint: str, registers: Registers, load: str, store: str
) -> OperandClass:
    operands = "@, [BASE, #OFFSET]"
    return OperandClass(
        kind, constraint, registers, f"{load} {operands}", f"{store} {operands}"
    )


def _halves(load: str, store: str, low: str, high: str, step: int) -> tuple[str, str]:
    both = f"{{0}} @{low}, [BASE, #OFFSET]; {{0}} @{high}, [BASE, #OFFSET+{step}]"
    return both.format(load), both.format(store)


def _floats(prefix: str, count: int) -> Registers:
    return numbered(prefix, range(count), 16, {"s": 1, "d": 2, "q": 4}[prefix])


def _scalars(doubles: int) -> tuple[OperandClass, ...]:
    return (
        _POINTER,
        _class(I8, "r", _GPR, "ldrb", "strb"),
        OperandClass(I64, "r", pairs(0, 2, 4, 8), *_halves("ldr", "str", "Q", "R", 4)),
        _class(F32, "t", _floats("s", 32), "vldr", "vstr"),
        _class(F32, "x", _floats("s", 16), "vldr", "vstr"),
        _class(F64, "w", _floats("d", doubles), "vldr", "vstr"),
        _class(F64, "x", _floats("d", 8), "vldr", "vstr"),
    )


def _quad(kind: Kind, constraint: str, count: int) -> OperandClass:
    moves = _halves("vldr", "vstr", "e", "f", 8)
    return OperandClass(kind, constraint, _floats("q", count), *moves)


def _runtime(mode: str) -> Runtime:
    # Debian 12's qemu-user cannot start an M-profile CPU. This one has Thumb-1's
    # instructions, but not MVE's.
    return Runtime(
        ("qemu-arm", "-cpu", "max"),
        ".globl _start, write; .type _start, %function; .type write, %function;"
        f"{mode}; _start: bl main; movs r7, #1; svc #0;"
        "write: push {r7, lr}; movs r7, #4; svc #0; pop {r7, pc}",
    )


_POINTER = _class(I32, "r", _GPR, "ldr", "str")
_LOW_WORD = _class(I32, "l", _LOW, "ldr", "str")

ARM = Target(
    "arm",
    "armv7a-linux-gnueabihf",
    ("-mcpu=cortex-a15", "-mattr=+neon"),
    word=I32,
    kinds=(I8, I16, I32, I64, I64, F32, _D, _Q, _Q, F64),
    operands=(
        *_scalars(32),
        _class(_D, "t", _floats("d", 16), "vldr", "vstr"),
        _quad(_Q, "w", 16),
        _quad(_Q, "t", 8),
        _quad(_Q, "x", 4),
    ),
    clobbers=(Clobbers(_GPR, "mvn @, #2"), Clobbers(_floats("d", 32), "vmov.i8 @, #3")),
    pointer=_POINTER,
    frame_units=1 << 11,
    jump="b @",
    asm_goto_size=4,  # for a pair, LLVM makes a copy that it then cannot expand
    conventions=("ccc", "arm_aapcscc", "fastcc", "swiftcc"),
    atomic=I64,
    interleavings=tuple(
        Interleaving(
            kind,
            count,
            f"@llvm.arm.neon.vld{count}.v{kind.lanes}i32(ptr {{pointer}}, i32 4)",
            (
                f"@llvm.arm.neon.vst{count}.p0.v{kind.lanes}i32"
                "(ptr {pointer}, {vectors}, i32 4)",
            ),
        )
        for kind in (_D, _Q)
        for count in (2, 3, 4)
    ),
    runtime=_runtime(".arm"),
)

THUMB2 = replace(
    ARM,
    name="thumb2",
    triple="thumbv7a-linux-gnueabihf",
    operands=(*ARM.operands, _LOW_WORD, _class(I32, "h", _HIGH, "ldr", "str")),
    frame_units=1 << 7,
    jump="b.w @",
    runtime=_runtime(".thumb"),
)

_MVE_KINDS = (_Q, vector(2, I64), vector(4, F32), vector(2, F64))
MVE = replace(
    THUMB2,
    name="mve",
    triple="thumbv8.1m.main-none-eabihf",
    flags=("-mcpu=cortex-m55",),
    kinds=(I8, I32, I64, F32, _Q, _Q, *_MVE_KINDS, F64),
    operands=(
        *_scalars(16),
        _LOW_WORD,
        _class(I32, "^Te", _GPR[0:8:2], "ldr", "str"),
        *(_quad(kind, "w", 8) for kind in _MVE_KINDS),
        _quad(_Q, "x", 4),
    ),
    clobbers=(ARM.clobbers[0], Clobbers(_floats("d", 16), "vmov.f64 @, #3.0")),
    atomic=None,
    interleavings=tuple(
        Interleaving(
            _Q,
            count,
            f"@llvm.arm.mve.vld{count}q(ptr {{pointer}})",
            tuple(
                f"@llvm.arm.mve.vst{count}q(ptr {{pointer}}, {{vectors}}, i32 {stage})"
                for stage in range(count)
            ),
        )
        for count in (2, 4)
    ),
    runtime=None,
)

CORTEX_M23 = Target(
    "cortex-m23",
    "thumbv8m.base-none-eabi",
    ("-mcpu=cortex-m23",),
    word=I32,
    kinds=(I8, I16, I64, I32, I32),
    operands=(_LOW_WORD, _class(I32, "r", _LOW, "ldr", "str")),
    clobbers=(Clobbers(_LOW, "movs @, #3"), Clobbers(_HIGH, "mov @, sp")),
    pointer=_LOW_WORD,
    frame_units=1 << 7,
    always_clobbered=("cc",),
    jump="b.w @",
    no_operations=("mulh",),
    runtime=_runtime(".thumb"),
)

CORTEX_M0 = replace(
    CORTEX_M23,
    name="cortex-m0",
    triple="thumbv6m-none-eabi",
    flags=("-mcpu=cortex-m0",),
    jump="",  # no branch is sure to reach
    no_operations=("mulh", "udiv"),
)

TARGETS = (ARM, THUMB2, MVE, CORTEX_M23, CORTEX_M0)
