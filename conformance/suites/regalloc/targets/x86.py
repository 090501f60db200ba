"""x86-64 and i386. Their assembly reaches memory by its symbol."""

from dataclasses import replace

from conformance.suites.regalloc.target import (
    Clobbers,
    OperandClass,
    Registers,
    Runtime,
    Target,
    named,
    numbered,
    pairs,
)
from conformance.suites.regalloc.themes import PLAIN_OPERANDS
from conformance.suites.regalloc.values import (
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    I128,
    Kind,
    vector,
)

_XMM, _YMM, _ZMM = vector(4, I32), vector(4, I64), vector(16, I32)
_MOVES = {F32: "movss", F64: "movsd", _XMM: "movups", _YMM: "vmovups"}


def _class(kind: Kind, constraint: str, registers: Registers) -> OperandClass:
    move = _MOVES.get(kind, "mov")
    load, store = f"{move} memory+OFFSET, @", f"{move} @, memory+OFFSET"
    return OperandClass(kind, constraint, registers, load, store)


def _vectors(prefix: str, count: int) -> Registers:
    return numbered(prefix, range(count), first_unit=16)


def _sse(count: int) -> tuple[OperandClass, ...]:
    return tuple(_class(kind, "x", _vectors("xmm", count)) for kind in (F32, F64, _XMM))


_GPR64 = named("rax rdx rcx rbx rsi rdi - r8 r9 r10 r11 r12 r13 r14 r15")
_GPR32 = named("eax edx ecx ebx esi edi -")
_FRAME_POINTER = 1 << 6
_INTEGERS64 = tuple(
    _class(kind, constraint, _GPR64[:count])
    for kind in (I8, I16, I32, I64)
    for constraint, count in (("r", 15), ("R", 4 if kind == I8 else 7), ("Q", 4))
)

X86_64 = Target(
    "x86-64",
    "x86_64-linux-gnu",
    (),
    word=I64,
    kinds=(I8, I8, I16, I32, I32, I64, I128, F32, _XMM, F64),
    operands=(*_INTEGERS64, *_sse(16)),
    clobbers=(
        Clobbers(_GPR64, "movq $$-3, %@"),
        Clobbers(_vectors("xmm", 16), "pcmpeqd %@, %@"),
    ),
    frame_units=_FRAME_POINTER,
    always_clobbered=("flags",),
    jump="jmp @",
    conventions=(
        *("ccc", "win64cc", "preserve_mostcc", "preserve_allcc", "preserve_nonecc"),
        *("x86_regcallcc", "tailcc", "swiftcc"),
    ),
    runtime=Runtime(throws=True),
)

# Operands that must evict one another from the four oldest byte registers are rare
# in an even mixture.
BYTES = replace(
    X86_64,
    name="x86-64-bytes",
    operands=tuple(each for each in _INTEGERS64 if each.constraint != "Q"),
    conventions=("ccc",),
    themes=(PLAIN_OPERANDS,),
)

AVX512 = replace(
    X86_64,
    name="x86-64-avx512",
    flags=("-mcpu=skylake-avx512",),
    kinds=(I8, I16, I32, I64, I128, F32, F64, _XMM, _YMM, _ZMM),
    operands=tuple(
        replace(each, load="", store="")
        for each in (
            *_INTEGERS64,
            *_sse(16),
            _class(F64, "v", _vectors("xmm", 32)),
            _class(_XMM, "v", _vectors("xmm", 32)),
            _class(_YMM, "x", _vectors("ymm", 16)),
            _class(_YMM, "v", _vectors("ymm", 32)),
            _class(_ZMM, "v", _vectors("zmm", 32)),
            _class(I16, "k", numbered("k", range(8), first_unit=48)),
            _class(I16, "^Yk", numbered("k", range(1, 8), first_unit=48)),
        )
    ),
    clobbers=(Clobbers(_GPR64), Clobbers(_vectors("zmm", 32))),
    conventions=("ccc", "win64cc", "preserve_allcc", "x86_regcallcc", "intel_ocl_bicc"),
    atomic=I128,
    runtime=None,
)

X86_64_WINDOWS = replace(
    X86_64,
    name="x86-64-windows",
    triple="x86_64-pc-windows-msvc",
    conventions=("ccc", "x86_64_sysvcc", "x86_vectorcallcc", "preserve_mostcc"),
    exceptions="funclets",
    runtime=None,
)

I386 = Target(
    "i386",
    "i386-linux-gnu",
    ("-mcpu=pentium4",),
    word=I32,
    kinds=(I8, I8, I16, I32, I32, I64, F32, _XMM, F64),
    operands=(
        _class(I8, "q", _GPR32[:4]),
        _class(I8, "r", _GPR32[:4]),
        *(_class(kind, "q", _GPR32[:4]) for kind in (I16, I32)),
        *(_class(kind, "r", _GPR32) for kind in (I16, I32)),
        OperandClass(
            I64,
            "A",
            pairs(0),
            "mov memory+OFFSET, %eax; mov memory+OFFSET+4, %edx",
            "mov %eax, memory+OFFSET; mov %edx, memory+OFFSET+4",
        ),
        *_sse(8),
    ),
    clobbers=(
        Clobbers(_GPR32, "movl $$-3, %@"),
        Clobbers(_vectors("xmm", 8), "pcmpeqd %@, %@"),
    ),
    frame_units=_FRAME_POINTER,
    always_clobbered=("flags",),
    jump="jmp @",
    conventions=("ccc", "fastcc", "x86_stdcallcc", "x86_fastcallcc", "x86_regcallcc"),
    no_results=(F32, F64),
    atomic=I64,
    runtime=Runtime(
        start=".globl _start, write;"
        "_start: call main; mov %eax, %ebx; mov $1, %eax; int $0x80;"
        "write: push %ebx; mov 8(%esp), %ebx; mov 12(%esp), %ecx; mov 16(%esp), %edx;"
        "mov $4, %eax; int $0x80; pop %ebx; ret"
    ),
)

I386_WINDOWS = replace(
    I386,
    name="i386-windows",
    triple="i386-pc-windows-msvc",
    conventions=("ccc", "x86_stdcallcc", "x86_thiscallcc", "x86_vectorcallcc"),
    exceptions="funclets",
    runtime=None,
)

TARGETS = (X86_64, BYTES, AVX512, X86_64_WINDOWS, I386, I386_WINDOWS)
