//===- Tile.h - The table of tiles ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_TILING_TILE_H
#define R0_LIB_TARGET_R0_TILING_TILE_H

#include "llvm/ADT/ArrayRef.h"
#include <cstdint>

namespace llvm::R0 {

/// A node's operator is its ISD opcode, or one of these where the opcode says
/// too little. The names are those of the operators in R0Tiles.td.
enum TreeOp : unsigned {
  Op_symbol = 1 << 16,
  Op_load,
  Op_sextloadi16,
  Op_zextloadi16,
  Op_sextloadi8,
  Op_zextloadi8,
  Op_store,
  Op_truncstorei16,
  Op_truncstorei8,
  Op_seteq,
  Op_setne,
  Op_setlt,
  Op_setge,
  Op_setgt,
  Op_setle,
  Op_setult,
  Op_setuge,
  Op_setugt,
  Op_setule,
};

struct PatternNode {
  enum : uint8_t {
    Operator, ///< Its children follow it.
    Leaf,     ///< A constant or an address, which the tile covers.
    Subtree,  ///< Anything; another tile leaves it in a register.
    Literal,  ///< The constant Value.
    Repeat,   ///< The very node that position Value matched.
  } Kind;
  unsigned Op;
  const char *Name;
  unsigned NumChildren;
  /// Set if the node must be a constant.
  bool (*Accepts)(int32_t);
  int32_t Value = 0;
};

/// One step of a stack machine that builds a tile's instructions.
struct CodeStep {
  enum : uint8_t {
    Node,        ///< Pushes what position Value of the pattern matched.
    Constant,    ///< Pushes Value.
    Register,    ///< Pushes the register Value.
    Transform,   ///< Applies Apply to the constant on top.
    Instruction, ///< Pops NumOperands, and pushes the result of opcode Value.
  } Kind;
  int32_t Value;
  unsigned NumOperands;
  int32_t (*Apply)(int32_t);
};

struct Tile {
  /// Each parent comes before its children.
  ArrayRef<PatternNode> Pattern;
  ArrayRef<CodeStep> Code;
  /// In cycles.
  unsigned Cost;
  unsigned MemoryAccesses;
  unsigned Nodes;

  unsigned getRootOp() const { return Pattern.front().Op; }
  /// What maximal munch maximises.
  std::pair<unsigned, unsigned> getSize() const {
    return {MemoryAccesses, Nodes};
  }
};

/// The scheduler is taken to hide half of a wait.
constexpr unsigned getStallCost(unsigned Latency) { return (Latency - 1) / 2; }

/// The tiles of the machine, with its costs: those of R0Tiles.td that it has,
/// in the order of definition, and then those of its own operations.
ArrayRef<Tile> getTiles();

/// Those whose root is \p Op, in the same order.
ArrayRef<const Tile *> getTilesFor(unsigned Op);

} // namespace llvm::R0

#endif // R0_LIB_TARGET_R0_TILING_TILE_H
