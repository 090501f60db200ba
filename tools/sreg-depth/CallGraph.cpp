//===- CallGraph.cpp - Who calls whom, holding how many SRegs -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The calls come from decoding the executable, so libraries and assembly count
// however they were built. The depths come from the compiler's records. Where
// either leaves doubt, the graph errs towards more calls and more depth.
//
//===----------------------------------------------------------------------===//

#include "CallGraph.h"
#include "Disassembler/R0Decoder.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "r0/ABI.h"
#include "r0/SRegContract.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Support/DataExtractor.h"

using namespace llvm;
using namespace llvm::object;
using namespace r0;
using namespace r0::sreg;
using support::endian::read32le;

namespace {

struct Code {
  unsigned Index = 0;
  /// From the function's start to the next one's.
  StringRef Bytes;
  /// As its symbol states it; assembly may state none.
  uint32_t Size = 0;
  bool HasRecord = false;
};

class Reader {
public:
  explicit Reader(const ELF32LEObjectFile &Program) : Program(Program) {}
  Expected<CallGraph> run();

private:
  Error readSymbols();
  Error readRecords(StringRef Bytes);
  void decode(uint32_t Start, const Code &Function);
  void takeAddress(uint32_t Address);
  std::pair<const uint32_t, Code> *findFunction(uint32_t Address);

  const ELF32LEObjectFile &Program;
  std::map<uint32_t, Code> Functions;
  CallGraph Graph;
};

} // namespace

std::pair<const uint32_t, Code> *Reader::findFunction(uint32_t Address) {
  auto Next = Functions.upper_bound(Address);
  if (Next == Functions.begin())
    return nullptr;
  auto &Found = *std::prev(Next);
  return Address - Found.first < Found.second.Bytes.size() ? &Found : nullptr;
}

Error Reader::readSymbols() {
  for (ELFSymbolRef Symbol : Program.symbols()) {
    if (Symbol.getELFType() != ELF::STT_FUNC &&
        Symbol.getBinding() == ELF::STB_LOCAL)
      continue;
    section_iterator Section = Program.section_end();
    StringRef Name, Bytes;
    uint64_t Address;
    if (Error E = Symbol.getSection().moveInto(Section))
      return E;
    if (Section == Program.section_end() || !Section->isText())
      continue;
    if (Error E = joinErrors(joinErrors(Symbol.getName().moveInto(Name),
                                        Symbol.getValue().moveInto(Address)),
                             Section->getContents().moveInto(Bytes)))
      return E;

    auto [Found, IsNew] = Functions.try_emplace(Address);
    Code &Function = Found->second;
    if (IsNew) {
      Function.Index = Graph.Nodes.size();
      Graph.Nodes.emplace_back();
    }
    // Prefer a function's name to that of a marker, such as a section's start.
    if (IsNew || Symbol.getSize() > Function.Size) {
      Function.Bytes = Bytes.substr(Address - Section->getAddress());
      Function.Size = Symbol.getSize();
      Graph.Nodes[Function.Index].Name = Name;
    }
    Graph.ByName.emplace(Name, Function.Index);
  }
  if (Functions.empty())
    return createStringError("it has no symbols; was it stripped?");

  for (auto [This, Next] : zip(Functions, drop_begin(Functions)))
    This.second.Bytes = This.second.Bytes.take_front(Next.first - This.first);
  Graph.Nodes.emplace_back();
  return Error::success();
}

Error Reader::readRecords(StringRef Bytes) {
  DataExtractor Words(Bytes, /*IsLittleEndian=*/true, /*AddressSize=*/4);
  DataExtractor::Cursor At(0);
  while (At && !Words.eof(At)) {
    uint32_t End = Words.getU32(At);
    auto *Found = findFunction(End - 1);
    // Code with no symbol left is a weak function that another has replaced.
    CallGraphNode Replaced;
    bool IsLive = Found && End - Found->first == Found->second.Size;
    CallGraphNode &Node = IsLive ? Graph.Nodes[Found->second.Index] : Replaced;
    if (IsLive)
      Found->second.HasRecord = true;

    Node.Peak = std::max(Node.Peak, Words.getU32(At));
    for (uint32_t Count = Words.getU32(At); At && Count; --Count) {
      uint32_t Address = Words.getU32(At), Depth = Words.getU32(At);
      auto *Callee = findFunction(Address);
      if (!Callee && Address != AnyCallee)
        continue;
      unsigned &Held =
          Node.Calls[Callee ? Callee->second.Index : Graph.getIndirect()];
      Held = std::max(Held, Depth);
    }
  }
  return At.takeError();
}

