//===- StoredForm.cpp - A description as JSON -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "r0/Description.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace r0;

static json::Value toJSON(const Tree &T) {
  if (T.Kind == Node::Constant)
    return T.Value;
  if (T.Children.empty())
    return getInfo(T.Kind).Name;
  json::Array Parts{getInfo(T.Kind).Name};
  for (const Tree &Child : T.Children)
    Parts.push_back(toJSON(Child));
  return Parts;
}

static json::Value toJSON(const Operation &O) {
  json::Object Fields{
      {"mnemonic", O.Mnemonic}, {"opcode", O.Opcode}, {"latency", O.Latency}};
  if (!O.hasImmediate())
    Fields["function"] = O.Function;
  if (O.InLibraries)
    Fields["in_libraries"] = true;
  if (O.Behaviour) {
    Fields["behaviour"] = toJSON(*O.Behaviour);
    return Fields;
  }
  json::Array Inputs;
  for (Node Leaf : O.getOperands())
    if (O.reads(Leaf))
      Inputs.push_back(getInfo(Leaf).Name);
  Fields["inputs"] = std::move(Inputs);
  return Fields;
}

std::string Description::store() const {
  json::Array Absent, Added;
  for (unsigned Register : seq(32))
    if (lacks(Register))
      Absent.push_back(Register);
  for (const Operation &O : Operations)
    Added.push_back(toJSON(O));
  std::string Text;
  raw_string_ostream(Text) << json::Value(
      json::Object{{"version", Version},
                   {"name", Name},
                   {"multiply", HasMultiply},
                   {"divide", HasDivide},
                   {"movem", HasMovem},
                   {"sregs", HasSRegs},
                   {"absent_registers", std::move(Absent)},
                   {"load_latency", LoadLatency},
                   {"multiply_latency", MultiplyLatency},
                   {"divide_latency", DivideLatency},
                   {"taken_branch_penalty", TakenBranchPenalty},
                   {"operations", std::move(Added)}});
  return Text + '\n';
}

namespace r0 {

static bool fromJSON(const json::Value &Value, Tree &T, json::Path Place) {
  if (std::optional<int64_t> Number = Value.getAsInteger();
      Number && isInt<32>(*Number)) {
    T = Tree::constant(*Number);
    return true;
  }
  const json::Array *Parts = Value.getAsArray();
  const json::Value &Head = Parts && !Parts->empty() ? Parts->front() : Value;
  std::optional<Node> Kind = findNode(Head.getAsString().value_or(""));
  if (!Kind) {
    Place.report("unknown node");
    return false;
  }
  T = {*Kind};
  for (size_t I = 1; Parts && I != Parts->size(); ++I)
    if (!fromJSON((*Parts)[I], T.Children.emplace_back(), Place.index(I)))
      return false;
  return true;
}

static bool fromJSON(const json::Value &Value, Operation &O, json::Path Place) {
  json::ObjectMapper Fields(Value, Place);
  std::vector<Tree> Inputs;
  if (!Fields || !Fields.map("mnemonic", O.Mnemonic) ||
      !Fields.map("opcode", O.Opcode) ||
      !Fields.mapOptional("function", O.Function) ||
      !Fields.map("latency", O.Latency) ||
      !Fields.map("behaviour", O.Behaviour) ||
      !Fields.mapOptional("in_libraries", O.InLibraries) ||
      !Fields.mapOptional("inputs", Inputs))
    return false;
  for (const Tree &Leaf : Inputs)
    if (Leaf.Kind < Node::Constant)
      O.Inputs |= 1 << unsigned(Leaf.Kind);
  return true;
}

} // namespace r0

/// LLVM's parser recurses without a limit.
static bool isShallow(StringRef Text) {
  int Depth = 0;
  bool InString = false;
  for (char C : Text) {
    InString ^= C == '"';
    if (!InString)
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
    if (C == '\\' || Depth > int(Operation::MaxNodes) + 3)
      return false;
  }
  return true;
}

static Expected<Description> parseChecked(StringRef Stored) {
  if (Stored.size() > Description::MaxSize || !isShallow(Stored))
    return createStringError("it is too large or too deep, or has an escape");
  Expected<json::Value> Root = json::parse(Stored);
  if (!Root)
    return Root.takeError();
  json::Path::Root Place("it");
  json::ObjectMapper Fields(*Root, Place);
  int64_t Version;
  if (!Fields || !Fields.map("version", Version))
    return Place.getError();
  if (Version != Description::Version)
    return createStringError("it is of version " + Twine(Version) + ", not " +
                             Twine(Description::Version));

  Description D;
  std::vector<int64_t> Absent;
  std::vector<Operation> Added;
  if (!Fields.map("name", D.Name) || !Fields.map("multiply", D.HasMultiply) ||
      !Fields.map("divide", D.HasDivide) || !Fields.map("movem", D.HasMovem) ||
      !Fields.map("sregs", D.HasSRegs) ||
      !Fields.map("absent_registers", Absent) ||
      !Fields.map("load_latency", D.LoadLatency) ||
      !Fields.map("multiply_latency", D.MultiplyLatency) ||
      !Fields.map("divide_latency", D.DivideLatency) ||
      !Fields.map("taken_branch_penalty", D.TakenBranchPenalty) ||
      !Fields.map("operations", Added))
    return Place.getError();
  for (int64_t Register : Absent)
    if (Error E = D.leaveOutRegister(Register))
      return E;
  for (Operation &O : Added)
    if (Error E = D.add(std::move(O)))
      return E;
  if (Error E = D.checkTiming())
    return E;
  return D;
}

Expected<Description> Description::parse(StringRef Stored) {
  Expected<Description> D = parseChecked(Stored);
  if (!D)
    return createStringError("bad machine description: " +
                             toString(D.takeError()));
  return D;
}

Expected<Description> Description::read(const object::ObjectFile &File) {
  for (object::SectionRef Section : File.sections()) {
    if (expectedToStdOptional(Section.getName()) != SectionName)
      continue;
    Expected<StringRef> Stored = Section.getContents();
    if (!Stored)
      return Stored.takeError();
    return parse(*Stored);
  }
  return Description();
}

static Expected<Description> loadBuffer(MemoryBufferRef Buffer) {
  if (Buffer.getBuffer().starts_with(ELF::ElfMagic)) {
    auto File = object::ELF32LEObjectFile::create(Buffer);
    return File ? Description::read(*File)
                : Expected<Description>(File.takeError());
  }
  if (identify_magic(Buffer.getBuffer()) != file_magic::archive)
    return Description::parse(Buffer.getBuffer());
  auto Archive = object::Archive::create(Buffer);
  if (!Archive)
    return Archive.takeError();
  Description Fullest;
  Error Failure = Error::success();
  for (const object::Archive::Child &Member : (*Archive)->children(Failure))
    if (auto Bytes = expectedToStdOptional(Member.getMemoryBufferRef());
        Bytes && Bytes->getBuffer().starts_with(ELF::ElfMagic))
      if (auto D = expectedToStdOptional(loadBuffer(*Bytes));
          D && D->Operations.size() > Fullest.Operations.size())
        Fullest = *D;
  if (Failure)
    return Failure;
  return Fullest;
}

Expected<Description> Description::load(StringRef Path) {
  auto File = MemoryBuffer::getFile(Path);
  Expected<Description> D =
      File ? loadBuffer(**File) : errorCodeToError(File.getError());
  if (!D)
    return createFileError(Path, D.takeError());
  return D;
}
