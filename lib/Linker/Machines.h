//===- Machines.h - The machine that a link is for --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_LINKER_MACHINES_H
#define R0_LIB_LINKER_MACHINES_H

#include "r0/Description.h"

namespace lld::elf {
class InputFile;
} // namespace lld::elf

namespace r0 {

/// Checks that the objects agree, and leaves one description for the output.
void chooseMachine();
const Description &getLinkedMachine();
/// Whether it was built for a described machine.
bool isDescribed(const lld::elf::InputFile *File);

/// Checks that what is left of the other objects uses only what the machine
/// has.
void checkDefaultCode();

} // namespace r0

#endif // R0_LIB_LINKER_MACHINES_H
