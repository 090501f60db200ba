//===- coloring-graph.cpp - Colours a DIMACS graph ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs the allocator's own graph algorithms on any graph, and shows their
// steps.
//
//===----------------------------------------------------------------------===//

#include "Graph/Coloring.h"
#include "Graph/Dimacs.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {
enum class Method { Optimistic, Exact, Both };
enum ExitStatus { Colored, NotColored, BadInput };
} // namespace

static cl::OptionCategory Options("Options");
static cl::opt<std::string> Input(cl::Positional, cl::desc("GRAPH.col"),
                                  cl::init("-"), cl::cat(Options));
static cl::opt<unsigned> NumColors("k", cl::Required, cl::value_desc("K"),
                                   cl::desc("The number of colours"),
                                   cl::cat(Options));
static cl::opt<Method> ChosenMethod(
    "method", cl::desc("How to colour"), cl::init(Method::Both),
    cl::values(clEnumValN(Method::Optimistic, "optimistic",
                          "Simplify and select"),
               clEnumValN(Method::Exact, "exact",
                          "Backtrack, with nodes and colours in order"),
               clEnumValN(Method::Both, "both",
                          "Backtrack on the core if select fails (default)")),
    cl::cat(Options));
static cl::opt<uint64_t>
    MaxSteps("max-steps", cl::init(1'000'000), cl::value_desc("N"),
             cl::desc("Colours that one search may try (default: 1000000)"),
             cl::cat(Options));
static cl::opt<bool> Quiet("quiet",
                           cl::desc("Show the result but not the steps"),
                           cl::cat(Options));

/// A to Z, then AA, AB and so on.
static std::string colorName(Color C) {
  constexpr unsigned Letters = 26;
  return (C < Letters ? "" : colorName(C / Letters - 1)) +
         char('A' + C % Letters);
}

static void show(const Step &S) {
  static constexpr const char *Verbs[] = {"simplify", "candidate", "select",
                                          "stuck",    "try",       "backtrack"};
  if (Quiet)
    return;
  outs() << Verbs[S.What] << ' ' << S.Node + 1;
  if (S.Chosen != NoColor)
    outs() << ' ' << colorName(S.Chosen);
  outs() << '\n';
}

static ExitStatus report(const Coloring &Colors) {
  outs() << "colors:";
  for (Color C : Colors)
    outs() << ' ' << (C == NoColor ? "-" : colorName(C));
  outs() << '\n';
  size_t Spilled = count(Colors, NoColor);
  if (!Spilled)
    return Colored;
  outs() << "spilled: " << Spilled << " of " << Colors.size() << '\n';
  return NotColored;
}

static ExitStatus color(const InterferenceGraph &G) {
  if (ChosenMethod != Method::Exact) {
    SelectOptions How;
    How.WeighCosts = false;
    if (ChosenMethod == Method::Both)
      How.MaxSearchSteps = MaxSteps;
    return report(select(G, simplify(G, show), How, show));
  }
  Coloring Colors(G.size(), NoColor);
  SearchResult Result =
      searchExactly(G, to_vector(seq(G.size())), Colors, MaxSteps, show);
  if (Result == SearchResult::Found)
    return report(Colors);
  if (Result == SearchResult::Impossible)
    outs() << "impossible with " << NumColors << " colors\n";
  else
    outs() << "undecided after " << MaxSteps << " steps\n";
  return NotColored;
}

static ExitStatus fail(const Twine &Message) {
  WithColor::error(errs(), "coloring-graph") << Message << '\n';
  return BadInput;
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  cl::HideUnrelatedOptions(Options);
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "coloring-graph " R0_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(argc, argv, "Colours a DIMACS graph\n",
                                   &errs()))
    return BadInput;
  if (!NumColors)
    return fail("-k must be at least 1");

  auto File = MemoryBuffer::getFileOrSTDIN(Input);
  if (!File)
    return fail(Input + ": " + File.getError().message());
  Expected<InterferenceGraph> G =
      readDimacs((*File)->getBuffer(), NumColors, [](const Twine &Message) {
        WithColor::warning(errs(), "coloring-graph")
            << Input << ':' << Message << '\n';
      });
  if (!G)
    return fail(Input + ":" + toString(G.takeError()));
  return color(*G);
}
