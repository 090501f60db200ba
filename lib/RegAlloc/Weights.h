//===- Weights.h - Every number that steers a choice ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The allocator's prices, thresholds and effort limits, by phase. All but the
// last two change only the speed of the code or of the allocator; `./r0 bench`
// measures both.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_WEIGHTS_H
#define R0_LIB_REGALLOC_WEIGHTS_H

#include <cstdint>

namespace llvm::coloring::weights {

// Prices, in instructions plus memory accesses.

/// A store or a reload: an instruction and an access. A copy costs one.
constexpr int MemoryOp = 2;
/// The share of stores and reloads that stall, where a reload can; and the most
/// cycles that count.
constexpr double Stalling = 0.5;
constexpr unsigned MaxDelay = 8;
/// Memory as an operand adds an access and no instruction.
constexpr int FoldedAccess = 1;
/// The prologue and the epilogue each move the stack pointer.
constexpr int MoveStackPointer = 2;
/// Added to spill code outside the frame, which would undo shrink-wrapping: it
/// is about what saving and restoring two registers costs.
constexpr int LoseShrinkWrapping = 4 * MemoryOp;

// Revising guesses about branches. An edge's score is the logarithm of its odds
// against its siblings: a share of LLVM's score, plus a term for each clue.
// They come from a logistic regression on the benchmark's tuning programs.

constexpr double TrustInBranch = 0.6, TrustInExit = 0.46;
/// The edge leaves a loop. With the above, a plain loop repeats 9 times.
constexpr double ExitClue = -0.6;
/// A loop of no more blocks than this repeats as often whatever its exits.
constexpr unsigned TightLoop = 3;
/// It leads to a block with a call; and to a region with a call and no loop.
constexpr double CallClue = -0.7, LaterCallClue = -0.7;
/// A call that is handed a string literal is most often an error's.
constexpr double TextClue = -1.5;
/// For the logarithm of the instructions that only this edge leads to.
constexpr double SizeClue = 0.18;
/// An edge with less than this of an even share is no guess, and is kept.
constexpr double NeverTaken = 0.002;
/// Bounds for a loop without an exit, and for loops in loops.
constexpr double MaxTrips = 4096, MaxRuns = 1e18;

// Block weights, in runs for each call of the function.

/// Every instruction also takes space, however seldom it runs.
constexpr double Size = 1.0 / 20;
/// The same under -Os, where it outweighs all but the hottest loops.
constexpr double SizeWhenSmall = 16;
/// Where lengths vary, a store or a reload takes the space of this many copies,
/// and saving and restoring a register that of one.
constexpr double LongForm = 2;
/// The frame is planned away from the entry only if it then runs at most this
/// often.
constexpr double ShrinkWrappedFrame = 0.95;

// Building spans. Fewer spans save time, and offer fewer places to move.

/// A span runs on into a block that is at least this hot, relative to it.
constexpr double AlikeBlock = 7.0 / 8;
/// It also runs on into a more crowded block, unless that is colder than this.
constexpr double CrowdedBlock = 1.0 / 4;
/// One end of an edge is much the hotter if it runs this many times as often.
constexpr int MuchHotter = 2;
/// A value that is live into this many blocks moves before a critical edge only
/// where it could not move as cheaply after it.
constexpr unsigned ManyBlocks = 60;
/// A span follows its predecessor unless code would then be repeated on more
/// ways out than this.
constexpr unsigned MaxWaysOut = 2;
/// A tuple's copies are one run if no more instructions than this part them.
constexpr unsigned MaxCopyGap = 32;

/// A switch has this many ways out before its cases share their idle spans.
constexpr unsigned HugeSwitch = 300;
/// A value may be banished if it is live in this many instructions, and has no
/// more than BanishedReferences.
constexpr unsigned BanishedLength = 200, BanishedReferences = 4;
/// In a loop, each of those must run on at most this share of the turns.
constexpr double BanishedShare = 1.0 / 16;
/// For each colour, this many such values at a time are not banished.
constexpr unsigned CandidatesPerColor = 2;

// Relieving pressure. A rate is the price of a register in an overfull slot,
// relative to one instruction there.

constexpr double FirstRate = 1.0 / 400, RateGrowth = 4;
/// Rates grow faster in a function with this many spans, to save time.
constexpr unsigned ManySpans = 10'000;
constexpr double HastyGrowth = 8;
/// At this rate, one slot's price exceeds a store and a reload around it.
constexpr double LastRate = 20;
/// From this rate on, no value is passed over and no price is estimated.
constexpr double ThoroughRate = 3;
/// Below it, a long span is priced by a sample of about this many points.
constexpr unsigned SampledPoints = 256;
/// Below it, a value bids only once it would gain one part in this many of its
/// references' weight.
constexpr int WorthBidding = 10;

// Colouring.

/// A value that is no longer than this, in instructions, and has no copy, is
/// coloured after the graph and without a node.
constexpr unsigned Fleeting = 3;
/// Each coalescing test walks both nodes' neighbours, so nodes with more than
/// this between them are left to the bias in select.
constexpr unsigned MaxCoalescedDegree = 128;
/// A node without a colour may not get its wish anyway, so that counts for one
/// part in this many.
constexpr int UncertainWish = 2;
/// A target's hint only breaks ties here, so it saves the least unit of cost.
constexpr int TargetHint = 1;

// Routing one value.

/// Past this many colours, only references that need a register are served.
constexpr unsigned MaxOptionalColors = 4;
/// How many colours are offered for the sake of removing copies.
constexpr unsigned MaxOffers = 2;

/// Callee-saved registers are tried from the idlest up, until this many stay.
constexpr unsigned MaxFailedReleases = 2;

// Recolouring.

/// It may look at every span once, and at this many more.
constexpr unsigned RecolorSteps = 400;
/// A move is worth removing if it is one part in this many of the total cost.
constexpr int WorthRecoloring = 1000;
/// How many colours one value may ask for.
constexpr unsigned MaxWishes = 2;
/// A wish may evict this many values of any length. Beyond that, they may have
/// EvictedSpans between them, and EvictedPerSpan for each span that gains.
constexpr unsigned EvictedValues = 2, EvictedSpans = 100, EvictedPerSpan = 4;

// Shortening. Savings are in the space of one instruction.

/// An instruction whose result replaces an input, as the target has hinted or
/// as is guessed; and an operand in a register that short forms can name.
constexpr double ShortForm = 0.5, GuessedShortForm = 0.2, ShortRegister = 0.25;
/// Asking the target about a value takes time for each of its references.
constexpr unsigned MaxHintedReferences = 32;
/// How many groups may make way for one.
constexpr unsigned MaxDisplaced = 4, MaxChain = 6;
/// It may look at every slot this many times, in this many rounds.
constexpr unsigned ShortenSteps = 200, ShortenRounds = 2;

// Bounds on hopeless work. Reaching one is an error that says so.

/// The colours that the last resort may try around one instruction.
constexpr uint64_t LastResortSteps = 1'000'000;
/// How often a function may be allocated before its code stops changing.
constexpr unsigned MaxRounds = 24;

} // namespace llvm::coloring::weights

#endif // R0_LIB_REGALLOC_WEIGHTS_H
