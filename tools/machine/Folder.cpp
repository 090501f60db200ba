//===- Folder.cpp - What --config=DIR/machine.cfg needs -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Folder.h"
#include "Libraries.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace r0;
using namespace r0::machine;

static void printConfig(const Description &Machine, raw_ostream &OS) {
  OS << "# r0-machine wrote this folder, which can be moved.\n"
        "-mllvm -r0-machine=<CFGDIR>/machine.json\n"
        "-isystem <CFGDIR>/include\n"
        "-B<CFGDIR>/r0-libraries -L<CFGDIR>/r0-libraries\n";
  for (auto [Name, Has] : {std::pair("MULTIPLY", Machine.HasMultiply),
                           std::pair("DIVIDE", Machine.HasDivide),
                           std::pair("MOVEM", Machine.HasMovem),
                           std::pair("SREGS", Machine.HasSRegs)})
    if (!Has)
      OS << "-D__R0_NO_" << Name << "__\n";
}

/// A macro, so that an immediate stays a constant.
static void printWrapper(const Operation &Op, raw_ostream &OS) {
  SmallVector<std::string> Parameters, Operands, Inputs;
  for (Node Leaf : Op.getOperands()) {
    std::string Name = getInfo(Leaf).Name.drop_front().str();
    Operands.push_back("%" + utostr(Operands.size()));
    if (Op.reads(Leaf))
      Parameters.push_back(Name);
    if (Leaf > Node::D)
      Inputs.push_back((Leaf == Node::Imm ? "\"I\"(" : "\"K\"(") + Name + ")");
    else if (Leaf != Node::A || !Op.hasResult())
      Inputs.push_back("\"r\"((unsigned)(" + Name + "))");
  }
  bool Accesses = Op.getTraits() & (Loads | Stores);
  if (Op.Behaviour)
    OS << "/* " << Op.Behaviour->str() << " */\n";
  OS << "#define r0_" << Op.Mnemonic << '(' << join(Parameters, ", ")
     << ") __extension__({ \\\n";
  if (Op.hasResult())
    OS << "  unsigned __" << Op.Mnemonic << "_result"
       << (Op.reads(Node::A) ? " = (unsigned)(a)" : "") << "; \\\n";
  // A library may keep state between calls.
  OS << "  __asm__ " << (Accesses || !Op.Behaviour ? "__volatile__" : "")
     << "(\"" << Op.Mnemonic << ' ' << join(Operands, ", ") << "\" : ";
  if (Op.hasResult())
    OS << (Op.reads(Node::A) ? "\"+r\"(__" : "\"=r\"(__") << Op.Mnemonic
       << "_result)";
  OS << " : " << join(Inputs, ", ") << (Accesses ? " : \"memory\"" : "")
     << "); \\\n";
  if (Op.hasResult())
    OS << "  __" << Op.Mnemonic << "_result; \\\n";
  OS << "})\n\n";
}

static void printHeader(const Description &Machine, raw_ostream &OS) {
  OS << "/* r0-machine wrote this. */\n\n#ifndef R0_MACHINE_H\n#define "
        "R0_MACHINE_H\n\n";
  for (const Operation &Op : Machine.Operations)
    printWrapper(Op, OS);
  OS << "#endif\n";
}

static Error copyLibraries(const Installation &Tools, StringRef From,
                           const std::string &To) {
  for (const std::string &Default : Tools.findLibraries()) {
    StringRef Name = sys::path::filename(Default);
    std::string Source = (From + "/" + Name).str(),
                Copy = (To + "/" + Name).str();
    std::error_code EC = sys::fs::remove(Copy);
    if (!EC && !From.empty() && sys::fs::exists(Source) &&
        sys::fs::create_hard_link(Source, Copy))
      EC = sys::fs::copy_file(Source, Copy);
    if (EC)
      return createFileError(Copy, EC);
  }
  return Error::success();
}

Error machine::writeFolder(const Installation &Tools,
                           const Description &Machine, StringRef Libraries,
                           const std::string &Folder) {
  std::string Own = Folder + "/r0-libraries";
  for (const std::string &Each : {Own, Folder + "/include/r0"})
    if (std::error_code EC = sys::fs::create_directories(Each))
      return createFileError(Each, EC);
  auto Write = [&](StringRef Name, auto Print) {
    return writeToOutput((Folder + "/" + Name).str(), [&](raw_ostream &OS) {
      Print(Machine, OS);
      return Error::success();
    });
  };
  // The configuration goes first and comes last, so that a failure in between
  // leaves no folder that looks usable.
  sys::fs::remove(Folder + "/machine.cfg");
  if (Error E = Write("machine.json", [](const Description &D,
                                         raw_ostream &OS) { OS << D.store(); }))
    return E;
  if (Error E = Write("include/r0/machine.h", printHeader))
    return E;
  if (Error E = copyLibraries(Tools, Libraries, Own))
    return E;
  if (Error E = assemble(Tools, Folder + "/machine.json", "/dev/null",
                         Own + "/r0-machine.o"))
    return E;
  return Write("machine.cfg", printConfig);
}
