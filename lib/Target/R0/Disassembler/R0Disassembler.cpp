//===- R0Disassembler.cpp - The disassembler ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0Machine.h"
#include "R0Decoder.h"
#include "TargetInfo/R0TargetInfo.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace {

class R0Disassembler final : public MCDisassembler {
public:
  using MCDisassembler::MCDisassembler;

  DecodeStatus getInstruction(MCInst &Inst, uint64_t &Size,
                              ArrayRef<uint8_t> Bytes, uint64_t,
                              raw_ostream &) const override {
    Size = std::min<uint64_t>(Bytes.size(), R0::InstructionSize);
    if (Size < R0::InstructionSize)
      return Fail;
    uint32_t Word = support::endian::read32le(Bytes.data());
    return R0::decodeInstruction(Word, Inst, R0::getMachine()) ? Success : Fail;
  }
};

} // namespace

void LLVMInitializeR0Disassembler() {
  TargetRegistry::RegisterMCDisassembler(
      getTheR0Target(),
      [](const Target &, const MCSubtargetInfo &STI, MCContext &Ctx)
          -> MCDisassembler * { return new R0Disassembler(STI, Ctx); });
}
