//===- StandIns.cpp - Objects that stand in for shared libraries ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// R0 links statically, so -shared makes a relocatable object. Build systems
// expect three things of a shared library, and it does them all: its
// definitions give way to earlier ones, it is loaded once however often it is
// named, and it brings the libraries that it was linked against.
//
//===----------------------------------------------------------------------===//

#include "Config.h"
#include "InputFiles.h"
#include "InputSection.h"
#include "Libraries.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "lld/Common/CommonLinkerContext.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;

static cl::opt<bool> MakesStandIn(
    "r0-stand-in", cl::Hidden,
    cl::desc("Make the relocatable output act as a shared library does"));

/// It holds paths, each with a null byte after it.
static constexpr StringLiteral NeededSection = ".r0.needed";

static std::string NeededByOutput;

/// None unless \p File is a stand-in.
static std::optional<StringRef> findNeeded(const InputFile &File) {
  if (File.lazy || File.kind() != InputFile::ObjKind)
    return std::nullopt;
  auto Object = cast<ELFFileBase>(File).getObj<object::ELF32LE>();
  for (const auto &Section : CHECK(Object.sections(), &File))
    if (CHECK(Object.getSectionName(Section), &File) == NeededSection)
      return toStringRef(CHECK(Object.getSectionContents(Section), &File));
  return std::nullopt;
}

/// libz.so and libz.so.1 are one library, wherever they are.
static StringRef getLibraryName(StringRef Path) {
  StringRef Name = sys::path::filename(Path);
  size_t Version = Name.find(".so.");
  return Version == StringRef::npos ? Name : Name.take_front(Version + 3);
}

/// If it is nowhere, the command line may have it, or symbols will be missing.
static void addNeeded(StringRef Path, const InputFile &User) {
  SmallVector<StringRef> Folders = {sys::path::parent_path(User.getName())};
  append_range(Folders, config->searchPaths);
  Folders.push_back(sys::path::parent_path(Path));
  for (StringRef Folder : Folders) {
    SmallString<128> Candidate(Folder);
    sys::path::append(Candidate, sys::path::filename(Path));
    if (sys::fs::exists(Candidate))
      return ctx.driver.addFile(saver().save(Candidate.str()),
                                /*withLOption=*/false);
  }
}

bool r0::isNeedlessStandIn(InputFile &File) {
  std::optional<StringRef> Needed = findNeeded(File);
  if (!Needed)
    return false;
  static StringSet<> Seen;
  if (!Seen.insert(getLibraryName(File.getName())).second)
    return true;
  if (MakesStandIn) {
    SmallString<128> Path(File.getName());
    if (std::error_code EC = sys::fs::make_absolute(Path))
      error(Path + ": " + EC.message());
    (NeededByOutput += Path) += '\0';
    return true;
  }
  for (StringRef Path : split(*Needed, '\0'))
    if (!Path.empty())
      addNeeded(Path, File);
  return false;
}

void r0::finishStandIn() {
  // What an input needs is here by now.
  erase_if(ctx.inputSections, [](const InputSectionBase *Section) {
    return Section->name == NeededSection;
  });
  if (!MakesStandIn)
    return;
  for (Symbol *Each : symtab.getSymbols())
    if (Each->isDefined() && Each->isGlobal())
      Each->binding = ELF::STB_WEAK;
  NeededByOutput += '\0';
  ctx.inputSections.push_back(make<InputSection>(
      ctx.internalFile, /*flags=*/0, ELF::SHT_PROGBITS, /*addralign=*/1,
      arrayRefFromStringRef(NeededByOutput), NeededSection));
}
