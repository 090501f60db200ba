"""The targets that need one table each."""

from dataclasses import replace

from conformance.suites.regalloc.target import (
    Clobbers,
    OperandClass,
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
    I128,
    Kind,
    vector,
)

_V4 = vector(4, I32)


def _class(
    kind: Kind, constraint: str, registers: Registers, load: str, store: str
) -> OperandClass:
    operands = "@, OFFSET(BASE)"
    return OperandClass(
        kind, constraint, registers, f"{load} {operands}", f"{store} {operands}"
    )


def _pair(
    kind: Kind, registers: Registers, load: str, store: str, first: str, second: str
) -> OperandClass:
    step = kind.size // 2
    both = f"{{0}} @{first}, OFFSET(BASE); {{0}} @{second}, OFFSET+{step}(BASE)"
    return OperandClass(kind, "r", registers, both.format(load), both.format(store))


_RISCV_X = (*numbered("x", [1, 5, 6, 7, *range(9, 32)]), *unnamed(8))
_RISCV_F = numbered("f", range(32), first_unit=32)
_RISCV_FLOATS = (
    _class(F32, "f", _RISCV_F, "flw", "fsw"),
    _class(F64, "f", _RISCV_F, "fld", "fsd"),
)
_RISCV_START = (
    ".globl _start, write;"
    "_start: call main; li a7, 93; ecall; write: li a7, 64; ecall; ret"
)
_RISCV64_WORD = _class(I64, "r", _RISCV_X, "ld", "sd")
_RISCV32_WORD = _class(I32, "r", _RISCV_X, "lw", "sw")

RISCV64 = Target(
    "riscv64",
    "riscv64-linux-gnu",
    ("-mattr=+m,+a,+f,+d,+c", "-target-abi=lp64d"),
    word=I64,
    kinds=(I8, I32, I64, I128, F32, F64),
    operands=(_RISCV64_WORD, _RISCV32_WORD, *_RISCV_FLOATS),
    clobbers=(Clobbers(_RISCV_X, "li @, -3"), Clobbers(_RISCV_F, "fcvt.d.w @, sp")),
    pointer=_RISCV64_WORD,
    frame_units=1 << 8,
    jump="j @",
    atomic=I64,
    runtime=Runtime(("qemu-riscv64",), _RISCV_START),
)

RISCV32 = replace(
    RISCV64,
    name="riscv32",
    triple="riscv32-linux-gnu",
    flags=("-mattr=+m,+a,+f,+d,+c", "-target-abi=ilp32d"),
    word=I32,
    kinds=(I8, I16, I32, I64, F32, F64),
    operands=(_RISCV32_WORD, *_RISCV_FLOATS),
    pointer=_RISCV32_WORD,
    atomic=I32,
    runtime=Runtime(("qemu-riscv32",), _RISCV_START),
)

# r30 and r31 are the base pointer and the frame pointer.
_POWER_R = (*numbered("r", [*range(3, 13), *range(14, 30)]), *unnamed(30, 31))
_POWER_F = numbered("f", range(32), first_unit=32)
_POWER_V = numbered("v", range(32), first_unit=64)
_POWER_POINTER = _class(I64, "b", _POWER_R, "ld", "std")

POWERPC64 = Target(
    "powerpc64",
    "powerpc64le-linux-gnu",
    ("-mcpu=pwr9",),
    word=I64,
    kinds=(I8, I32, I64, I128, F32, _V4, F64),
    operands=(
        _POWER_POINTER,
        _class(I64, "r", _POWER_R, "ld", "std"),
        _class(I32, "r", _POWER_R, "lwz", "stw"),
        _class(F32, "f", _POWER_F, "lfs", "stfs"),
        _class(F64, "d", _POWER_F, "lfd", "stfd"),
        *(
            OperandClass(_V4, *each, "lxv @x, OFFSET(BASE)", "stxv @x, OFFSET(BASE)")
            for each in (("v", _POWER_V), ("^wa", _POWER_V + unnamed(*range(32, 64))))
        ),
    ),
    clobbers=(
        Clobbers(_POWER_R, "li %@, -3"),
        Clobbers(_POWER_F, "fcfid %@, %@"),
        Clobbers(_POWER_V, "vspltisb %@, 3"),
    ),
    pointer=_POWER_POINTER,
    frame_units=1 << 31,
    names_differ=False,
    jump="b @",
    conventions=("ccc", "fastcc", "coldcc"),
    atomic=I64,  # under Debian 12's qemu, a 128-bit conditional store never succeeds
    runtime=Runtime(
        ("qemu-ppc64le", "-cpu", "power9"),
        ".globl _start, write;"
        "_start: lis 2, .TOC.@ha; addi 2, 2, .TOC.@l; bl main; nop; li 0, 1; sc;"
        "write: li 0, 4; sc; blr",
    ),
)

_Z_R = (*numbered("r", [*range(11), 12, 13, 14]), *unnamed(11))
_Z_F = numbered("f", range(16), first_unit=16)
_Z_V = numbered("v", range(32), first_unit=16)
_Z_POINTER = _class(I64, "a", _Z_R[1:], "lg", "stg")

