// The operations that take one cycle. A branch's condition is a comparison.

`include "r0_defs.svh"

module r0_alu (
    input  logic [5:0] alu_function,
    input  word_t      left,
    input  word_t      right,
    output word_t      result
);
  wire [4:0] distance = right[4:0];
  wire is_equal = left == right;
  wire is_less = $signed(left) < $signed(right);
  wire is_below = left < right;

  always_comb
    case (alu_function)
      SUB:     result = left - right;
      AND:     result = left & right;
      OR:      result = left | right;
      XOR:     result = left ^ right;
      NOR:     result = ~(left | right);
      SLL:     result = left << distance;
      SRL:     result = left >> distance;
      SRA:     result = $signed(left) >>> distance;
      SEQ:     result = {31'b0, is_equal};
      SNE:     result = {31'b0, !is_equal};
      SLT:     result = {31'b0, is_less};
      SGE:     result = {31'b0, !is_less};
      SLTU:    result = {31'b0, is_below};
      SGEU:    result = {31'b0, !is_below};
      default: result = left + right;
    endcase
endmodule