void Reader::takeAddress(uint32_t Address) {
  // Nothing calls the entry point, whose round address many a constant equals.
  if (auto Found = Functions.find(Address);
      Found != Functions.end() && Found->second.Index != Graph.Entry)
    Graph.Nodes.back().Calls.try_emplace(Found->second.Index, 0);
}

/// If \p Word is an addi that updates \p Register, what it adds.
static std::optional<int32_t> getIncrement(StringRef Word, unsigned Register) {
  MCInst Inst;
  if (Word.size() >= 4 && R0::decodeInstruction(read32le(Word.data()), Inst) &&
      Inst.getOpcode() == R0::ADDI && Inst.getOperand(0).getReg() == Register &&
      Inst.getOperand(1).getReg() == Register)
    return Inst.getOperand(2).getImm();
  return std::nullopt;
}

void Reader::decode(uint32_t Start, const Code &Function) {
  CallGraphNode &Node = Graph.Nodes[Function.Index];
  SmallSet<uint16_t, 8> Uppers;
  SmallSet<int16_t, 32> Lowers;
  Uppers.insert(0);

  for (uint32_t At = 0; At + 4 <= Function.Bytes.size(); At += 4) {
    MCInst Inst;
    if (!R0::decodeInstruction(read32le(Function.Bytes.data() + At), Inst))
      continue;
    const MCOperand &Last = *std::prev(Inst.end());
    switch (unsigned Opcode = Inst.getOpcode()) {
    case R0::LUI:
      if (std::optional<int32_t> Lower = getIncrement(
              Function.Bytes.substr(At + 4), Inst.getOperand(0).getReg()))
        takeAddress((Last.getImm() << 16) + *Lower);
      else
        Uppers.insert(Last.getImm());
      break;
    case R0::ADDI:
      if (!is_contained({R0::SP, R0::SSP}, Inst.getOperand(1).getReg()))
        Lowers.insert(Last.getImm());
      break;
    case R0::JALR:
      Lowers.insert(Last.getImm());
      // A record lists an indirect tail call, so any other jump is a switch's.
      if (Inst.getOperand(0).getReg() != R0::Zero ||
          (Inst.getOperand(1).getReg() != R0::RA && !Function.HasRecord))
        Node.Calls.try_emplace(Graph.getIndirect(), Node.Peak);
      break;
    case R0::CALL:
    case R0::JUMP:
    case R0::BEQ:
    case R0::BNE:
    case R0::BLT:
    case R0::BGE:
    case R0::BLTU:
    case R0::BGEU:
      if (auto *Target = findFunction(Start + At + Last.getImm());
          Target && (Opcode == R0::CALL || Target->first != Start))
        Node.Calls.try_emplace(Target->second.Index, Node.Peak);
      break;
    }
  }

  // Halves that are not side by side may belong to one address all the same.
  for (uint32_t Upper : Uppers)
    for (int32_t Lower : Lowers)
      takeAddress((Upper << 16) + Lower);
}

Expected<CallGraph> Reader::run() {
  if (Error E = readSymbols())
    return E;
  auto *Entry = findFunction(Program.getELFFile().getHeader().e_entry);
  if (!Entry)
    return createStringError("its entry point is in no function");
  Graph.Entry = Entry->second.Index;

  for (ELFSectionRef Section : Program.sections()) {
    StringRef Name, Bytes;
    if (Error E = joinErrors(Section.getName().moveInto(Name),
                             Section.getContents().moveInto(Bytes)))
      return E;
    if (Name == FrameSection) {
      if (Error E = readRecords(Bytes))
        return E;
    } else if (Section.getFlags() & ELF::SHF_ALLOC) {
      // A pointer in a packed struct may lie at any byte.
      for (size_t At = 0; At + 4 <= Bytes.size();
           At += Section.isText() ? 4 : 1)
        takeAddress(read32le(Bytes.data() + At));
    }
  }

  for (const auto &[Start, Function] : Functions)
    decode(Start, Function);

  return std::move(Graph);
}

Expected<CallGraph> sreg::readCallGraph(const ELF32LEObjectFile &Program) {
  return Reader(Program).run();
}
