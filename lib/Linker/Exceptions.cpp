//===- Exceptions.cpp - Chooses between the two C++ libraries -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A link line seldom says whether its objects have exceptions. So the driver
// offers the libraries that lack them first, and those are passed over if the
// inputs so far throw or catch. Any other program pays nothing for them.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "Libraries.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "lld/Common/ErrorHandler.h"

using namespace llvm;
using namespace lld::elf;

static constexpr const char *SignsOfExceptions[] = {
    "__gxx_personality_v0", "__cxa_throw", "__cxa_rethrow"};

/// Unset until the first such library comes up.
static std::optional<bool> UsesExceptions;

static bool isUsed(const char *Name) {
  const Symbol *Found = symtab.find(Name);
  return Found && !Found->isLazy();
}

bool r0::lacksNeededExceptions(const InputFile &File) {
  if (!StringRef(File.archiveName).ends_with("-noexceptions.a"))
    return false;
  if (!UsesExceptions) {
    // A main in an archive is read last, and what it needs is not yet known.
    const Symbol *Main = symtab.find("main");
    UsesExceptions =
        any_of(SignsOfExceptions, isUsed) || (Main && Main->isLazy());
  }
  return *UsesExceptions;
}

void r0::checkExceptions() {
  if (UsesExceptions == false && any_of(SignsOfExceptions, isUsed))
    lld::error("a library that is read late uses C++ exceptions; link with "
               "'-fexceptions'");
}
