//===- ThreadLocals.cpp - Where the thread-locals start from --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The thread library copies these for each thread. The linker defines the
// symbols, so that a script need know nothing of them.
//
//===----------------------------------------------------------------------===//

#include "OutputSections.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "Writer.h"
#include "r0/LinkerHooks.h"

using namespace llvm;
using namespace lld::elf;

static constexpr const char *Names[] = {"__r0_tls_image", "__r0_tls_image_size",
                                        "__r0_tls_size", "__r0_tls_align"};

void r0::declareThreadLocalBounds() {
  for (const char *Name : Names)
    if (Symbol *Wanted = symtab.find(Name); Wanted && Wanted->isUndefined()) {
      Wanted->resolve(Defined{ctx.internalFile, StringRef(), ELF::STB_GLOBAL,
                              ELF::STV_HIDDEN, ELF::STT_NOTYPE, /*value=*/0,
                              /*size=*/0, /*section=*/nullptr});
      Wanted->isUsedInRegularObj = true;
    }
}

void r0::setThreadLocalBounds() {
  const PhdrEntry *Segment = Out::tlsPhdr;
  if (!Segment)
    return;
  uint64_t Values[] = {Segment->p_paddr, Segment->p_filesz, Segment->p_memsz,
                       Segment->p_align};
  for (auto [Name, Value] : zip_equal(Names, Values))
    if (auto *Bound = dyn_cast_or_null<Defined>(symtab.find(Name)))
      Bound->value = Value;
}
