//===- r0-sreg-depth.cpp - Report a program's deepest SReg stack ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeepestChain.h"
#include "r0/ABI.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace r0::sreg;

static constexpr char ToolName[] = "r0-sreg-depth";

enum ExitStatus { Fits = 0, DoesNotFit = 1, NoReport = 2 };

static cl::OptionCategory Category("Options");

static cl::opt<std::string> Path(cl::Positional, cl::Required,
                                 cl::desc("PROGRAM"), cl::cat(Category));

static cl::opt<unsigned>
    Limit("sregs", cl::value_desc("X"), cl::cat(Category),
          cl::desc("Exit with 1 if the stack may not fit in X SRegs"));

static cl::list<std::string>
    Roots("from", cl::value_desc("SYMBOL"), cl::cat(Category),
          cl::desc("Start at this function, not at the entry point; may be "
                   "repeated"));

/// \p Extra is what a handler may add.
static void print(const CallGraph &Graph, StringRef Kind, const Chain &Deepest,
                  std::optional<uint64_t> Extra) {
  ArrayRef<unsigned> Functions = Deepest.Functions;
  outs() << Kind << demangle(Graph.Nodes[Functions.front()].Name) << ": ";
  if (!Deepest.Depth) {
    outs() << "unbounded, by recursion\n";
  } else if (!Extra) {
    outs() << "unbounded, by recursion in a handler\n";
  } else {
    uint64_t Total = *Deepest.Depth + *Extra;
    outs() << "at most " << Total << (Total == 1 ? " SReg" : " SRegs");
    if (*Extra)
      outs() << ", of which " << *Extra << " for a handler";
    outs() << '\n';
  }

  outs() << "  holds  depth  function\n";
  uint64_t Depth = 0;
  for (auto [I, Function] : enumerate(Functions)) {
    const CallGraphNode &Node = Graph.Nodes[Function];
    bool IsLast = I + 1 == Functions.size();
    std::string Name = demangle(Node.Name);
    if (IsLast && !Deepest.Depth) {
      outs().indent(16) << Name << ", again\n";
    } else {
      unsigned Held = IsLast ? Node.Peak : Node.Calls.at(Functions[I + 1]);
      Depth += Held;
      outs() << formatv("  {0,5}  {1,5}  {2}\n", Held, Depth, Name);
    }
  }
}

/// Static functions of different files may share a name, and all are reported.
static Expected<SmallVector<uint32_t>> findRoots(const Image &Program) {
  if (Roots.empty())
    return SmallVector<uint32_t>{Program.Entry};
  SmallVector<uint32_t> Found;
  for (const std::string &Name : Roots) {
    size_t Before = Found.size();
    for (const auto &[Address, Names] : Program.Names)
      if (is_contained(Names, Name))
        Found.push_back(Address);
    if (Found.size() == Before)
      return createStringError("it has no function named '" + Name + "'");
  }
  return Found;
}

static Expected<ExitStatus> report() {
  object::OwningBinary<object::ObjectFile> File;
  if (Error E = object::ObjectFile::createObjectFile(Path).moveInto(File))
    return E;
  const auto *Program = dyn_cast<object::ELF32LEObjectFile>(File.getBinary());
  if (!Program ||
      Program->getELFFile().getHeader().e_machine != r0::ELFMachine ||
      Program->getELFFile().getHeader().e_type != ELF::ET_EXEC)
    return createStringError("it is not a linked R0 program");

  Image Contents;
  SmallVector<uint32_t> Starts;
  if (Error E = Image::read(*Program).moveInto(Contents))
    return E;
  if (Error E = findRoots(Contents).moveInto(Starts))
    return E;
  CallGraph Graph = buildCallGraph(Contents, Starts);
  if (!Roots.empty())
    Graph.Threads.clear();
  for (unsigned Root :
       concat<unsigned>(Graph.Roots, Graph.Threads, Graph.Handlers))
    if (const CallGraphNode *Node = findDoubt(Graph, Root))
      return createStringError("no bound can be given, because '" +
                               demangle(Node->Name) + "' " + Node->Doubt);

  // Handlers do not nest, so only the deepest counts.
  std::optional<Chain> Handler;
  for (unsigned Root : Graph.Handlers) {
    Chain Deepest = findDeepestChain(Graph, Root);
    if (!Handler || Deepest.Depth.value_or(UINT64_MAX) >
                        Handler->Depth.value_or(UINT64_MAX))
      Handler = Deepest;
  }
  std::optional<uint64_t> Extra = Handler ? Handler->Depth : 0;

  ExitStatus Status = Fits;
  auto Report = [&](StringRef Kind, unsigned Root) {
    Chain Deepest = findDeepestChain(Graph, Root);
    print(Graph, Kind, Deepest, Extra);
    if (Limit.getNumOccurrences() &&
        (!Deepest.Depth || !Extra || *Deepest.Depth + *Extra > Limit))
      Status = DoesNotFit;
  };
  for (unsigned Root : Graph.Roots)
    Report("", Root);
  for (unsigned Root : Graph.Threads)
    Report("thread ", Root);
  if (Handler)
    print(Graph, "handler ", *Handler, 0);
  outs().flush();
  if (Status == DoesNotFit)
    WithColor::error(errs(), ToolName)
        << Path << " may not fit in " << Limit << " SRegs\n";
  return Status;
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  // A stream that cannot be written is a fatal error when it closes, and the
  // usual status of that would say "does not fit".
  install_fatal_error_handler([](void *, const char *Reason, bool) {
    std::fprintf(stderr, "%s: error: %s\n", ToolName, Reason);
    std::_Exit(NoReport);
  });
  cl::HideUnrelatedOptions(Category);
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << ToolName << " " R0_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Reports the deepest that a program's SReg stack can be, and the "
          "calls that lead there.\n",
          &errs()))
    return NoReport;
  return ExitOnError(std::string(ToolName) + ": error: " + Path + ": ",
                     NoReport)(report());
}
