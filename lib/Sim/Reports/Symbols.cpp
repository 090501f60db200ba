//===- Symbols.cpp - The program's functions ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Symbols.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace r0::sim;

std::string Function::getDemangledName() const {
  return printable(demangle(LinkageName));
}

static constexpr Function Unknown = {0, "??"};

Symbols::Symbols(const Executable &Program) {
  const object::ELF32LEObjectFile *Object = Program.getObject();
  if (!Object) {
    Functions = {Unknown};
    return;
  }
  for (object::ELFSymbolRef Symbol : Object->symbols()) {
    const object::ELF32LE::Sym *Entry = nullptr;
    if (errorToBool(
            Object->getSymbol(Symbol.getRawDataRefImpl()).moveInto(Entry)))
      break;
    // Assembly often leaves out `.type`; its local labels are not functions.
    bool IsFunction =
        Entry->getType() == ELF::STT_FUNC ||
        (Entry->getType() == ELF::STT_NOTYPE && Entry->isExternal());
    if (!IsFunction || Entry->isAbsolute() || !Program.isCode(Entry->st_value))
      continue;
    // Not earlier: LLVM reads past the section table to name a section symbol
    // that has no section.
    std::optional<StringRef> Name = expectedToStdOptional(Symbol.getName());
    if (!Name)
      break;
    Functions.push_back({Entry->st_value, *Name});
  }
  sort(Functions, [](const Function &A, const Function &B) {
    return std::tie(A.Address, B.LinkageName) <
           std::tie(B.Address, A.LinkageName);
  });
  Functions.insert(Functions.begin(), Unknown);
}

const Function &Symbols::find(uint32_t Address) const {
  return *std::prev(partition_point(
      Functions, [&](const Function &F) { return F.Address <= Address; }));
}