SYSTEMZ = Target(
    "systemz",
    "s390x-linux-gnu",
    ("-mcpu=z14",),
    names_differ=False,
    word=I64,
    kinds=(I8, I32, I32, I64, I128, F32, _V4, F64),
    operands=(
        _Z_POINTER,
        _class(I64, "r", _Z_R, "lg", "stg"),
        _class(I32, "r", _Z_R, "l", "st"),
        _class(I32, "a", _Z_R[1:], "l", "st"),
        _class(I32, "h", unnamed(*range(15)), "lfh", "stfh"),
        _pair(I128, pairs(0, 2, 4, 6, 8, 12), "lg", "stg", "", "N"),
        _class(F32, "f", _Z_F, "le", "ste"),
        _class(F64, "f", _Z_F, "ld", "std"),
        _class(_V4, "v", _Z_V, "vl", "vst"),
    ),
    clobbers=(Clobbers(_Z_R, "lghi %@, -3"), Clobbers(_Z_V, "vrepib %@, 3")),
    pointer=_Z_POINTER,
    frame_units=1 << 11,
    jump="jg @",
    conventions=("ccc", "swiftcc"),
    atomic=I128,
    order="big",
    runtime=Runtime(
        ("qemu-s390x",),
        ".globl _start, write;"
        "_start: aghi %r15, -160; brasl %r14, main; svc 1; write: svc 4; br %r14",
    ),
)

_MIPS_R = (*numbered("$", range(2, 26)), *unnamed(30))
_MIPS_F = numbered("$f", range(0, 32, 2), first_unit=32)
_MIPS_WORD = _class(I32, "r", _MIPS_R, "lw", "sw")

MIPS = Target(
    "mips",
    "mips-linux-gnu",
    ("-mcpu=mips32r2", "-mattr=+noabicalls"),
    word=I32,
    kinds=(I8, I16, I32, I64, F32, F64),
    operands=(
        _MIPS_WORD,
        _pair(I64, pairs(*range(2, 26, 2)), "lw", "sw", "", "D"),
        _class(F32, "f", _MIPS_F, "lwc1", "swc1"),
        _class(F64, "f", _MIPS_F, "ldc1", "sdc1"),
    ),
    clobbers=(Clobbers(_MIPS_R, "li $@, -3"), Clobbers(_MIPS_F, "mtc1 $$sp, $@")),
    pointer=_MIPS_WORD,
    frame_units=1 << 30,
    always_clobbered=("$1",),
    jump="j @",
    atomic=I32,
    order="big",
    runtime=Runtime(
        ("qemu-mips",),
        ".globl __start, write;"
        "__start: addiu $sp, -32; jal main; move $4, $2; li $2, 4001; syscall;"
        "write: li $2, 4004; syscall; jr $ra",
    ),
)

_R0_R = (*numbered("r", [*range(1, 27), 31]), *unnamed(27, 28))
_R0_WORD = _class(I32, "r", _R0_R, "load", "store")

R0 = Target(
    "r0",
    "r0-unknown-elf",
    (),
    word=I32,
    kinds=(I8, I16, I64, I32),
    operands=(
        _R0_WORD,
        _class(I8, "r", _R0_R, "loadbu", "storeb"),
        _pair(I64, pairs(*range(1, 27, 2)), "load", "store", "L", "H"),
    ),
    clobbers=(Clobbers(_R0_R, "mov @, -3"),),
    pointer=_R0_WORD,
    frame_units=1 << 28,
    jump="jump @",
    exceptions=None,
    runtime=Runtime(),
)

_AVR_BYTES = numbered("r", [*range(2, 28), 30, 31])

AVR = Target(
    "avr",
    "avr",
    ("-mcpu=atmega328p",),
    word=I16,
    kinds=(I8, I8, I16, I32),
    operands=(
        OperandClass(I8, "r", _AVR_BYTES),
        OperandClass(I8, "d", _AVR_BYTES[14:]),
        OperandClass(I8, "a", _AVR_BYTES[14:22]),
        OperandClass(I8, "l", _AVR_BYTES[:14]),
        OperandClass(I16, "r", pairs(*range(2, 28, 2), 30)),
        OperandClass(I16, "d", pairs(*range(16, 28, 2), 30)),
        OperandClass(I16, "w", pairs(24, 26, 30)),
        OperandClass(I16, "e", pairs(26, 30)),
    ),
    clobbers=(Clobbers(_AVR_BYTES),),
    indirect_calls=False,  # its code has an address space of its own
    asm_goto_size=0,
    conventions=("ccc",),
    exceptions=None,
)

_M68K_D = numbered("d", range(8))
_M68K_A = numbered("a", range(4), first_unit=8)

M68K = Target(
    "m68k",
    "m68k-linux-gnu",
    ("-mcpu=M68020",),
    word=I32,
    kinds=(I8, I16, I32),
    operands=(
        *(OperandClass(kind, "d", _M68K_D) for kind in (I8, I16, I32)),
        OperandClass(I32, "a", _M68K_A),
        OperandClass(I32, "r", _M68K_D),
    ),
    clobbers=(Clobbers(_M68K_D), Clobbers(_M68K_A)),
    # From here on LLVM's own code fails the verifier: in copies of the flags, in
    # widening a word in an address register, and in the reloads that it joins.
    stop_before="postrapseudos",
    asm_goto_size=0,
    conventions=("ccc",),
    exceptions=None,
    order="big",
)

TARGETS = (RISCV64, RISCV32, POWERPC64, SYSTEMZ, MIPS, R0, AVR, M68K)
