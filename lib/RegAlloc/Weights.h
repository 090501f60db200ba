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
/// Memory as an operand adds an access and no instruction.
constexpr int FoldedAccess = 1;
/// The prologue and the epilogue each move the stack pointer.
constexpr int MoveStackPointer = 2;
/// Added to spill code outside the frame, which would undo shrink-wrapping: it
/// is about what saving and restoring two registers costs.
constexpr int LoseShrinkWrapping = 4 * MemoryOp;

// Block weights, in runs for each call of the function.

/// Every instruction also takes space, however seldom it runs.
constexpr double Size = 1.0 / 256;
/// The same under -Os, where it outweighs all but the hottest loops.
constexpr double SizeWhenSmall = 16;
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

// Relieving pressure. A rate is the price of a register in an overfull slot,
// relative to one instruction there.

constexpr double FirstRate = 1.0 / 400, RateGrowth = 6;
/// At this rate, one slot's price exceeds a store and a reload around it.
constexpr double LastRate = 20;
/// From this rate on, no value is passed over and no price is estimated.
constexpr double ThoroughRate = 3;
/// Below it, a long span is priced by a sample of about this many points.
constexpr unsigned SampledPoints = 256;
/// Below it, a value bids only once it would gain one part in this many of its
/// references' weight.
constexpr int WorthBidding = 10;
/// A value that can be recomputed ranks as this much cheaper to spill.
constexpr double RematRank = 4;

// Colouring.

/// Each coalescing test walks both nodes' neighbours, so nodes with more than
/// this between them are left to the bias in select.
constexpr unsigned MaxCoalescedDegree = 128;
/// A node without a colour may not get its wish anyway, so that counts for one
/// part in this many.
constexpr int UncertainWish = 2;
/// What a target's hint saves, in the least unit of cost: it only breaks ties.
constexpr int TargetHint = 1;

// Routing one value.

/// Past this many colours, only references that need a register are served.
constexpr unsigned MaxOptionalColors = 4;
/// How many colours are offered for the sake of removing copies.
constexpr unsigned MaxOffers = 2;

/// Callee-saved registers are tried from the idlest up, until this many stay.
constexpr unsigned MaxFailedReleases = 2;

// Recolouring.

constexpr unsigned RecolorRounds = 3;
/// It may look at every span once, and at this many more.
constexpr unsigned RecolorSteps = 400;
/// A move is worth removing if it is one part in this many of the total cost.
constexpr int WorthRecoloring = 1000;
/// How many colours one value may ask for in a round.
constexpr unsigned MaxWishes = 4;
/// A wish may evict this many values of any length. Beyond that, they may have
/// EvictedSpans between them, and EvictedPerSpan for each span that gains.
constexpr unsigned EvictedValues = 2, EvictedSpans = 100, EvictedPerSpan = 4;

// Bounds on hopeless work. Reaching one is an error that says so.

/// The colours that the last resort may try around one instruction.
constexpr uint64_t LastResortSteps = 1'000'000;
/// How often a function may be allocated before its code stops changing.
constexpr unsigned MaxRounds = 24;

} // namespace llvm::coloring::weights

#endif // R0_LIB_REGALLOC_WEIGHTS_H
