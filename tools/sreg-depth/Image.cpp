//===- Image.cpp - What is known of a linked program ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Image.h"
#include "Disassembler/R0Decoder.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "r0/ABI.h"
#include "r0/SRegContract.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::object;
using namespace r0;
using namespace r0::sreg;

static const MCInstrDesc &getDescription(const MCInst &Inst) {
  static const std::unique_ptr<MCInstrInfo> Info(createR0MCInstrInfo());
  return Info->get(Inst.getOpcode());
}

std::optional<uint32_t> Decoded::getTarget() const {
  if (getOpcode() == R0::CALL || getDescription(*this).isBranch())
    return Address + getImmediate();
  return std::nullopt;
}

unsigned Decoded::getNumResults() const {
  return getDescription(*this).getNumDefs();
}

bool Decoded::writes(unsigned Register) const {
  for (unsigned Index = 0; Index != getNumResults(); ++Index)
    if (getRegister(Index) == Register)
      return true;
  return false;
}

bool Decoded::isCall() const {
  return getOpcode() == R0::CALL ||
         (getOpcode() == R0::JALR && !writes(R0::Zero));
}

bool Decoded::isBarrier() const {
  return getOpcode() == R0::JUMP || getOpcode() == R0::TRAP ||
         getOpcode() == R0::RETT || (getOpcode() == R0::JALR && !isCall());
}

std::optional<uint32_t> Image::findThunkTarget(uint32_t Address) const {
  auto Found = Names.find(Address);
  if (Found == Names.end() ||
      !Found->second.front().starts_with(r0::ThunkPrefix))
    return std::nullopt;
  const Section *Code = findCode(Address);
  if (!Code || !Code->contains(Address + 7))
    return std::nullopt;
  const char *Words = Code->Bytes.data() + (Address - Code->Address);
  return (uint32_t(support::endian::read16le(Words)) << 16) +
         int16_t(support::endian::read16le(Words + 4));
}

void Image::forEachStretch(function_ref<void(uint32_t, uint32_t)> Visit) const {
  for (const Section &Code : Sections) {
    if (!Code.IsCode)
      continue;
    uint32_t At = alignTo(Code.Address, 4);
    for (auto Next = Functions.lower_bound(At);
         Next != Functions.end() && Code.contains(Next->first); ++Next) {
      Visit(At, Next->first);
      Visit(Next->first, Next->second.End);
      At = alignTo(Next->second.End, 4);
    }
    Visit(At, Code.Address + Code.Bytes.size());
  }
}

std::optional<uint32_t> Image::findAddress(StringRef Name) const {
  for (const auto &[Address, Spellings] : Names)
    if (is_contained(Spellings, Name))
      return Address;
  return std::nullopt;
}

const Section *Image::findCode(uint32_t Address) const {
  for (const Section &S : Sections)
    if (S.IsCode && S.contains(Address))
      return &S;
  return nullptr;
}

std::optional<Decoded> Image::decode(uint32_t Address) const {
  const Section *Code = findCode(Address);
  Decoded Inst;
  Inst.Address = Address;
  if (!Code || Address % 4 || !Code->contains(Address + 3))
    return std::nullopt;
  uint32_t Word =
      support::endian::read32le(&Code->Bytes.data()[Address - Code->Address]);
  if (const r0::Operation *Op = Machine.findOperation(Word)) {
    Inst.setOpcode(Op->hasResult() ? R0::OPERATE : R0::OPERATE_STORE);
    r0::Fields Operands = *Op->decode(Word);
    for (unsigned Number : Operands.Registers)
      Inst.addOperand(MCOperand::createReg(R0::Zero + Number));
    return Inst;
  }
  if (!R0::decodeInstruction(Word, Inst))
    return std::nullopt;
  if (std::optional<uint32_t> Near = Inst.getTarget())
    if (std::optional<uint32_t> Far = findThunkTarget(*Near))
      std::prev(Inst.end())->setImm(int32_t(*Far - Address));
  return Inst;
}

const Routine *Image::findFunction(uint32_t Address) const {
  auto Next = Functions.upper_bound(Address);
  if (Next == Functions.begin() || !std::prev(Next)->second.contains(Address))
    return nullptr;
  return &std::prev(Next)->second;
}

bool Image::hasName(uint32_t Address, StringRef Name) const {
  auto Found = Names.find(Address);
  return Found != Names.end() && is_contained(Found->second, Name);
}

std::string Image::describe(uint32_t Address) const {
  auto Found = Names.find(Address);
  return Found == Names.end() ? formatv("{0:x8}", Address).str()
                              : Found->second.front().str();
}

