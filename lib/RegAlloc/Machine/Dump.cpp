//===- Dump.cpp - Showing an allocation -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Dump.h"
#include "Graph/Dimacs.h"
#include "Machine/Export.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <cmath>

using namespace llvm;
using namespace llvm::coloring;

static cl::opt<std::string>
    DumpFunction("coloring-dump", cl::value_desc("function"),
                 cl::desc("Write a function's spans after each phase, and its "
                          "control-flow and interference graphs"));
static cl::list<std::string>
    ExportedFunctions("coloring-export", cl::value_desc("function"),
                      cl::desc("Write a function's allocation problem and its "
                               "solution as JSON"));
static cl::opt<std::string>
    DumpFolder("coloring-dump-dir", cl::value_desc("folder"),
               cl::desc("Where dumps and exports go (default: here)"));

bool coloring::isDumped(const MachineModel &M) {
  return !DumpFunction.empty() && M.MF.getName() == DumpFunction;
}

static void writeFile(const MachineModel &M, const Twine &Suffix,
                      function_ref<void(raw_ostream &)> Write) {
  constexpr size_t MaxStem = 128;
  std::string Stem = M.MF.getName().take_front(MaxStem).str();
  std::replace_if(
      Stem.begin(), Stem.end(), [](char C) { return !isAlnum(C); }, '_');
  SmallString<128> Path(DumpFolder);
  sys::path::append(Path, Stem + "." + Suffix);
  if (Error E = writeToOutput(Path, [&](raw_ostream &OS) {
        Write(OS);
        return Error::success();
      }))
    M.MF.getFunction().getContext().emitError("cannot write " +
                                              toString(std::move(E)));
}

/// Text for a quoted Graphviz string, with its lines set to the left.
static std::string escape(StringRef Text) {
  std::string Escaped;
  for (char C : Text) {
    if (C == '"' || C == '\\' || C == '\n')
      Escaped += '\\';
    if (C == '&')
      Escaped += "&amp;";
    else
      Escaped += C == '\n' ? 'l' : C;
  }
  return Escaped;
}

static std::string valueName(const MachineModel &M, ValueId Id) {
  return formatv("{0}", printReg(M.Origins[Id].Reg, &M.TRI, 0, &M.MRI));
}

static std::string placeName(const MachineModel &M, ValueId Id, Location L) {
  if (isColor(L))
    return formatv("{0}", printReg(M.palette(Id).Registers[L], &M.TRI));
  if (L == Undecided)
    return "?";
  return M.Origins[Id].Remat ? "remat" : "stack";
}

/// An instruction's number, and a letter for the gap before it, its reading,
/// its clobbers or its writing.
static std::string slotName(Slot At) {
  return formatv("{0}{1}", At / SlotsPerInstr, "grcw"[At % SlotsPerInstr]);
}

static void writeSpans(const MachineModel &M, const Assignment &A, ValueId Id,
                       raw_ostream &OS) {
  const LiveValue &V = M.P.Values[Id];
  OS << valueName(M, Id) << ':' << M.TRI.getRegClassName(M.palette(Id).Class)
     << '\n';
  SmallVector<std::string> Sources(V.size());
  for (const Link &L : M.P.links(V))
    Sources[L.To] += formatv(" {0}{1}", L.From, L.isFixed() ? "!" : "");
  for (auto [I, S] : enumerate(M.P.spans(V))) {
    OS << formatv("  {0}: [{1},{2}) {3} {4}, {5} allowed", I, slotName(S.Begin),
                  slotName(S.End),
                  !S.isReference() ? "idle"
                  : S.Defines      ? "def"
                                   : "use",
                  placeName(M, Id, A.locations(V)[I]), popcount(S.Allowed));
    if (!Sources[I].empty())
      OS << ", from" << Sources[I];
    OS << '\n';
  }
}

static void print(const MachineModel &M, const MachineInstr &MI,
                  ModuleSlotTracker &Names, raw_ostream &OS) {
  MI.print(OS, Names, /*IsStandalone=*/false, /*SkipOpers=*/false,
           /*SkipDebugLoc=*/true, /*AddNewLine=*/false, &M.TII);
  OS << '\n';
}

void coloring::dumpSpans(const MachineModel &M, StringRef Phase,
                         const Assignment &A) {
  if (!isDumped(M))
    return;
  ModuleSlotTracker Names(M.MF.getFunction().getParent());
  Names.incorporateFunction(M.MF.getFunction());
  writeFile(M, Phase + ".txt", [&](raw_ostream &OS) {
    for (auto [Number, MI] : enumerate(M.Slots.Instrs)) {
      const FunctionSlots::Block &B = M.Slots.blockAt(Number * SlotsPerInstr);
      if (MI)
        print(M, *MI, Names, OS << Number << "\t  ");
      else if (Number * SlotsPerInstr == B.Begin)
        OS << Number << "\tbb." << B.MBB->getNumber() << ":\n";
    }
    for (ValueId Id = 0; Id != M.P.Values.size(); ++Id)
      writeSpans(M, A, Id, OS << '\n');
  });
}

