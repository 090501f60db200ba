//===- LinkerHooks.h - What the patched lld calls ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// llvm-patches/ adds the calls to each of these, and lib/Linker defines them.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LINKERHOOKS_H
#define R0_LINKERHOOKS_H

#include "r0/ABI.h"
#include "llvm/ADT/StringRef.h"

namespace lld::elf {
struct SectionCommand;
class InputFile;
class Symbol;
class TargetInfo;
class Thunk;
} // namespace lld::elf

namespace r0 {

lld::elf::TargetInfo *getLinkerTarget();

/// The name of relocation \p Type, or "Unknown".
const char *getRelocationName(uint32_t Type);

/// Ends the link if one of its outputs is the file \p Path.
void checkLinkerInput(llvm::StringRef Path);

lld::elf::Thunk *createThunk(const lld::elf::InputFile *Caller,
                             lld::elf::Symbol &Target, int64_t Addend);

/// The first comes before undefined symbols are reported, and the second once
/// the segments are laid out.
void declareBounds();
void setBounds();

/// Whether the link goes without \p File, whose turn it is to be read.
bool passesOver(lld::elf::InputFile &File);

/// Called once every address is known.
void finishLayout();

/// Whether \p Command is one of R0's output sections for far memory, which
/// take only what the script puts there.
bool isFarMemory(const lld::elf::SectionCommand *Command);

} // namespace r0

#endif // R0_LINKERHOOKS_H