Error Image::readSymbols(const ELF32LEObjectFile &File) {
  for (ELFSymbolRef Symbol : File.symbols()) {
    if (Symbol.getELFType() != ELF::STT_FUNC &&
        Symbol.getELFType() != ELF::STT_NOTYPE)
      continue;
    StringRef Name;
    uint64_t Address;
    if (Error E = joinErrors(Symbol.getName().moveInto(Name),
                             Symbol.getValue().moveInto(Address)))
      return E;
    const Section *Code = findCode(Address);
    if (!Code || Name.empty())
      continue;

    // Prefer a function's name to that of a marker, such as a section's start.
    SmallVector<StringRef, 1> &Aliases = Names[Address];
    uint32_t End = std::min<uint64_t>(Address + Symbol.getSize(),
                                      Code->Address + Code->Bytes.size());
    bool IsFirst =
        End > Address && Address % 4 == 0 &&
        Functions.try_emplace(Address, Routine{uint32_t(Address), End}).second;
    Aliases.insert(IsFirst ? Aliases.begin() : Aliases.end(), Name);
  }
  if (Names.empty())
    return createStringError("it has no symbols; was it stripped?");

  for (auto [This, Next] : zip(Functions, drop_begin(Functions)))
    This.second.End = std::min(This.second.End, Next.first);
  return Error::success();
}

Error Image::readRecords(StringRef Bytes) {
  DataExtractor Words(Bytes, /*IsLittleEndian=*/true, /*AddressSize=*/4);
  DataExtractor::Cursor At(0);
  while (At && !Words.eof(At)) {
    uint32_t End = Words.getU32(At), Size = 0;
    FrameRecord Record;
    Record.Peak = Words.getU32(At);
    for (uint32_t Count = Words.getU32(At); At && Count; --Count) {
      uint32_t Key = Words.getU32(At), Value = Words.getU32(At);
      if (Key == SizeKey)
        Size = Value;
      else if (Key == MovesKey)
        Record.Moves = Value;
      else if (Key == TransfersKey)
        Record.Transfers = Value;
      else // Two names may have turned out to be one function.
        Record.Calls[Key] = std::max(Record.Calls[Key], Value);
    }

    if (const Routine *Named = findFunction(End - 1);
        !Size && Named && Named->End == End)
      Size = End - Named->Begin;
    uint32_t Begin = End - Size;
    if (!Size || Size % 4 || !isCode(Begin) ||
        findCode(Begin) != findCode(End - 1))
      continue;
    auto First = Functions.lower_bound(Begin);
    if (First != Functions.begin())
      std::prev(First)->second.End =
          std::min(std::prev(First)->second.End, Begin);
    Functions.erase(First, Functions.lower_bound(End));
    Functions.try_emplace(Begin, Routine{Begin, End, std::move(Record)});
  }
  if (Error E = At.takeError())
    return createStringError(FrameSection +
                             " is damaged: " + toString(std::move(E)));
  return Error::success();
}

Expected<Image> Image::read(const ELF32LEObjectFile &File) {
  Image Program;
  if (Error E = r0::Description::read(File).moveInto(Program.Machine))
    return E;
  Program.Entry = File.getELFFile().getHeader().e_entry;
  SmallVector<StringRef> Records;
  for (ELFSectionRef Header : File.sections()) {
    StringRef Name, Bytes;
    if (Error E = joinErrors(Header.getName().moveInto(Name),
                             Header.getContents().moveInto(Bytes)))
      return E;
    if (Name == FrameSection) {
      if (Header.isCompressed())
        return createStringError(FrameSection + " is compressed");
      Records.push_back(Bytes);
      continue;
    }
    if (!(Header.getFlags() & ELF::SHF_ALLOC) || Header.isBSS() ||
        Bytes.empty())
      continue;
    Section New = {uint32_t(Header.getAddress()), Bytes, Header.isText(),
                   (Header.getFlags() & ELF::SHF_WRITE) != 0,
                   Name.starts_with(".eh_frame") ||
                       Name.starts_with(".gcc_except_table")};
    if (New.IsCode && any_of(Program.Sections, [&](const Section &Old) {
          return Old.IsCode &&
                 (Old.contains(New.Address) || New.contains(Old.Address));
        }))
      return createStringError("its section " + Name +
                               " is an overlay on other code");
    Program.Sections.push_back(New);
  }

  if (Error E = Program.readSymbols(File))
    return E;
  if (!Program.isCode(Program.Entry))
    return createStringError("its entry point is not in its code");
  for (StringRef Bytes : Records)
    if (Error E = Program.readRecords(Bytes))
      return E;
  return Program;
}
