//===- DebugInfo.cpp - Source lines and unwinding -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DebugInfo.h"
#include "Memory.h"
#include "Op.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/DebugInfo/DWARF/DWARFDebugFrame.h"

using namespace llvm;
using namespace llvm::dwarf;
using namespace r0::sim;

using PathKind = DILineInfoSpecifier::FileLineInfoKind;

DebugInfo::DebugInfo(const Executable &Program) : Program(Program) {
  if (const auto *Object = Program.getObject())
    Context = DWARFContext::create(
        *Object, DWARFContext::ProcessDebugRelocations::Ignore,
        /*L=*/nullptr, /*DWPName=*/"", consumeError, consumeError);
  else
    Context = DWARFContext::create(StringMap<std::unique_ptr<MemoryBuffer>>(),
                                   /*AddrSize=*/4);
}

DebugInfo::~DebugInfo() = default;

DILineInfo DebugInfo::getLine(uint32_t Address) const {
  return Context->getLineInfoForAddress({Address},
                                        {PathKind::AbsoluteFilePath});
}

DIInliningInfo DebugInfo::getInlinedLines(uint32_t Address) const {
  return Context->getInliningInfoForAddress(
      {Address}, {PathKind::AbsoluteFilePath, DINameKind::LinkageName});
}

const FDE *DebugInfo::findFDE(uint32_t Address) const {
  for (auto Read : {&DWARFContext::getDebugFrame, &DWARFContext::getEHFrame}) {
    auto Section = expectedToStdOptional(std::invoke(Read, *Context));
    if (!Section)
      continue;
    for (const FrameEntry &Entry : **Section) {
      // The linker leaves the entries of discarded functions at 0 or -1.
      const auto *F = dyn_cast<FDE>(&Entry);
      if (F && Program.isCode(F->getInitialLocation()) &&
          Range::ofSize(F->getInitialLocation(), F->getAddressRange())
              .contains(Address))
        return F;
    }
  }
  return nullptr;
}

/// Turns the registers of \p F into its caller's, by the rules of \p Row.
static bool applyRow(const UnwindRow &Row, Frame &F, const Memory &Mem) {
  const Frame Callee = F;
  auto Evaluate = [&](const UnwindLocation &Rule,
                      uint32_t CFA) -> std::optional<uint32_t> {
    if (Rule.getLocation() == UnwindLocation::RegPlusOffset &&
        Rule.getRegister() < Callee.Regs.size())
      return Callee.Regs[Rule.getRegister()] + Rule.getOffset();
    uint32_t Address = CFA + Rule.getOffset();
    if (Rule == UnwindLocation::createAtCFAPlusOffset(Rule.getOffset()) &&
        Mem.allows(Access::Load, Range::ofSize(Address, 4)))
      return support::endian::read32le(Mem.at(Address));
    return std::nullopt;
  };

  std::optional<uint32_t> CFA = Evaluate(Row.getCFAValue(), 0);
  if (!CFA)
    return false;
  F.Regs[SP] = *CFA;
  for (auto [Number, Value] : enumerate(F.Regs)) {
    auto Rule = Row.getRegisterLocations().getRegisterLocation(Number);
    if (Rule && Rule->getLocation() != UnwindLocation::Same)
      Value = Evaluate(*Rule, *CFA).value_or(0);
  }
  return true;
}

std::optional<Frame> DebugInfo::unwind(const Frame &Callee,
                                       const Memory &Mem) const {
  Frame Caller = Callee;
  Caller.WasStopped = false;
  if (const FDE *Entry = findFDE(Callee.PC)) {
    auto Table = expectedToStdOptional(UnwindTable::create(Entry));
    if (!Table)
      return std::nullopt;
    const UnwindRow *Row = nullptr;
    for (const UnwindRow &Each : *Table)
      if (Each.getAddress() <= Callee.PC)
        Row = &Each;
    if (!Row || !applyRow(*Row, Caller, Mem))
      return std::nullopt;
    Caller.WasStopped =
        Entry->getLinkedCIE() &&
        Entry->getLinkedCIE()->getReturnAddressRegister() == Frame::PCColumn;
  } else if (!Callee.WasStopped) {
    return std::nullopt;
  }

  // Only a leaf may have no frame, so any other step must climb the stack.
  Caller.PC =
      Caller.WasStopped ? Caller.Regs[Frame::PCColumn] : Caller.Regs[RA] - 4;
  if (!Program.isCode(Caller.PC) ||
      (!Callee.WasStopped && Caller.Regs[SP] <= Callee.Regs[SP]))
    return std::nullopt;
  return Caller;
}
