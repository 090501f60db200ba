//===- R0TileFormats.td - The notation for tiles -----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// r0-tblgen turns each Tile into a row of the table from which every
// -r0-tiling method chooses. docs/tiling.md describes the methods.
//
//===----------------------------------------------------------------------===//

// `tree` is built from LLVM's operators. Its leaves are GPR, which stands for
// any subtree, a TreeLeaf, or an integer. `code` computes the tree from the
// named leaves, and costs one for each instruction. In either, `(i32 x)` is x.
class Tile<dag tree, dag instructions> {
  dag Tree = tree;
  dag Code = instructions;
}

// A node that becomes an operand of an instruction.
class TreeLeaf<string op> {
  string Op = op;
  // For a constant, a C++ condition on its value, the int32_t C.
  string Accepts = "";
  // What it adds to the size of a tile.
  int Nodes = 1;
}

class ConstantLeaf<string accepts> : TreeLeaf<"ISD::Constant"> {
  let Accepts = accepts;
}

def frame : TreeLeaf<"ISD::FrameIndex">;
// The address of a global, a label or a table. In `lui` it stands for its %hi,
// and in an offset for its %lo.
def symbol : TreeLeaf<"Op_symbol">;
let Nodes = 0 in
def block : TreeLeaf<"ISD::BasicBlock">;

def const32 : ConstantLeaf<"true">;
def const_s16 : ConstantLeaf<"isInt<16>(C)">;
def const_u16 : ConstantLeaf<"isUInt<16>(C)">;
def const_u5 : ConstantLeaf<"isUInt<5>(C)">;

// Makes one constant from another, by a C++ expression of the int32_t C.
class Transform<string expression> {
  string Expression = expression;
}
