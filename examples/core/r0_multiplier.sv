// mul, mulh and mulhu, as one signed multiplication of 33 bits.

`include "r0_defs.svh"

module r0_multiplier (
    input  logic [5:0] function_code,
    input  word_t      left,
    input  word_t      right,
    output word_t      result
);
  wire is_signed = function_code == MULH;
  wire signed [32:0] wide_left = {is_signed && left[31], left};
  wire signed [32:0] wide_right = {is_signed && right[31], right};
  wire signed [63:0] product = wide_left * wide_right;

  assign result = function_code == MUL ? product[31:0] : product[63:32];
endmodule
