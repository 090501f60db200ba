//===- Bounds.cpp - Where the thread-locals and unwind tables are ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program on R0 cannot read its own headers. The linker defines these symbols
// for the thread library and the unwinder, so a script need know nothing of
// them.
//
//===----------------------------------------------------------------------===//

#include "OutputSections.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "SyntheticSections.h"
#include "Writer.h"
#include "r0/LinkerHooks.h"

using namespace llvm;
using namespace lld::elf;

/// Those that are ours, and not a script's or an object's.
static StringMap<Defined *> Bounds;

void r0::declareBounds() {
  if (config->emachine != ELFMachine)
    return;
  // LTO may yet bring in a library that wants one. Unused, it is left out.
  for (const char *Name :
       {"__r0_tls_image", "__r0_tls_image_size", "__r0_tls_size",
        "__r0_tls_align", "__eh_frame_start", "__eh_frame_end",
        "__eh_frame_hdr_start", "__eh_frame_hdr_end"})
    if (Symbol *Bound = symtab.insert(Name); !Bound->isDefined()) {
      Bound->resolve(Defined{ctx.internalFile, StringRef(), ELF::STB_GLOBAL,
                             ELF::STV_HIDDEN, ELF::STT_NOTYPE, /*value=*/0,
                             /*size=*/0, /*section=*/nullptr});
      Bounds[Name] = cast<Defined>(Bound);
    }
}

static void setBound(const Twine &Name, uint64_t Value) {
  if (Defined *Bound = Bounds.lookup(Name.str()))
    Bound->value = Value;
}

static void setTableBounds(StringRef Name, const SyntheticSection *Table) {
  if (!Table || !Table->getParent() || !Table->isNeeded())
    return;
  setBound(Name + "_start", Table->getVA());
  setBound(Name + "_end", Table->getVA() + Table->getSize());
}

void r0::setBounds() {
  if (const PhdrEntry *Segment = Out::tlsPhdr) {
    setBound("__r0_tls_image", Segment->p_paddr);
    setBound("__r0_tls_image_size", Segment->p_filesz);
    setBound("__r0_tls_size", Segment->p_memsz);
    setBound("__r0_tls_align", Segment->p_align);
  }
  setTableBounds("__eh_frame", mainPart->ehFrame.get());
  setTableBounds("__eh_frame_hdr", mainPart->ehFrameHdr.get());
}
