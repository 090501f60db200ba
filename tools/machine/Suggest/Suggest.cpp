//===- Suggest.cpp - r0-machine suggest -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs the program, and then picks one operation at a time: the one that saves
// the most beside those already picked.
//
//===----------------------------------------------------------------------===//

#include "Suggest/Suggest.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "Options.h"
#include "Simulation.h"
#include "Suggest/Patterns.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/Archive.h"
#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
using namespace r0;
using namespace r0::machine;

using Choice = Patterns::Choice;

static constexpr size_t Contenders = 100;

static StringSet<> findLibraryFunctions(const Installation &Tools) {
  StringSet<> Names;
  for (const std::string &Path : Tools.findLibraries()) {
    auto File = expectedToStdOptional(object::createBinary(Path));
    auto *Archive =
        File ? dyn_cast<object::Archive>(File->getBinary()) : nullptr;
    if (!Archive)
      continue;
    Error Failure = Error::success();
    for (const object::Archive::Child &Member : Archive->children(Failure))
      if (auto Object = expectedToStdOptional(Member.getAsBinary()))
        if (const auto *ELF =
                dyn_cast<object::ELFObjectFileBase>(Object->get()))
          for (object::ELFSymbolRef Symbol : ELF->symbols())
            // A weak one is a template's, which the program has compiled too.
            if (Symbol.getELFType() == ELF::STT_FUNC &&
                Symbol.getBinding() != ELF::STB_WEAK)
              Names.insert(
                  expectedToStdOptional(Symbol.getName()).value_or(""));
    consumeError(std::move(Failure));
  }
  return Names;
}

/// Its output is dropped, since ours is to be pasted.
static Expected<std::unique_ptr<sim::Simulation>> run(sim::Config Options) {
  sim::Descriptor Own(dup(STDOUT_FILENO)), Nowhere(open("/dev/null", O_WRONLY));
  dup2(Nowhere.get(), STDOUT_FILENO);
  auto Restore = make_scope_exit([&] { dup2(Own.get(), STDOUT_FILENO); });
  auto Opened = sim::Simulation::open(std::move(Options));
  if (!Opened)
    return Opened.takeError();
  sim::Machine &M = (*Opened)->getMachine();
  M.Fast.countExecutions();
  sim::Outcome End = M.run();
  if (End.Kind == sim::Outcome::Trapped)
    return createStringError("the program trapped: " + End.Message);
  if (End.Status)
    errs() << "r0-machine: warning: the program exited with "
           << unsigned(End.Status) << '\n';
  return Opened;
}

/// Gives it a free name and encoding, and adds it. Returns null if there is no
/// room.
static const Operation *place(const Tree &Behaviour, Description &Machine) {
  Operation New;
  New.Behaviour = Behaviour;
  SmallVector<StringRef> Words;
  Behaviour.visit([&](const Tree &T) {
    if (!T.Children.empty())
      Words.push_back(getInfo(T.Kind).Name);
  });
  std::string Stem = join(Words, "_");
  New.Mnemonic = Stem;
  for (unsigned Number = 2;
       Machine.findOperation(New.Mnemonic) || R0::isMnemonic(New.Mnemonic);
       ++Number)
    New.Mnemonic = Stem + utostr(Number);
  for (New.Opcode = Operation::FirstOpcode; New.Opcode <= Operation::LastOpcode;
       ++New.Opcode)
    for (New.Function = 0; New.Function != 64; ++New.Function)
      if (!errorToBool(Machine.add(New)))
        return &Machine.Operations.back();
  return nullptr;
}

static void printSuggestions(const Patterns &Found, Description Machine,
                             uint64_t Cycles, unsigned Count) {
  outs() << "// The run took " << Cycles
         << " cycles. Each saving is beside those above it.\n";
  std::vector<unsigned> Left = Found.findBest(Contenders);
  std::vector<Choice> Chosen;
  uint64_t Saved = 0;
  auto GetGain = [&](Choice Next) {
    Chosen.push_back(Next);
    uint64_t Gain = Found.getSaving(Chosen) - Saved;
    Chosen.pop_back();
    return Gain;
  };
  while (Chosen.size() != Count && !Left.empty()) {
    auto Gains = to_vector(
        map_range(Left, [&](unsigned P) { return GetGain({P, true}); }));
    auto *Most = max_element(Gains);
    if (!*Most)
      break;
    Choice Next = {Left[Most - Gains.begin()], false};
    erase(Left, Next.Pattern);
    const Operation *Op = place(Found.get(Next.Pattern), Machine);
    if (!Op)
      continue;
    // Building the libraries again must be worth the wait.
    Next.InLibraries =
        *Most - GetGain(Next) > std::max(*Most / 10, Cycles / 1000);
    uint64_t Gain = GetGain(Next);
    Chosen.push_back(Next);
    Saved += Gain;
    outs() << formatv("def : Operation<\"{0}\", {1:x}, {2}, {3}>{4} // saves "
                      "{5} cycles, {6:P1}\n",
                      Op->Mnemonic, Op->Opcode, Op->Function,
                      Op->Behaviour->str(),
                      Next.InLibraries ? " { let InLibraries = true; }" : ";",
                      Gain, double(Gain) / Cycles);
  }
}

Error machine::suggest(const Installation &Tools,
                       ArrayRef<const char *> Words) {
  unsigned Count = 8;
  std::vector<sim::Flag> Own = {{"count", "N", "print so many suggestions (8)",
                                 [&](StringRef Text) -> Error {
                                   return Text.getAsInteger(10, Count)
                                              ? createStringError(
                                                    "expected a number")
                                              : Error::success();
                                 }}};
  Own.push_back(
      {"help", nullptr, "show this", [&](StringRef) -> Error {
         outs() << "Usage: r0-machine suggest [OPTIONS] PROGRAM [ARGS]\n\n";
         sim::printOptions(Own, outs());
         std::exit(0);
       }});
  Expected<sim::Config> Options = sim::parseOptions(Words, Own);
  if (!Options)
    return Options.takeError();
  auto Finished = run(std::move(*Options));
  if (!Finished)
    return Finished.takeError();
  const sim::Machine &M = (*Finished)->getMachine();
  printSuggestions(Patterns(findBlocks(M, findLibraryFunctions(Tools))),
                   M.Program.getDescription(), M.Counts.getCycles(), Count);
  return Error::success();
}
