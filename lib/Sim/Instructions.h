//===- Instructions.h - What each instruction does --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One case for each instruction serves two cores. The fast core (FastPath.cpp)
// compiles each case into a handler of its own, and gives up on anything
// unusual. The careful core (Machine.cpp) then runs the same case with every
// check. A core provides:
//
//   Regs, Control              the registers
//   load<T>(Address, Result)   and store<T>(Address, Value)
//   branchIf(Condition)        to the instruction's label
//   jump(Address)
//   getOperation(Index)        of the description
//   withMachine(Function)      for all else; it gets the Machine, and returns
//                              an Error
//
// Each returns false if the instruction did not complete, and a case must
// change no register before that can happen.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_INSTRUCTIONS_H
#define R0_LIB_SIM_INSTRUCTIONS_H

#include "MCTargetDesc/R0MCTargetDesc.h"
#include "Op.h"
#include "Trap.h"
#include "r0/Evaluate.h"

namespace r0::sim {

template <typename Core>
LLVM_ATTRIBUTE_ALWAYS_INLINE bool execute(Core &CPU, unsigned Opcode,
                                          const Op &I) {
  namespace R0 = llvm::R0;
  uint32_t &A = CPU.Regs[I.Regs[0]];
  const uint32_t B = CPU.Regs[I.Regs[1]], C = CPU.Regs[I.Regs[2]], Imm = I.Imm;

  // Widened, so that neither a product nor INT_MIN / -1 overflows.
  auto Signed = [](uint32_t Value) -> int64_t { return int32_t(Value); };
  auto Set = [&](uint32_t Value) {
    A = Value;
    return true;
  };
  auto DivideByZero = [&] {
    return CPU.withMachine([](auto &) {
      return makeTrap(R0CauseDivisionByZero, 0, "division by zero");
    });
  };
  auto Illegal = [&] {
    return CPU.withMachine([](auto &M) { return M.refuseInstruction(); });
  };
  auto JumpAndLink = [&](bool Jumped, uint32_t &Link) {
    if (Jumped)
      Link = I.Address + 4;
    return Jumped;
  };

  // clang-format off
  switch (Opcode) {
  case R0::ADD:    return Set(B + C);
  case R0::SUB:    return Set(B - C);
  case R0::MUL:    return Set(B * C);
  case R0::MULH:   return Set(Signed(B) * Signed(C) >> 32);
  case R0::MULHU:  return Set(uint64_t(B) * C >> 32);
  case R0::DIV:    return C ? Set(Signed(B) / Signed(C)) : DivideByZero();
  case R0::REM:    return C ? Set(Signed(B) % Signed(C)) : DivideByZero();
  case R0::DIVU:   return C ? Set(B / C) : DivideByZero();
  case R0::REMU:   return C ? Set(B % C) : DivideByZero();
  case R0::AND:    return Set(B & C);
  case R0::OR:     return Set(B | C);
  case R0::XOR:    return Set(B ^ C);
  case R0::NOR:    return Set(~(B | C));
  case R0::SLL:    return Set(B << C % 32);
  case R0::SRL:    return Set(B >> C % 32);
  case R0::SRA:    return Set(Signed(B) >> C % 32);
  case R0::SEQ:    return Set(B == C);
  case R0::SNE:    return Set(B != C);
  case R0::SLT:    return Set(Signed(B) < Signed(C));
  case R0::SGE:    return Set(Signed(B) >= Signed(C));
  case R0::SLTU:   return Set(B < C);
  case R0::SGEU:   return Set(B >= C);

  case R0::ADDI:   return Set(B + Imm);
  case R0::SUBI:   return Set(B - Imm);
  case R0::ANDI:   return Set(B & Imm);
  case R0::ORI:    return Set(B | Imm);
  case R0::XORI:   return Set(B ^ Imm);
  case R0::ANDNI:  return Set(B & ~Imm);
  case R0::LUI:    return Set(Imm << 16);
  case R0::SLLI:   return Set(B << Imm);
  case R0::SRLI:   return Set(B >> Imm);
  case R0::SRAI:   return Set(Signed(B) >> Imm);
  case R0::SEQI:   return Set(B == Imm);
  case R0::SNEI:   return Set(B != Imm);
  case R0::SLTI:   return Set(Signed(B) < Signed(Imm));
  case R0::SLTIU:  return Set(B < Imm);

  case R0::LOAD:   return CPU.template load<uint32_t>(B + Imm, A);
  case R0::LOADH:  return CPU.template load<int16_t>(B + Imm, A);
  case R0::LOADHU: return CPU.template load<uint16_t>(B + Imm, A);
  case R0::LOADB:  return CPU.template load<int8_t>(B + Imm, A);
  case R0::LOADBU: return CPU.template load<uint8_t>(B + Imm, A);
  case R0::STORE:  return CPU.template store<uint32_t>(B + Imm, A);
  case R0::STOREH: return CPU.template store<uint16_t>(B + Imm, A);
  case R0::STOREB: return CPU.template store<uint8_t>(B + Imm, A);

  case R0::BEQ:    return CPU.branchIf(A == B);
  case R0::BNE:    return CPU.branchIf(A != B);
  case R0::BLT:    return CPU.branchIf(Signed(A) < Signed(B));
  case R0::BGE:    return CPU.branchIf(Signed(A) >= Signed(B));
  case R0::BLTU:   return CPU.branchIf(A < B);
  case R0::BGEU:   return CPU.branchIf(A >= B);
  case R0::JUMP:   return CPU.branchIf(true);
  case R0::CALL:   return JumpAndLink(CPU.branchIf(true), CPU.Regs[RA]);
  case R0::JALR:   return JumpAndLink(CPU.jump(B + Imm), A);
    // clang-format on

  case R0::MOVEM: {
    uint32_t Word;
    return CPU.template load<uint32_t>(B, Word) &&
           CPU.template store<uint32_t>(A, Word);
  }
  case R0::DESCRIBED: {
    Op::Described Which = I.getDescribed();
    const uint32_t Leaves[] = {I.Regs[0] == Discard ? 0 : A,
                               B,
                               C,
                               CPU.Regs[I.Regs[3]],
                               uint32_t(int16_t(Which.Immediate)),
                               Which.Immediate};
    if (const auto &Behaviour = CPU.getOperation(Which.Index).Behaviour)
      return evaluate(*Behaviour, Leaves, CPU, A);
    return CPU.withMachine([&](auto &M) {
      return M.Externals.call(Which.Index, Leaves).moveInto(A);
    });
  }
  case R0::RDCYCLE:
    return CPU.withMachine([&](auto &M) {
      A = llvm::Lo_32(M.Counts.getCycles());
      CPU.Regs[I.Regs[1]] = llvm::Hi_32(M.Counts.getCycles());
      return llvm::Error::success();
    });
  case R0::HOSTCALL:
    return CPU.withMachine([&](auto &M) { return M.callHost(Imm); });
  case R0::TRAP:
    return CPU.withMachine([&](auto &M) { return M.trap(Imm); });

  case R0::RDCTL:
    return Imm < R0ControlCount ? Set(CPU.Control[Imm]) : Illegal();
  case R0::SWAPCTL:
    if (Imm >= R0ControlCount)
      return Illegal();
    return CPU.withMachine([&](auto &M) {
      A = M.swapControl(R0Control(Imm), B);
      return llvm::Error::success();
    });
  case R0::RETT:
    return CPU.jump(CPU.Control[R0ControlReturn]) &&
           CPU.withMachine([](auto &M) { return M.leaveHandler(); });
  case R0::WFI:
    return CPU.withMachine([](auto &M) {
      M.CPU.IsAsleep = true;
      return llvm::Error::success();
    });

  case R0::SREQ:
    return CPU.withMachine([&](auto &M) {
      return M.SRegs.request(A, Imm, {B, C, CPU.Regs[I.Regs[3]]});
    });
  case R0::SWAIT:
    return CPU.withMachine(
        [&](auto &M) { return M.SRegs.wait(B + Imm).moveInto(A); });
  case R0::SPOLL:
    return CPU.withMachine(
        [&](auto &M) { return M.SRegs.poll(B + Imm).moveInto(A); });
  case R0::SCLEAR:
    return CPU.withMachine([&](auto &M) { return M.SRegs.clear(A + Imm); });

  default:
    return CPU.withMachine([](auto &) {
      return makeError("the simulator has no case for this instruction");
    });
  }
}

} // namespace r0::sim

#endif // R0_LIB_SIM_INSTRUCTIONS_H
