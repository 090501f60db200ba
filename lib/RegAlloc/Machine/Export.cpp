//===- Export.cpp - A problem and its solution, as JSON -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Export.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace llvm::coloring;

/// The lanes of a span's place, or 0 for memory.
static Mask lanesOf(const LiveValue &V, Location L) {
  return isColor(L) ? V.Registers->Lanes[L] : 0;
}

static json::Value describeSpan(const MachineModel &M, const Solution &Chosen,
                                FoldPricer PriceFold, SpanId Id) {
  const Span &S = M.P.Spans[Id];
  const LiveValue &V = M.P.Values[S.Value];
  Mask Allowed = 0;
  forEachBit(S.Allowed, [&](Location C) { Allowed |= lanesOf(V, C); });
  json::Value InMemory = nullptr;
  if (!S.isReference())
    InMemory = 0;
  else if (S.Kind == Role::Deletable)
    InMemory = -int(V.RematCost);
  else if (std::optional<unsigned> Price = PriceFold(Id))
    InMemory = *Price;
  return json::Object{
      {"value", S.Value},
      {"begin", S.Begin},
      {"end", S.End},
      {"block", M.Slots.blockIndexAt(S.Begin)},
      {"allowed", Allowed},
      {"defines", S.Defines},
      {"in_memory", InMemory},
      {"folds", S.Kind == Role::Operand},
      {"hint", lanesOf(V, S.Hint)},
      {"partner", S.Partner == NoSpan ? json::Value(nullptr) : S.Partner},
      {"place", lanesOf(V, Chosen.Where[Id])}};
}

static json::Value describeBlock(const MachineModel &M,
                                 const MachineBasicBlock &MBB) {
  unsigned Work = 0;
  // Block placement removes most unconditional branches.
  for (const MachineInstr &MI : MBB)
    if (!MI.isMetaInstruction() && !MI.isCopy() && !M.TII.isFrameInstr(MI) &&
        !MI.isUnconditionalBranch())
      Work += 1 + MI.mayLoadOrStore();
  return json::Object{{"runs", M.Runs[MBB.getNumber()]},
                      {"work", Work},
                      {"frameless", M.isFrameless(&MBB)}};
}

void coloring::exportProblem(const MachineModel &M, const Solution &Chosen,
                             FoldPricer PriceFold, raw_ostream &OS) {
  const Problem &P = M.P;
  json::OStream JSON(OS);
  auto List = [&](StringRef Key, auto &&Items, auto Describe) {
    JSON.attributeArray(Key, [&] {
      for (const auto &Item : Items)
        JSON.value(Describe(Item));
    });
  };
  JSON.objectBegin();
  JSON.attribute("function", json::fixUTF8(M.MF.getName()));
  JSON.attribute("prologue", M.Slots.blockIndex(M.Prologue));
  List("blocks", M.MF,
       [&](const MachineBasicBlock &MBB) { return describeBlock(M, MBB); });
  List("banks", P.Banks,
       [](const Bank &B) { return json::Object{{"unsaved", B.Unsaved}}; });
  List("values", P.Values, [](const LiveValue &V) {
    return json::Object{{"bank", V.Registers->BankId},
                        {"width", V.Registers->Width},
                        {"remat", V.RematCost}};
  });
  List("spans", seq<SpanId>(P.Spans.size()),
       [&](SpanId Id) { return describeSpan(M, Chosen, PriceFold, Id); });
  JSON.attributeArray("links", [&] {
    for (const LiveValue &V : P.Values)
      for (const Link &L : P.links(V))
        JSON.value(json::Object{
            {"source", V.FirstSpan + L.From},
            {"target", V.FirstSpan + L.To},
            {"block", L.isFixed() ? json::Value(nullptr) : L.Host - 1}});
  });
  List("moves", Chosen.Moves, [&](const Move &Next) {
    const LiveValue &V = P.Values[Next.Value];
    return json::Object{{"value", Next.Value},
                        {"block", M.Slots.blockIndexAt(Next.At)},
                        {"source", lanesOf(V, Next.From)},
                        {"target", lanesOf(V, Next.To)}};
  });
  JSON.objectEnd();
}
