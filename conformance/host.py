"""The host's 32-bit mode, in which references run."""

from utils.harness.process import install_packages

# gcc-multilib would supply <asm/*.h>, but conflicts with every cross compiler.
I386 = ["-m32", "-idirafter", "/usr/include/x86_64-linux-gnu"]


def install_i386() -> None:
    install_packages("lib32gcc-12-dev", "libc6-dev-i386")
