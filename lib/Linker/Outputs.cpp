//===- Outputs.cpp - Keeps lld from writing over an input -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Config.h"
#include "lld/Common/ErrorHandler.h"
#include "r0/LinkerHooks.h"
#include "r0/Overwrite.h"

using namespace llvm;
using lld::elf::config;

void r0::checkLinkerInput(StringRef Path) {
  // lld applies its default only after it has read the inputs.
  StringRef Program = config->outputFile.empty() ? "a.out" : config->outputFile;
  if (Error E = checkOutputs({Program, config->mapFile, config->dependencyFile,
                              config->whyExtract, config->printArchiveStats,
                              config->printSymbolOrder},
                             Path))
    lld::fatal(toString(std::move(E)));
}
