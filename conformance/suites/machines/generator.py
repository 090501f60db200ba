"""Random descriptions, each with a program that computes its operations."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from utils.harness import machines

# Libraries are built for each, so there are few.
OMISSION_SETS = 10

_UNARY = "abs ctpop ctlz cttz bswap bitreverse".split()
_COMMON = "add sub and or xor shl srl sra mul".split()
_COMPARISONS = "seteq setne setlt setle setgt setge".split()
_COMPARISONS += "setult setule setugt setuge".split()
_BINARY = "mulhs mulhu sdiv udiv srem urem rotl rotr smin smax umin umax".split()
_BINARY += "abds abdu saddsat uaddsat ssubsat usubsat".split()
_TERNARY = "fshl fshr select".split()
_LOADS = "load sextloadi16 zextloadi16 sextloadi8 zextloadi8".split()
_STORES = "store truncstorei16 truncstorei8".split()
_NUMBERS = (1, 2, 3, 8, 16, 31, 255, -1, 0xFFFF, 0x12345)


@dataclass(frozen=True)
class Tree:
    name: str
    children: tuple["Tree", ...] = ()

    def leaves(self) -> Iterator[str]:
        if self.name.startswith("$"):
            yield self.name
        for child in self.children:
            yield from child.leaves()

    def tablegen(self) -> str:
        operands = ", ".join(child.tablegen() for child in self.children)
        return f"({self.name} {operands})" if self.children else self.name

    def c(self) -> str:
        """With the functions of nodes.h."""
        operands = ", ".join(child.c() for child in self.children)
        return f"n_{self.name}({operands})" if self.children else self.name.lstrip("$")


def _omissions(number: int) -> list[str]:
    """The first set is empty, and the second has everything."""
    choices = random.Random(number)
    share = (0, 1)[number] if number < 2 else choices.choice((0.2, 0.5, 0.7))
    units = ("Multiply", "Divide", "Movem", "SRegs")
    absent = [each for each in range(9, 29) if choices.random() < share]
    return [
        *(f"Has{unit} = false" for unit in units if choices.random() < share),
        f"AbsentRegisters = {absent}",
    ]


class RandomMachine:
    def __init__(self, seed: int) -> None:
        self._random = choices = random.Random(seed)
        self.level = choices.choice(("-O0", "-O1", "-O2", "-O2", "-O3", "-Os"))
        self.tiling = choices.choice(("naive", "munch", "optimal", "optimal"))
        self._fields = _omissions(seed % OMISSION_SETS)
        if choices.random() < 0.7:
            for unit, most in ("Load", 4), ("Multiply", 5), ("Divide", 33):
                self._fields.append(f"{unit}Latency = {choices.randint(1, most)}")
            self._fields.append(f"TakenBranchPenalty = {choices.randint(0, 3)}")

        # Each with its opcode and function.
        self._operations: list[tuple[int, int, Tree]] = []
        for opcode in range(0x31, 0x31 + choices.randint(0, 7)):
            immediate = choices.choice(("$imm", "$uimm"))
            leaves = ["$b", immediate, *["$a"] * choices.randint(0, 1)]
            self._operations.append((opcode, 0, self._behaviour(leaves)))
        for function in range(choices.randint(4, 40)):
            leaves = choices.sample(["$a", "$b", "$c", "$d"], choices.randint(2, 4))
            self._operations.append((0x30, function, self._behaviour(leaves)))

    def _tree(self, leaves: list[str], depth: int) -> Tree:
        choices = self._random
        if not depth:
            leaves.append(leaves.pop(0))
            return Tree(leaves[-1])
        names = (_COMMON, _COMPARISONS, _BINARY, _UNARY, _TERNARY)
        (kind,) = choices.choices(names, (8, 2, 3, 1, 1))
        arity = 1 if kind is _UNARY else 3 if kind is _TERNARY else 2
        children = [self._tree(leaves, choices.randrange(depth)) for _ in range(arity)]
        if arity > 1 and choices.random() < 0.2:
            children[-1] = Tree(str(choices.choice(_NUMBERS)))
        return Tree(choices.choice(kind), tuple(children))

    def _behaviour(self, leaves: list[str]) -> Tree:
        """In an access, $b is the base and any other leaf is a multiple of 4."""
        choices = self._random
        others = [each for each in leaves if each != "$b"]
        if choices.random() < 0.75:
            return self._tree(leaves, choices.randint(1, 3))
        index = Tree(others[0])
        if choices.random() < 0.5:
            index = Tree("shl", (index, Tree(str(choices.randint(1, 2)))))
        address = Tree("add", (Tree("$b"), index))
        if choices.random() < 0.4:
            value = self._tree(others, choices.randint(0, 1))
            return Tree(choices.choice(_STORES), (value, address))
        load = Tree(choices.choice(_LOADS), (address,))
        if choices.random() < 0.5:
            return load
        return Tree(choices.choice(_COMMON + _COMPARISONS), (load, Tree(others[-1])))

    def description(self) -> str:
        lines = (
            f'def : Operation<"op{number}", {opcode}, {function}, {tree.tablegen()}>;\n'
            for number, (opcode, function, tree) in enumerate(self._operations)
        )
        return machines.describe(self._fields, "".join(lines))

    def program(self) -> str:
        """It sums each behaviour's results, and checks the header against them."""
        text, calls = '#include "nodes.h"\n', ""
        for number, (_, _, tree) in enumerate(self._operations):
            accesses = any(f"({name} " in tree.tablegen() for name in _LOADS + _STORES)
            signed, unsigned = self._random.choice(((-7, 9), (32767, 65535), (0, 31)))
            immediates = "imm = 8, uimm = 12"
            if not accesses:
                immediates = f"imm = {signed}, uimm = {unsigned}"
            operands = ", ".join(leaf[1:] for leaf in sorted(set(tree.leaves())))
            wrapped = f"r0_op{number}({operands})"
            if tree.name in _STORES:
                wrapped = f"({wrapped}, 0)"
            text += f"OPERATION({number}, {tree.c()}, {wrapped}, {immediates})\n"
            calls += f"  CHECK({number}, {int(accesses)});\n"
        return f"{text}int main(void) {{\n{calls}}}\n"
