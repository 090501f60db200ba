"""The machines that programs are compiled for, and the tools that serve each."""

from dataclasses import dataclass, replace
from pathlib import Path

from utils.harness import machines
from utils.harness.process import BUILD, HAS_R0, LLVM_MAJOR

LLVM_BIN = Path(f"/usr/lib/llvm-{LLVM_MAJOR}/bin")
R0_CLANG = BUILD / "bin" / "r0-unknown-elf-clang"
R0_SIM = BUILD / "bin" / "r0-sim"
R0_PLUGIN = BUILD / "lib" / "libLLVMR0.so"
COLORING_PLUGIN = BUILD / "lib" / "libLLVMRegAllocColoring.so"


@dataclass(frozen=True)
class Target:
    name: str
    triple: str
    clang: Path = LLVM_BIN / "clang"
    clang_flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()
    plugins: tuple[Path, ...] = ()  # what llc loads, and what clang optimises with
    llc_flags: tuple[str, ...] = ()
    greedy_flags: tuple[str, ...] = ()  # the best that `./r0 bench greedy` found
    lto: bool = False
    emulator: tuple[str | Path, ...] = ()
    qemu: str = ""  # counts instructions, even where the program can run natively
    packages: tuple[str, ...] = ()
    machine: Path | None = None  # an R0's stored description

    def driver(self) -> list[str | Path]:
        return [self.clang, f"--target={self.triple}", *self.clang_flags]

    def is_r0(self) -> bool:
        return self.clang == R0_CLANG

    def is_big_endian(self) -> bool:
        return self.triple.startswith(("mips-", "s390x-"))

    def runtime_files(self, *patterns: str) -> list[Path]:
        """The headers or libraries that this checkout builds for the target."""
        folders = (BUILD / "lib").glob("clang*") if self.is_r0() else ()
        return sorted(
            file
            for folder in folders
            for pattern in patterns
            for file in folder.rglob(pattern)
        )

    def with_llc_flag(self, name: str, flag: str) -> "Target":
        return replace(self, name=name, llc_flags=(*self.llc_flags, flag))


def _linux(
    name: str,
    triple: str,
    debian: str,
    qemu: str,
    clang_flags: tuple[str, ...] = (),
    llc_flags: tuple[str, ...] = (),
) -> Target:
    """`debian` names the architecture of the libraries; it is empty for the host's."""
    libraries = f"libstdc++-12-dev-{debian}-cross" if debian else "libstdc++-12-dev"
    is_native = qemu in ("x86_64", "i386")
    # Static linking keeps the dynamic loader's work out of the counts.
    return Target(
        name,
        triple,
        clang_flags=clang_flags,
        link_flags=("-static", f"--ld-path={LLVM_BIN / 'ld.lld'}"),
        llc_flags=("-relocation-model=pic", *llc_flags),
        emulator=() if is_native else (f"qemu-{qemu}",),
        qemu=f"qemu-{qemu}",
        packages=(libraries, "valgrind" if is_native else "qemu-user"),
    )


def _arm(name: str, mode: str) -> Target:
    # llc names the instructions that the assembler may take by its own flags.
    clang_flags = (mode, "-mcpu=cortex-a15", "-mfpu=neon-vfpv4")
    llc_flags = ("-mcpu=cortex-a15", "-mattr=+neon")
    return _linux(name, "arm-linux-gnueabihf", "armhf", "arm", clang_flags, llc_flags)


R0 = Target("r0", "r0-unknown-elf", R0_CLANG, plugins=(R0_PLUGIN,), emulator=(R0_SIM,))
R0_12 = R0.with_llc_flag("r0-12", "-r0-allocatable-regs=12")
R0_LTO = replace(R0.with_llc_flag("r0-lto", "-enable-ipra"), lto=True)
X86_64 = replace(
    _linux("x86-64", "x86_64-linux-gnu", "", "x86_64"),
    greedy_flags=(
        ("-regalloc-csr-first-time-cost=32768",)
        if int(LLVM_MAJOR) < 22
        else ("-regalloc-csr-first-time-cost=65536", "-greedy-reverse-local-assignment")
    ),
)
AARCH64 = _linux("aarch64", "aarch64-linux-gnu", "arm64", "aarch64")
RISCV64 = _linux("riscv64", "riscv64-linux-gnu", "riscv64", "riscv64")
LINUX = (
    X86_64,
    # With the x87's excess precision, programs would print other digits.
    _linux("i386", "i686-linux-gnu", "i386", "i386", ("-march=pentium4",)),
    AARCH64,
    _arm("arm", "-marm"),
    _arm("thumb2", "-mthumb"),
    RISCV64,
    _linux("powerpc64", "powerpc64le-linux-gnu", "ppc64el", "ppc64le"),
    _linux("systemz", "s390x-linux-gnu", "s390x", "s390x", ("-march=z14",)),
    _linux("mips", "mips-linux-gnu", "mips", "mips", (), ("-mcpu=mips32r2",)),
)
# Only compiled, to set its code beside R0's.
RV32IM = Target("rv32im", "riscv32-unknown-elf", clang_flags=("-march=rv32im",))

TARGETS = {each.name: each for each in (R0, R0_12, R0_LTO) * HAS_R0 + LINUX}
# Those on which executed instructions can be counted.
COUNTED = (R0, R0_12, R0_LTO, X86_64)


def described(name: str, description: str, *flags: str) -> Target:
    """The R0 of a description's text. `flags` are for r0-machine."""
    folder = machines.configure(BUILD, description, *flags)
    return replace(
        R0,
        name=name,
        clang_flags=(f"--config={folder / 'machine.cfg'}",),
        llc_flags=(f"-r0-machine={folder / 'machine.json'}",),
        machine=folder / "machine.json",
    )
