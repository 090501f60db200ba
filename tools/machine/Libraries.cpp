//===- Libraries.cpp - The libraries for a machine ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Beside the default libraries, an installation has the optimised IR or the
// assembly of each of their objects. An object that suits the machine is kept,
// and the code of any other is made again.
//
//===----------------------------------------------------------------------===//

#include "Libraries.h"
#include "Disassembler/R0Decoder.h"
#include "MCTargetDesc/R0Machine.h"
#include "TargetInfo/R0TargetInfo.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Target/TargetMachine.h"
#include <mutex>

using namespace llvm;
using namespace r0;
using namespace r0::machine;

namespace {

struct Library {
  std::unique_ptr<MemoryBuffer> File;
  /// A start-up object is its own one member.
  std::vector<NewArchiveMember> Members = {};
  bool HasChanged = false;

  StringRef getName() const {
    return sys::path::filename(File->getBufferIdentifier());
  }
  bool isArchive() const { return getName().ends_with(".a"); }
};

class Builder {
public:
  Builder(const Installation &Tools, StringRef Folder)
      : Tools(Tools), Folder(Folder) {}
  Error build(std::vector<Library> &Libraries, bool RemakesAll);

private:
  Error remake(NewArchiveMember &Member) const;
  Error write(Library &L) const;
  std::string getMachineFile() const { return Folder + "/machine.json"; }

  const Installation &Tools;
  std::string Folder;
};

} // namespace

Error machine::assemble(const Installation &Tools, StringRef MachineFile,
                        StringRef Source, StringRef Object) {
  std::string Compiler = Tools.getCompiler(),
              Flag = ("-r0-machine=" + MachineFile).str();
  std::string Failure;
  if (sys::ExecuteAndWait(
          Compiler,
          {Compiler, "-mllvm", Flag, "-c", "-xassembler", Source, "-o", Object},
          std::nullopt, {}, 0, 0, &Failure))
    return createStringError("cannot assemble '" + Object + "'. " + Failure);
  return Error::success();
}

static bool suitsMachine(MemoryBufferRef Object) {
  auto File = expectedToStdOptional(object::ELF32LEObjectFile::create(Object));
  if (!File)
    return false;
  for (object::SectionRef Section : File->sections()) {
    StringRef Bytes =
        Section.isText()
            ? expectedToStdOptional(Section.getContents()).value_or("")
            : "";
    for (; Bytes.size() >= 4; Bytes = Bytes.drop_front(4))
      if (MCInst Inst; R0::decodeInstruction(
                           support::endian::read32le(Bytes.data()), Inst) &&
                       R0::findMissing(R0::getMachine(), Inst))
        return false;
  }
  return true;
}

/// Null if the machine cannot have this code.
static Expected<std::unique_ptr<MemoryBuffer>>
generate(MemoryBufferRef Bitcode) {
  LLVMContext Context;
  bool IsRefused = false;
  Context.setDiagnosticHandlerCallBack(
      [](const DiagnosticInfo *Info, void *Flag) {
        *static_cast<bool *>(Flag) |= Info->getSeverity() == DS_Error;
      },
      &IsRefused);
  Expected<std::unique_ptr<Module>> M = parseBitcodeFile(Bitcode, Context);
  if (!M)
    return M.takeError();
  TargetOptions Options;
  Options.FunctionSections = Options.DataSections = Options.UseInitArray = true;
  std::unique_ptr<TargetMachine> TM(getTheR0Target().createTargetMachine(
      DefaultTriple, "", "", Options, std::nullopt));
  SmallVector<char, 0> Bytes;
  raw_svector_ostream OS(Bytes);
  legacy::PassManager Passes;
  Passes.add(createTargetTransformInfoWrapperPass(TM->getTargetIRAnalysis()));
  TM->addPassesToEmitFile(Passes, OS, nullptr, CodeGenFileType::ObjectFile);
  Passes.run(**M);
  if (IsRefused)
    return nullptr;
  return std::make_unique<SmallVectorMemoryBuffer>(
      std::move(Bytes), /*RequiresNullTerminator=*/false);
}

Error Builder::remake(NewArchiveMember &Member) const {
  std::string Stem =
      (Tools.getSysroot() + "/portable/" + sys::path::stem(Member.MemberName))
          .str();
  bool IsAssembly = sys::fs::exists(Stem + ".s");
  std::string Path =
      IsAssembly ? (Folder + "/" + Member.MemberName).str() : Stem + ".bc";
  if (IsAssembly)
    if (Error E = assemble(Tools, getMachineFile(), Stem + ".s", Path))
      return E;
  auto File = MemoryBuffer::getFile(Path, false, false, /*IsVolatile=*/true);
  if (!File)
    return createFileError(Path, File.getError());
  if (!IsAssembly)
    return generate(**File).moveInto(Member.Buf);
  Member.Buf = std::move(*File);
  return errorCodeToError(sys::fs::remove(Path));
}

Error Builder::write(Library &L) const {
  std::string Path = (Folder + "/" + L.getName()).str();
  if (!L.isArchive())
    return writeToOutput(Path, [&](raw_ostream &OS) {
      OS << L.Members.front().Buf->getBuffer();
      return Error::success();
    });
  erase_if(L.Members, [&](const NewArchiveMember &Member) {
    if (!Member.Buf)
      errs() << "r0-machine: warning: " << L.getName() << " goes without "
             << Member.MemberName
             << ", which needs more than the machine has\n";
    return !Member.Buf;
  });
  return writeArchive(Path, L.Members, SymtabWritingMode::NormalSymtab,
                      object::Archive::K_GNU, /*Deterministic=*/true,
                      /*Thin=*/false);
}

