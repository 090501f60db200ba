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
#include "Memory.h"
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
// one for each pair of the common ones, and one for each way to move a guarded
// stack.
static constexpr unsigned OpcodeBias = TargetOpcode::GENERIC_OP_END;
static constexpr unsigned FirstPair = R0::INSTRUCTION_LIST_END - OpcodeBias;
static constexpr std::array Common = {
    R0::ADD, R0::ADDI, R0::SUB,  R0::AND,  R0::ANDI,   R0::OR,    R0::XOR,
    R0::LUI, R0::SLLI, R0::SRLI, R0::LOAD, R0::LOADBU, R0::STORE, R0::STOREB,
    R0::BEQ, R0::BNE,  R0::BLT,  R0::BGE,  R0::BLTU,   R0::BGEU};
static constexpr std::array StackMoves = {R0::ADDI, R0::SUBI};
static constexpr unsigned FirstStackMove =
    FirstPair + Common.size() * Common.size();

struct FastPath::Handlers {
  struct Core {
    uint32_t *Regs;
    const uint32_t *Control;
    const FastPath &Self;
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
      Next = Self.Ops + Address / 4;
      HasJumped = true;
      return Address % 4 == 0 && Self.hasEntry(Address);
    }

    const r0::Operation &getOperation(unsigned Index) const {
      return Self.Operations[Index];
    }
    template <typename Function> bool withMachine(Function) { return false; }
  };

  static void leave(const Op *I, FastPath &Self, uint8_t *, Tally Counts) {
    Self.CPU.PC = (I - Self.Ops) * 4;
    Self.FinalTally = Counts;
  }

  static void dispatch(const Op *I, FastPath &Self, uint8_t *Base,
                       Tally Counts) {
    MUST_TAIL return Self.Table[I->Handler](I, Self, Base, Counts);
  }

  /// Executes \p I, and continues with \p Then unless it jumps.
  template <unsigned Opcode, bool IsCounted, Handler Then = dispatch>
  [[gnu::aligned(64)]] LLVM_ATTRIBUTE_ALWAYS_INLINE static void
  handle(const Op *I, FastPath &Self, uint8_t *Base, Tally Counts) {
    Core Fast = {Self.CPU.Regs,  Self.CPU.Control, Self, Base, I,
                 Counts.Accesses};
    if (LLVM_UNLIKELY(!execute(Fast, Opcode, *I)))
      MUST_TAIL return leave(I, Self, Base, Counts);
    if (IsCounted)
      ++Self.getExecutions(I->Address);
    Counts = {Counts.Budget - 1, Fast.Accesses};
    if (LLVM_UNLIKELY(Counts.Budget == 0))
      MUST_TAIL return leave(Fast.Next, Self, Base, Counts);
    if (Fast.HasJumped)
      MUST_TAIL return dispatch(Fast.Next, Self, Base, Counts);
    MUST_TAIL return Then(Fast.Next, Self, Base, Counts);
  }

  static uint32_t getNewStack(unsigned Opcode, const Op &I, const State &CPU) {
    return CPU.Regs[I.Regs[1]] + (Opcode == R0::ADDI ? I.Imm : -I.Imm);
  }

  template <unsigned Opcode, bool IsCounted>
  static void moveStack(const Op *I, FastPath &Self, uint8_t *Base,
                        Tally Counts) {
    if (getNewStack(Opcode, *I, Self.CPU) <
        Self.CPU.Control[R0ControlStackLimit])
      MUST_TAIL return leave(I, Self, Base, Counts);
    MUST_TAIL return handle<Opcode, IsCounted>(I, Self, Base, Counts);
  }

  template <bool IsCounted, size_t Number> static constexpr Handler get() {
    if constexpr (Number == 0) {
      return leave;
    } else if constexpr (Number < FirstPair) {
      return handle<OpcodeBias + Number, IsCounted>;
    } else if constexpr (Number >= FirstStackMove) {
      return moveStack<StackMoves[Number - FirstStackMove], IsCounted>;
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
    constexpr size_t Count = FirstStackMove + StackMoves.size();
    return makeTable<IsCounted>(std::make_index_sequence<Count>());
  }
};

FastPath::FastPath(const Description &Machine)
    : Operations(Machine.Operations.data()),
      Table(Handlers::makeTable<false>()) {}

void FastPath::countExecutions() {
  assert(!Ops && "the regions that are mapped have no counts");
  IsCounting = true;
  Table = Handlers::makeTable<true>();
}

void FastPath::guardStack() {
  if (!std::exchange(GuardsStack, true))
    forgetAll();
}

