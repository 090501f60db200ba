//===- R0BranchAnalysis.cpp - Reads and rewrites branches -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0Immediates.h"
#include "MCTargetDesc/R0Machine.h"
#include "R0InstrInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;

static bool isDirectBranch(const MachineInstr &MI) {
  return MI.getOpcode() == R0::JUMP || MI.isConditionalBranch();
}

MachineBasicBlock *
R0InstrInfo::getBranchDestBlock(const MachineInstr &MI) const {
  return MI.getOperand(MI.getNumExplicitOperands() - 1).getMBB();
}

bool R0InstrInfo::analyzeBranch(MachineBasicBlock &MBB,
                                MachineBasicBlock *&Taken,
                                MachineBasicBlock *&NotTaken,
                                SmallVectorImpl<MachineOperand> &Condition,
                                bool AllowModify) const {
  Taken = NotTaken = nullptr;
  Condition.clear();
  bool HasJumped = false;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators())) {
    if (MI.isDebugInstr())
      continue;
    if (HasJumped && AllowModify) {
      MI.eraseFromParent();
      continue;
    }
    if (HasJumped || !isDirectBranch(MI))
      return true;

    if (MI.getOpcode() == R0::JUMP) {
      (Taken ? NotTaken : Taken) = getBranchDestBlock(MI);
      HasJumped = true;
    } else if (Taken) {
      return true;
    } else {
      Taken = getBranchDestBlock(MI);
      Condition.append({MachineOperand::CreateImm(MI.getOpcode()),
                        MI.getOperand(0), MI.getOperand(1)});
    }
  }
  return false;
}

unsigned R0InstrInfo::removeBranch(MachineBasicBlock &MBB,
                                   int *BytesRemoved) const {
  unsigned Count = 0;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators())) {
    if (isDirectBranch(MI)) {
      MI.eraseFromParent();
      ++Count;
    }
  }
  if (BytesRemoved)
    *BytesRemoved = Count * R0::InstructionSize;
  return Count;
}

unsigned R0InstrInfo::insertBranch(MachineBasicBlock &MBB,
                                   MachineBasicBlock *Taken,
                                   MachineBasicBlock *NotTaken,
                                   ArrayRef<MachineOperand> Condition,
                                   const DebugLoc &DL, int *BytesAdded) const {
  if (Condition.empty())
    BuildMI(&MBB, DL, get(R0::JUMP)).addMBB(Taken);
  else
    BuildMI(&MBB, DL, get(Condition[0].getImm()))
        .add(Condition.drop_front())
        .addMBB(Taken);
  if (NotTaken)
    BuildMI(&MBB, DL, get(R0::JUMP)).addMBB(NotTaken);

  unsigned Count = NotTaken ? 2 : 1;
  if (BytesAdded)
    *BytesAdded = Count * R0::InstructionSize;
  return Count;
}

bool R0InstrInfo::reverseBranchCondition(
    SmallVectorImpl<MachineOperand> &Condition) const {
  static constexpr std::pair<unsigned, unsigned> Opposites[] = {
      {R0::BEQ, R0::BNE}, {R0::BLT, R0::BGE}, {R0::BLTU, R0::BGEU}};
  unsigned Opcode = Condition[0].getImm();
  for (auto [One, Other] : Opposites) {
    if (Opcode == One || Opcode == Other) {
      Condition[0].setImm(Opcode == One ? Other : One);
      return false;
    }
  }
  return true;
}

/// The most bytes that one statement of assembly can take, if it shows that.
static std::optional<uint64_t> boundStatement(StringRef Text) {
  auto TakeWord = [&] {
    Text = Text.ltrim();
    StringRef Word = Text.take_while(
        [](char C) { return isAlnum(C) || C == '_' || C == '.'; });
    Text = Text.drop_front(Word.size());
    return Word;
  };
  StringRef Word = TakeWord();
  while (Text.consume_front(":"))
    Word = TakeWord();

  if (Word.empty() && (Text.empty() || Text.starts_with("#")))
    return 0;
  // `li` is two words.
  if (R0::isMnemonic(Word) || Word == ".insn")
    return 2 * R0::InstructionSize;
  if (is_contained({".byte", ".half", ".word"}, Word))
    return (Text.count(',') + 1) * R0::InstructionSize;
  uint32_t Bytes;
  if (Word == ".space" && !Text.trim().getAsInteger(0, Bytes))
    return Bytes;
  return std::nullopt;
}

unsigned R0InstrInfo::getInstSizeInBytes(const MachineInstr &MI) const {
  if (!MI.isInlineAsm())
    return MI.getDesc().getSize();

  // A macro, or a directive such as .rept or .incbin, can have any size. So it
  // counts as more than a branch can cross, at the cost of a jump.
  constexpr uint64_t BeyondReach =
      -R0::getImmediateField(R0::OPERAND_LABEL16).getMin() +
      R0::InstructionSize;
  SmallVector<StringRef> Statements;
  SplitString(MI.getOperand(0).getSymbolName(), Statements, "\n\r;");
  uint64_t Size = 0;
  for (StringRef Statement : Statements)
    Size = std::min(Size + boundStatement(Statement).value_or(BeyondReach),
                    BeyondReach);
  return Size;
}

bool R0InstrInfo::isBranchOffsetInRange(unsigned Opcode, int64_t Offset) const {
  // Nothing reaches further than a jump. The assembler, which knows the true
  // distance, reports one that falls short.
  return Opcode == R0::JUMP ||
         R0::getImmediateField(R0::OPERAND_LABEL16)
             .fits(Offset & -int64_t(R0::InstructionSize));
}

/// A copy of a block saves a jump, and its penalty too.
unsigned R0InstrInfo::getTailDuplicateSize(CodeGenOptLevel Level) const {
  return TargetInstrInfo::getTailDuplicateSize(Level) +
         2 * std::min<unsigned>(R0::getMachine().TakenBranchPenalty, 2);
}
