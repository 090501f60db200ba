//===- Machines.cpp - The machine that a link is for ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It is the first that has a name: the driver puts the one of --config first.
// Every other description must leave out the same, and may have only operations
// that it has too. Timing changes no result, and so need not agree.
//
//===----------------------------------------------------------------------===//

#include "Machines.h"
#include "Disassembler/R0Decoder.h"
#include "InputFiles.h"
#include "InputSection.h"
#include "MCTargetDesc/R0Machine.h"
#include "lld/Common/ErrorHandler.h"
#include "llvm/MC/MCInst.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;
using namespace r0;

static Description Machine;
static const InputFile *MachineFile;
static DenseSet<const InputFile *> DescribedFiles;

const Description &r0::getLinkedMachine() { return Machine; }

bool r0::isDescribed(const InputFile *File) {
  return DescribedFiles.contains(File);
}

static std::string nameMachine() {
  return "the machine " +
         (Machine.Name.empty() ? "" : "'" + Machine.Name + "' ") + "of " +
         toString(MachineFile);
}

static void checkAgrees(const Description &Own, const InputFile *File) {
  std::string Start =
      toString(File) + ": its machine disagrees with " + nameMachine();
  if (!Own.leavesOutTheSame(Machine))
    return error(Start +
                 ": they leave out different instructions or registers");
  for (const Operation &Op : Own.Operations)
    if (none_of(Machine.Operations,
                [&](const Operation &Other) { return Other.meansTheSame(Op); }))
      return error(Start + ", where the operation '" + Op.Mnemonic +
                   "' is missing or different");
}

void r0::chooseMachine() {
  std::vector<std::pair<InputSectionBase *, Description>> Found;
  for (InputSectionBase *Section : ctx.inputSections) {
    if (Section->name != Description::SectionName)
      continue;
    Expected<Description> Own =
        Description::parse(toStringRef(Section->content()));
    if (Own)
      Found.emplace_back(Section, std::move(*Own));
    else
      error(toString(Section->file) + ": " + toString(Own.takeError()));
  }
  if (Found.empty())
    return;
  auto Chosen =
      find_if(Found, [](auto &Each) { return !Each.second.Name.empty(); });
  if (Chosen == Found.end())
    Chosen = Found.begin();
  Machine = Chosen->second;
  MachineFile = Chosen->first->file;
  for (const auto &[Section, Own] : Found) {
    checkAgrees(Own, Section->file);
    DescribedFiles.insert(Section->file);
  }
  erase_if(ctx.inputSections, [&](const InputSectionBase *Section) {
    return Section->name == Description::SectionName &&
           Section != Chosen->first;
  });
}

void r0::checkDefaultCode() {
  if (!Machine.leavesOutAnything())
    return;
  for (InputSectionBase *Section : ctx.inputSections) {
    if (!Section->isLive() || !(Section->flags & ELF::SHF_EXECINSTR) ||
        !Section->content().data() || isDescribed(Section->file))
      continue;
    ArrayRef<uint8_t> Bytes = Section->content();
    for (size_t At = 0; At + 4 <= Bytes.size(); At += 4) {
      MCInst Inst;
      uint32_t Word = support::endian::read32le(&Bytes[At]);
      if (!R0::decodeInstruction(Word, Inst))
        continue;
      if (std::optional<std::string> Missing = R0::findMissing(Machine, Inst)) {
        error(Section->getLocation(At) + ": cannot link '" +
              R0::disassemble(Word, At) + "': " + nameMachine() + " has no " +
              *Missing);
        break;
      }
    }
  }
}