std::vector<Range> FastPath::getRegions() const {
  std::vector<Range> Regions;
  for (auto [Number, Mapped] : enumerate(IsMapped))
    if (Mapped)
      Regions.push_back(Range::ofSize(Number * RegionSize, RegionSize));
  return Regions;
}

Error FastPath::mapEntry(uint32_t Address) {
  if (hasEntry(Address))
    return Error::success();
  auto Commit = [&](SparseBlock &Block, uint64_t EntrySize) {
    uint64_t Size = RegionSize / 4 * EntrySize;
    return Block.commit(Range::ofSize(Address / RegionSize * Size, Size));
  };
  if (Error E = Commit(Code, sizeof(Op)))
    return E;
  if (IsCounting)
    if (Error E = Commit(Executions, sizeof(uint64_t)))
      return E;
  Ops = Code.as<Op>();
  IsMapped[Address / RegionSize] = true;
  return Error::success();
}

/// Gives \p First a handler that runs \p Second too, if there is one. Second
/// keeps its own, for a jump that lands on it.
static void pairUp(Op &First, const Op &Second) {
  auto Position = [](const Op &I) -> size_t {
    return I.Handler && I.Handler < FirstStackMove
               ? find(Common, I.Opcode) - Common.begin()
               : Common.size();
  };
  size_t Row = Position(First), Column = Position(Second);
  if (std::max(Row, Column) < Common.size())
    First.Handler = FirstPair + Row * Common.size() + Column;
}

Error FastPath::add(const Op &New, bool IsOrdinary) {
  uint32_t Address = New.Address;
  for (uint32_t Near : {Address - 4, Address, Address + 4,
                        New.hasLabel() ? New.getTarget() : Address})
    if (Error E = mapEntry(Near))
      return E;
  Op &I = getOp(Address) = New;
  if (!IsOrdinary)
    return Error::success();

  if (!GuardsStack || !I.writes(SP))
    I.Handler = I.Opcode - OpcodeBias;
  else if (const auto *Move = llvm::find(StackMoves, I.Opcode);
           Move != StackMoves.end())
    I.Handler = FirstStackMove + (Move - StackMoves.begin());
  pairUp(getOp(Address - 4), I);
  pairUp(I, getOp(Address + 4));
  return Error::success();
}

void FastPath::forget(Range Bytes) {
  for (uint64_t At = alignDown(Bytes.Begin, 4); At < Bytes.End; At += 4) {
    if (!find(At))
      continue;
    getOp(At) = {};
    Op &Before = getOp(At - 4);
    if (Before.Handler >= FirstPair && Before.Handler < FirstStackMove)
      Before.Handler = Before.Opcode - OpcodeBias;
  }
}

bool FastPath::run(uint32_t Budget, uint8_t *Base, Statistics &Counts) {
  if (CPU.PC % 4 || !hasEntry(CPU.PC))
    return false;
  const Op &I = getOp(CPU.PC);
  Table[I.Handler](&I, *this, Base, {Budget, /*Accesses=*/0});
  Counts.Instructions += Budget - FinalTally.Budget;
  Counts.Loads += uint16_t(FinalTally.Accesses / OneLoad);
  Counts.Stores += uint16_t(FinalTally.Accesses / OneStore);
  return FinalTally.Budget == 0;
}

bool FastPath::runTimed(uint32_t Budget, uint8_t *Base, Monitor &Counts,
                        Scoreboard &Timing) {
  if (CPU.PC % 4 || !hasEntry(CPU.PC))
    return false;
  const Op *I = &getOp(CPU.PC);
  for (uint64_t End = Counts.getCycles() + Budget; Counts.getCycles() < End;) {
    if (!I->Handler || (I->Handler >= FirstStackMove &&
                        Handlers::getNewStack(I->Opcode, *I, CPU) <
                            CPU.Control[R0ControlStackLimit]))
      return false;
    Timing.wait(*I, Counts);
    Handlers::Core Fast = {CPU.Regs, CPU.Control, *this,
                           Base,     I,           /*Accesses=*/0};
    if (!execute(Fast, I->Opcode, *I))
      return false;
    Timing.complete(*I, Fast.HasJumped, Counts);
    ++Counts.Instructions;
    Counts.Loads += uint16_t(Fast.Accesses / OneLoad);
    Counts.Stores += Fast.Accesses / OneStore;
    if (IsCounting)
      ++getExecutions(I->Address);
    I = Fast.Next;
    CPU.PC = (I - Ops) * 4;
  }
  return true;
}