static void writeDot(const MachineModel &M, const InterferenceGraph &G,
                     ArrayRef<ValueId> ValueOf, ArrayRef<Color> Colors,
                     raw_ostream &OS) {
  // Steps of this size around the colour wheel never come close to repeating.
  constexpr double GoldenRatio = 0.618034;
  OS << "graph \"" << escape(M.MF.getName()) << "\" {\n"
     << "  layout=neato; overlap=false; node [style=filled];\n";
  for (NodeId Id = 0; Id != G.size(); ++Id) {
    OS << "  " << Id + 1 << " [label=\"" << escape(valueName(M, ValueOf[Id]));
    if (Colors[Id] == NoColor)
      OS << "\\nno colour\", shape=box, fillcolor=white];\n";
    else
      OS << formatv("\\n{0}\", fillcolor=\"{1:F3} 0.45 1\"];\n",
                    placeName(M, ValueOf[Id], Colors[Id]),
                    std::fmod(Colors[Id] * GoldenRatio, 1));
    for (NodeId Neighbor : G.Nodes[Id].Neighbors)
      if (Id < Neighbor)
        OS << "  " << Id + 1 << " -- " << Neighbor + 1 << ";\n";
    for (const auto &Copy : G.Nodes[Id].Affinities)
      if (Id < Copy.Partner || !Copy.Saving)
        OS << "  " << Id + 1 << " -- " << Copy.Partner + 1
           << " [style=dashed];\n";
  }
  OS << "}\n";
}

void coloring::dumpInterference(const MachineModel &M,
                                const InterferenceGraph &G,
                                ArrayRef<ValueId> ValueOf,
                                ArrayRef<Color> Colors) {
  if (!isDumped(M) || ValueOf.empty())
    return;
  // A bank goes by the name of its largest class, which comes first.
  const ClassPalette &Largest =
      *find_if(M.Registers.Palettes, [&](const Palette &P) {
        return P.BankId == M.palette(ValueOf.front()).BankId;
      });
  StringRef Bank = M.TRI.getRegClassName(Largest.Class);
  writeFile(M, Bank + ".dot",
            [&](raw_ostream &OS) { writeDot(M, G, ValueOf, Colors, OS); });
  writeFile(M, Bank + ".col", [&](raw_ostream &OS) {
    OS << "c " << popcount(Largest.Colors) << " registers\n";
    for (auto [Id, Value] : enumerate(ValueOf))
      OS << "c node " << Id + 1 << " is " << valueName(M, Value) << '\n';
    writeDimacs(G, OS);
  });
}

void coloring::dumpControlFlow(const MachineModel &M, const Solution &Chosen) {
  if (!isDumped(M))
    return;
  std::vector<std::string> LiveIn(M.MF.getNumBlockIDs()), LiveOut(LiveIn);
  for (auto [Id, S] : enumerate(M.P.Spans)) {
    std::string Entry = " " + valueName(M, S.Value) + "=" +
                        placeName(M, S.Value, Chosen.Where[Id]);
    for (Slot At = S.Begin; At < S.End; At = M.Slots.blockAt(At).End) {
      const FunctionSlots::Block &B = M.Slots.blockAt(At);
      if (At == B.Begin)
        LiveIn[B.MBB->getNumber()] += Entry;
      if (S.End >= B.End)
        LiveOut[B.MBB->getNumber()] += Entry;
    }
  }

  const Function &F = M.MF.getFunction();
  ModuleSlotTracker Names(F.getParent());
  Names.incorporateFunction(F);
  writeFile(M, "cfg.dot", [&](raw_ostream &OS) {
    OS << "digraph \"" << escape(F.getName()) << "\" {\n"
       << "  node [shape=box, fontname=monospace];\n";
    for (const MachineBasicBlock &MBB : M.MF) {
      int Number = MBB.getNumber();
      std::string Text;
      raw_string_ostream Label(Text);
      Label << formatv("bb.{0}, weight {1:F2}{2}\nin:{3}\n", Number,
                       double(M.weight(&MBB)) / M.weight(&M.MF.front()),
                       M.isFrameless(&MBB) ? ", no frame" : "", LiveIn[Number]);
      for (const MachineInstr &MI : MBB)
        print(M, MI, Names, Label << "  ");
      Label << "out:" << LiveOut[Number] << '\n';
      OS << "  " << Number << " [label=\"" << escape(Text) << "\"];\n";
      for (const MachineBasicBlock *Succ : MBB.successors())
        OS << "  " << Number << " -> " << Succ->getNumber() << ";\n";
    }
    OS << "}\n";
  });
}

void coloring::dumpProblem(const MachineModel &M, const Solution &Chosen,
                           FoldPricer PriceFold) {
  if (is_contained(ExportedFunctions, M.MF.getName()))
    writeFile(M, "json", [&](raw_ostream &OS) {
      exportProblem(M, Chosen, PriceFold, OS);
    });
}
