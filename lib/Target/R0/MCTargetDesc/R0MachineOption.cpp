//===- R0MachineOption.cpp - -r0-machine ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0MCTargetDesc.h"
#include "R0Machine.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace r0;

namespace {

struct MachineParser final : cl::parser<std::string> {
  using cl::parser<std::string>::parser;

  bool parse(cl::Option &Option, StringRef, StringRef Path, std::string &) {
    Expected<Description> Machine = Description::load(Path);
    if (!Machine)
      return Option.error(toString(Machine.takeError()));
    R0::setMachine(std::move(*Machine));
    return false;
  }
};

} // namespace

void llvm::registerR0MachineOptions() {
  static cl::opt<std::string, false, MachineParser> Machine(
      "r0-machine", cl::value_desc("file"),
      cl::desc("The machine.json that r0-machine wrote"));
  // The disassembler is shown no file. Whatever is wrong with one, the tool
  // itself reports.
  static cl::list<std::string> Inputs(
      "r0-machine-of", cl::Hidden, cl::value_desc("file"),
      cl::desc("Take the operations of this object, if it has the most"),
      cl::callback([](const std::string &Path) {
        auto Found = expectedToStdOptional(Description::load(Path));
        if (Found &&
            Found->Operations.size() > R0::getMachine().Operations.size())
          R0::setMachine(std::move(*Found));
      }));
}
