//===- r0-machine.cpp - A toolchain for your own R0 -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// docs/machines.md is the manual.
//
//===----------------------------------------------------------------------===//

#include "Folder.h"
#include "Libraries.h"
#include "ReadTableGen.h"
#include "Suggest/Suggest.h"
#include "r0/Overwrite.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace r0;
using namespace r0::machine;

static cl::OptionCategory Category("Options");

static cl::opt<std::string> Input(cl::Positional, cl::Required,
                                  cl::desc("FILE.td"), cl::cat(Category));

static cl::opt<std::string> Output("o", cl::Required, cl::value_desc("DIR"),
                                   cl::cat(Category),
                                   cl::desc("The folder to write"));

static cl::list<std::string>
    Includes("I", cl::Prefix, cl::value_desc("DIR"), cl::cat(Category),
             cl::desc("Look for included files here too"));

static cl::opt<bool> IsTuned(
    "tune-libraries", cl::cat(Category),
    cl::desc("Build the libraries for the latencies and operations too"));

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  ExitOnError Check("r0-machine: error: ");
  std::string Self = sys::fs::getMainExecutable(argv[0], &Category);
  Installation Tools = {
      sys::path::parent_path(sys::path::parent_path(Self)).str()};
  if (argc > 1 && argv[1] == StringRef("suggest")) {
    Check(suggest(Tools, ArrayRef<const char *>(argv + 2, argv + argc)));
    return 0;
  }

  cl::HideUnrelatedOptions(Category);
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "r0-machine " R0_VERSION "\n"; });
  cl::ParseCommandLineOptions(argc, argv,
                              "Reads a machine's description, and builds its "
                              "libraries. Then compile with\n"
                              "--config=DIR/machine.cfg.\n\n"
                              "`r0-machine suggest PROGRAM [ARGS]` prints the "
                              "operations that would save\n"
                              "that program the most cycles.\n");
  if (Output.empty())
    Check(createStringError("-o needs a folder"));
  Check(checkOutputs({Output + "/machine.cfg", Output + "/machine.json"},
                     StringRef(Input)));

  std::vector<std::string> Folders = Includes;
  Folders.push_back(Tools.Prefix + "/include");
  Description Machine = readTableGen(Input, Folders);
  Check(writeFolder(Tools, Machine,
                    Check(findLibraries(Tools, Machine, IsTuned)), Output));
}
