//===- Libraries.h - Libraries that are more than archives ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_LINKER_LIBRARIES_H
#define R0_LIB_LINKER_LIBRARIES_H

namespace lld::elf {
class InputFile;
} // namespace lld::elf

namespace r0 {

// Of each pair, the first is asked about each input in turn, and the second is
// called once all have been read.

bool isNeedlessStandIn(lld::elf::InputFile &File);
void finishStandIn();

bool lacksNeededExceptions(const lld::elf::InputFile &File);
void checkExceptions();

} // namespace r0

#endif // R0_LIB_LINKER_LIBRARIES_H
