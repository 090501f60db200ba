// Long division of magnitudes, two bits a cycle. The operands must stay as they
// are while `run` is high, and lowering it abandons the division.

`include "r0_defs.svh"

module r0_divider (
    input  logic       clock,
    input  logic       run,
    input  logic [5:0] function_code,
    input  word_t      dividend,
    input  word_t      divisor,
    output logic       is_done,
    output word_t      result
);
  wire is_signed = function_code == DIV || function_code == REM;
  wire dividend_is_negative = is_signed && dividend[31];
  wire divisor_is_negative = is_signed && divisor[31];

  function automatic logic [31:0] negate_if(logic condition, logic [31:0] value);
    negate_if = condition ? -value : value;
  endfunction

  // The remainder is above. Below, the dividend shifts out as the quotient shifts in.
  function automatic logic [63:0] divide_one_bit(logic [63:0] pair, logic [31:0] by);
    logic [32:0] difference;
    difference = pair[63:31] - {1'b0, by};
    divide_one_bit = difference[32] ? pair << 1 : {difference[31:0], pair[30:0], 1'b1};
  endfunction

  wire [31:0] magnitude = negate_if(divisor_is_negative, divisor);
  word_t remainder, quotient;
  logic [4:0] step;

  always_ff @(posedge clock) begin
    step <= run && !is_done ? step + 1 : 0;
    if (step == 0) {remainder, quotient} <= {32'b0, negate_if(dividend_is_negative, dividend)};
    else
      {remainder, quotient} <=
          divide_one_bit(divide_one_bit({remainder, quotient}, magnitude), magnitude);
  end

  assign is_done = step == 17;
  assign result = function_code == REM || function_code == REMU
      ? negate_if(dividend_is_negative, remainder)
      : negate_if(dividend_is_negative != divisor_is_negative, quotient);
endmodule
