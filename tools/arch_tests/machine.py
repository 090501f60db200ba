"""The part of a machine's description that says which programs it can run."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import Error


@dataclass(frozen=True)
class Operation:
    mnemonic: str
    opcode: int
    function: int | None  # None in format I
    behaviour: Any  # None if a shared library has it


@dataclass(frozen=True)
class Machine:
    has_multiply: bool = True
    has_divide: bool = True
    has_movem: bool = True
    has_sregs: bool = True
    absent_registers: tuple[int, ...] = ()
    operations: tuple[Operation, ...] = ()
    compiler_flags: tuple[str, ...] = ()

    @staticmethod
    def read(path: Path) -> "Machine":
        try:
            fields = json.loads(path.read_text())
            if fields["version"] != 1:
                raise Error(f"{path} is of version {fields['version']}, and not 1")
            machine = Machine(
                has_multiply=bool(fields["multiply"]),
                has_divide=bool(fields["divide"]),
                has_movem=bool(fields["movem"]),
                has_sregs=bool(fields["sregs"]),
                absent_registers=tuple(map(int, fields["absent_registers"])),
                operations=tuple(
                    Operation(
                        each["mnemonic"],
                        each["opcode"],
                        each.get("function"),
                        each.get("behaviour"),
                    )
                    for each in fields["operations"]
                ),
                compiler_flags=("-mllvm", f"-r0-machine={path}"),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise Error(f"{path} is not a machine.json from r0-machine") from error
        return machine

    @property
    def registers(self) -> list[int]:
        return [number for number in range(32) if number not in self.absent_registers]

    @property
    def testable_operations(self) -> list[Operation]:
        return [each for each in self.operations if each.behaviour is not None]