Error Builder::build(std::vector<Library> &Libraries, bool RemakesAll) {
  if (Error E = writeToOutput(getMachineFile(), [](raw_ostream &OS) {
        OS << R0::getMachine().store();
        return Error::success();
      }))
    return E;
  std::vector<NewArchiveMember *> Work;
  for (Library &L : Libraries)
    for (NewArchiveMember &Member : L.Members)
      if (RemakesAll || !suitsMachine(*Member.Buf)) {
        Work.push_back(&Member);
        L.HasChanged = true;
      }

  std::mutex Progress;
  size_t Done = 0;
  if (Error E = parallelForEachError(Work, [&](NewArchiveMember *Member) {
        Error Result = remake(*Member);
        std::lock_guard Lock(Progress);
        size_t Before = Done++;
        if (!Before || Done * 10 / Work.size() != Before * 10 / Work.size())
          errs() << "r0-machine: building the libraries: " << Done << " of "
                 << Work.size() << " objects\n";
        return Result;
      }))
    return E;
  for (Library &L : Libraries)
    if (L.HasChanged)
      if (Error E = write(L))
        return E;
  return errorCodeToError(sys::fs::remove(getMachineFile()));
}

static Error findMembers(Library &L, StringSaver &Names) {
  if (!L.isArchive()) {
    L.Members.emplace_back(*L.File).MemberName = L.getName();
    return Error::success();
  }
  auto Archive = object::Archive::create(*L.File);
  if (!Archive)
    return Archive.takeError();
  Error Failure = Error::success();
  for (const object::Archive::Child &Child : (*Archive)->children(Failure)) {
    Expected<MemoryBufferRef> Bytes = Child.getMemoryBufferRef();
    if (!Bytes)
      return joinErrors(Bytes.takeError(), std::move(Failure));
    L.Members.emplace_back(*Bytes).MemberName =
        Names.save(Bytes->getBufferIdentifier());
  }
  return Failure;
}

static Expected<std::string> findCache() {
  if (std::optional<std::string> Chosen = sys::Process::GetEnv("R0_CACHE");
      Chosen && !Chosen->empty())
    return *Chosen + "/machines";
  SmallString<128> Usual;
  if (!sys::path::cache_directory(Usual))
    return createStringError("there is no folder for a cache; set R0_CACHE");
  return (Usual + "/r0/machines").str();
}

/// Drops what the libraries do not follow, so that more machines share them.
static void generalise(Description &Machine, bool IsTuned) {
  Machine.Name.clear();
  erase_if(Machine.Operations, [&](const Operation &Op) {
    return !Op.Behaviour || !(IsTuned || Op.InLibraries);
  });
  if (IsTuned)
    return;
  Machine.LoadLatency = Machine.MultiplyLatency = Machine.DivideLatency = 1;
  Machine.TakenBranchPenalty = 0;
  for (Operation &Op : Machine.Operations)
    Op.Latency = 1;
}

Expected<std::string> machine::findLibraries(const Installation &Tools,
                                             Description Machine,
                                             bool IsTuned) {
  generalise(Machine, IsTuned);
  if (Machine.isDefault())
    return "";
  std::string Key = Machine.store();
  std::vector<Library> Libraries;
  for (const std::string &Path : Tools.findLibraries()) {
    auto File =
        MemoryBuffer::getFile(Path, false, /*RequiresNullTerminator=*/false);
    if (!File)
      return createFileError(Path, File.getError());
    Key += utohexstr(xxh3_64bits((*File)->getBuffer()));
    Libraries.push_back({std::move(*File)});
  }
  std::string Cache;
  if (Error E = findCache().moveInto(Cache))
    return E;
  std::string Folder = Cache + "/" + utohexstr(xxh3_64bits(Key));
  if (sys::fs::is_directory(Folder))
    return Folder;

  // The folder appears only once it is whole.
  SmallString<128> Partial(Folder);
  std::error_code EC = sys::fs::make_absolute(Partial);
  if (EC || (EC = sys::fs::create_directories(Cache)) ||
      (EC = sys::fs::createUniqueDirectory(std::string(Partial), Partial)))
    return createFileError(Cache, EC);
  auto CleanUp = make_scope_exit([&] { sys::fs::remove_directories(Partial); });

  BumpPtrAllocator Storage;
  StringSaver Names(Storage);
  for (Library &L : Libraries)
    if (Error E = findMembers(L, Names))
      return createFileError(L.getName(), std::move(E));
  // The default machine's objects could have no thunks.
  bool RemakesAll = !Machine.Operations.empty() || Machine.isTimed() ||
                    Machine.lacks(ThunkRegister);
  R0::setMachine(std::move(Machine));
  if (Error E = Builder(Tools, Partial).build(Libraries, RemakesAll))
    return E;
  // Another process may have got there first.
  if (EC = sys::fs::rename(Partial, Folder);
      EC && !sys::fs::is_directory(Folder))
    return createFileError(Folder, EC);
  return Folder;
}
