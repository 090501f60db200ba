//===- FastPath.cpp - Runs the ordinary instructions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Threaded code: each instruction has a small handler, which ends by jumping to
// that of the next. Whatever changes at each step is an argument, and so stays
// in the host's registers. The jumps are most of the cost, so two common
// instructions in a row share a handler.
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

static constexpr uint64_t OneLoad = 1, OneStore = 1 << 16;

// Handler 0 leaves the fast path. Then comes one for each of R0's own opcodes,
// and then one for each pair of the common ones.
static constexpr unsigned OpcodeBias = TargetOpcode::GENERIC_OP_END;
static constexpr unsigned FirstPair = R0::INSTRUCTION_LIST_END - OpcodeBias;
static constexpr std::array Common = {
    R0::ADD, R0::ADDI, R0::SUB,  R0::AND,  R0::ANDI,   R0::OR,    R0::XOR,
    R0::LUI, R0::SLLI, R0::SRLI, R0::LOAD, R0::LOADBU, R0::STORE, R0::STOREB,
    R0::BEQ, R0::BNE,  R0::BLT,  R0::BGE,  R0::BLTU,   R0::BGEU};

namespace {

struct FastCore {
  uint32_t *Regs;
  const FastPath &State;
  uint8_t *Base;
  const Op *I;
  uint64_t Accesses;
  const Op *Next = I + 1;
  bool HasJumped = false;

  template <typename T> bool load(uint32_t Address, uint32_t &Result) {
    if (LLVM_UNLIKELY(
            !(Memory::isPlain<Access::Load, sizeof(T)>(Base, Address))))
      return false;
    Result = support::endian::read<T, endianness::little>(Base + Address);
    Accesses += OneLoad;
    return true;
  }

  template <typename T> bool store(uint32_t Address, uint32_t Value) {
    if (LLVM_UNLIKELY(
            !(Memory::isPlain<Access::Store, sizeof(T)>(Base, Address))))
      return false;
    support::endian::write<T, endianness::little>(Base + Address, Value);
    Accesses += OneStore;
    return true;
  }

  bool branchIf(bool Condition) {
    if (Condition) {
      // As a conditional move, this would hold up all that follows.
      asm volatile("");
      Next = I + I->Imm;
      HasJumped = true;
    }
    return true;
  }

  bool jump(uint32_t Address) {
    Next = &State.getOp(Address);
    HasJumped = true;
    return Address % 4 == 0;
  }

  template <typename Function> bool withMachine(Function) { return false; }
};

} // namespace

struct FastPath::Handlers {
  static void leave(const Op *I, FastPath &State, uint8_t *, Tally Counts) {
    State.PC = (I - &State.getOp(0)) * 4;
    State.FinalTally = Counts;
  }

  static void dispatch(const Op *I, FastPath &State, uint8_t *Base,
                       Tally Counts) {
    MUST_TAIL return State.Table[I->Handler](I, State, Base, Counts);
  }

  /// Executes \p I, and continues with \p Then unless it jumps.
  template <unsigned Opcode, bool IsCounted, Handler Then = dispatch>
  [[gnu::aligned(64)]] LLVM_ATTRIBUTE_ALWAYS_INLINE static void
  handle(const Op *I, FastPath &State, uint8_t *Base, Tally Counts) {
    FastCore Core = {State.Regs, State, Base, I, Counts.Accesses};
    if (LLVM_UNLIKELY(!execute(Core, Opcode, *I)))
      MUST_TAIL return leave(I, State, Base, Counts);
    if (IsCounted)
      ++State.Executions[I->Address / 4];
    Counts = {Counts.Budget - 1, Core.Accesses};
    if (LLVM_UNLIKELY(Counts.Budget == 0))
      MUST_TAIL return leave(Core.Next, State, Base, Counts);
    if (Core.HasJumped)
      MUST_TAIL return dispatch(Core.Next, State, Base, Counts);
    MUST_TAIL return Then(Core.Next, State, Base, Counts);
  }

  template <bool IsCounted, size_t Number> static constexpr Handler get() {
    if constexpr (Number == 0) {
      return leave;
    } else if constexpr (Number < FirstPair) {
      return handle<OpcodeBias + Number, IsCounted>;
    } else {
      constexpr unsigned First = Common[(Number - FirstPair) / Common.size()],
                         Second = Common[(Number - FirstPair) % Common.size()];
      // Counting pairs is not worth as many handlers again.
      if constexpr (IsCounted)
        return handle<First, true>;
      else
        return handle<First, false, handle<Second, false>>;
    }
  }

  template <bool IsCounted, size_t... Number>
  static decltype(Table) makeTable(std::index_sequence<Number...>) {
    return {get<IsCounted, Number>()...};
  }

  template <bool IsCounted> static auto makeTable() {
    constexpr size_t Count = FirstPair + Common.size() * Common.size();
    return makeTable<IsCounted>(std::make_index_sequence<Count>());
  }
};

FastPath::FastPath() : Table(Handlers::makeTable<false>()) {}

void FastPath::countExecutions(uint64_t *Executions) {
  this->Executions = Executions;
  Table = Handlers::makeTable<true>();
}

/// Gives \p First a handler that runs \p Second too, if there is one. Second
/// keeps its own, for a jump that lands on it.
static void pairUp(Op &First, const Op &Second) {
  size_t Row = find(Common, First.Opcode) - Common.begin();
  size_t Column = find(Common, Second.Opcode) - Common.begin();
  if (First.Handler && Second.Handler && std::max(Row, Column) < Common.size())
    First.Handler = FirstPair + Row * Common.size() + Column;
}

void FastPath::assignHandler(uint32_t Address) {
  Op &I = getOp(Address);
  I.Handler = I.Opcode - OpcodeBias;
  pairUp(getOp(Address - 4), I);
  pairUp(I, getOp(Address + 4));
}

bool FastPath::run(uint32_t Budget, uint8_t *Base, Statistics &Counts) {
  const Op &I = getOp(PC);
  Table[I.Handler](&I, *this, Base, {Budget, /*Accesses=*/0});
  Counts.Instructions += Budget - FinalTally.Budget;
  Counts.Loads += uint16_t(FinalTally.Accesses / OneLoad);
  Counts.Stores += uint16_t(FinalTally.Accesses / OneStore);
  return FinalTally.Budget == 0;
}
