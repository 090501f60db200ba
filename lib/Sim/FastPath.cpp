//===- FastPath.cpp - Runs the ordinary instructions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Threaded code: each instruction has a small handler, which ends by jumping to
// that of the next. Whatever changes at each step is an argument, and so stays
// in the host's registers.
//
//===----------------------------------------------------------------------===//

#include "FastPath.h"
#include "Instructions.h"
#include "llvm/CodeGen/TargetOpcodes.h"

using namespace llvm;
using namespace r0::sim;

#if __has_cpp_attribute(clang::musttail)
#define MUST_TAIL [[clang::musttail]]
#else
#define MUST_TAIL
#endif

// The tally holds three counts of 16 bits: loads, stores, and the instructions
// left in the budget, less one. The last is on top, to borrow from the sign.
static constexpr uint64_t OneLoad = 1, OneStore = 1 << 16;
static constexpr uint64_t OneInstruction = uint64_t(1) << 32;

// Handler 0 leaves the fast path, and the others follow R0's own opcodes.
static constexpr unsigned OpcodeBias = TargetOpcode::GENERIC_OP_END;
static constexpr unsigned NumHandlers = R0::INSTRUCTION_LIST_END - OpcodeBias;

namespace {

struct FastCore {
  uint32_t *Regs;
  const FastPath &State;
  uint8_t *Base;
  const Op *I;
  uint64_t Tally;
  const Op *Next = I + 1;

  template <typename T> bool load(uint32_t Address, uint32_t &Result) {
    if (LLVM_UNLIKELY(
            !(Memory::isPlain<Access::Load, sizeof(T)>(Base, Address))))
      return false;
    Result = support::endian::read<T, endianness::little>(Base + Address);
    Tally += OneLoad;
    return true;
  }

  template <typename T> bool store(uint32_t Address, uint32_t Value) {
    if (LLVM_UNLIKELY(
            !(Memory::isPlain<Access::Store, sizeof(T)>(Base, Address))))
      return false;
    support::endian::write<T, endianness::little>(Base + Address, Value);
    Tally += OneStore;
    return true;
  }

  bool branchIf(bool Condition) {
    if (Condition) {
      // As a conditional move, this would hold up all that follows.
      asm volatile("");
      Next = I + I->Imm;
    }
    return true;
  }

  bool jump(uint32_t Address) {
    Next = &State.getOp(Address);
    return Address % 4 == 0;
  }

  template <typename Function> bool withMachine(Function) { return false; }
};

} // namespace

struct r0::sim::Handlers {
  static void leave(const Op *I, FastPath &State, uint8_t *, uint64_t Tally) {
    State.PC = (I - &State.getOp(0)) * 4;
    State.FinalTally = Tally;
  }

  template <unsigned Opcode, bool IsCounted>
  static void handle(const Op *I, FastPath &State, uint8_t *Base,
                     uint64_t Tally) {
    FastCore Core = {State.Regs, State, Base, I, Tally};
    if (LLVM_UNLIKELY(!execute(Core, Opcode, *I)))
      MUST_TAIL return leave(I, State, Base, Tally);
    if (IsCounted)
      ++State.Executions[I->Address / 4];
    Tally = Core.Tally - OneInstruction;
    if (LLVM_UNLIKELY(int64_t(Tally) < 0))
      MUST_TAIL return leave(Core.Next, State, Base, Tally);
    MUST_TAIL return State.Table[Core.Next->Handler](Core.Next, State, Base,
                                                     Tally);
  }

  template <bool IsCounted, size_t... Index>
  static decltype(FastPath::Table) makeTable(std::index_sequence<Index...>) {
    return {leave, handle<OpcodeBias + 1 + Index, IsCounted>...};
  }

  template <bool IsCounted> static auto makeTable() {
    return makeTable<IsCounted>(std::make_index_sequence<NumHandlers - 1>());
  }
};

FastPath::FastPath() : Table(Handlers::makeTable<false>()) {}

void FastPath::countExecutions(uint64_t *Executions) {
  this->Executions = Executions;
  Table = Handlers::makeTable<true>();
}

void FastPath::assignHandler(Op &I) { I.Handler = I.Opcode - OpcodeBias; }

bool FastPath::run(uint32_t Budget, uint8_t *Base, Statistics &Counts) {
  const Op &I = getOp(PC);
  Table[I.Handler](&I, *this, Base, (Budget - 1) * OneInstruction);
  uint32_t Left = Hi_32(FinalTally) + 1;
  Counts.Instructions += Budget - Left;
  Counts.Loads += uint16_t(FinalTally / OneLoad);
  Counts.Stores += uint16_t(FinalTally / OneStore);
  return Left == 0;
}
