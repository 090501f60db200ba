// The control registers, and the ways into and out of a handler.

`include "r0_defs.svh"

module r0_control #(
    parameter logic [31:0] SREGS = 16,
    parameter logic [31:0] SLOTS = 16
) (
    input logic clock,
    input logic reset,

    input  logic [3:0] number,
    output word_t      old_value,
    input  logic       swap,
    input  word_t      new_value,

    input  logic       trap,
    input  logic [4:0] trap_cause,
    input  word_t      trap_address,
    input  word_t      trap_pc,
    input  logic       leave,   // rett
    output word_t      target,  // of either

    output logic  is_halted,  // by a fault that no handler could take
    output logic  takes_interrupts,
    output logic  yields,     // a wait goes to the handler, and does not stall
    output word_t splimit,
    output word_t sbase,
    output word_t slimit
);
  logic ie, yield, is_handling, was_enabled, was_handling;
  word_t fvec, ivec, epc, cause, addr, scratch, tp;

  wire is_fault = trap_cause < INTERRUPT;
  wire is_fatal = is_fault && (fvec == 0 || is_handling);
  wire [31:0] code_address = {new_value[31:2], 2'b0};

  assign target = !trap ? epc : is_fault ? fvec : ivec;
  assign takes_interrupts = ie && ivec != 0;
  assign yields = takes_interrupts && yield;

  always_comb
    case (number)
      0:  old_value = {31'b0, ie};
      1:  old_value = {29'b0, was_handling, was_enabled, is_handling};
      2:  old_value = fvec;
      3:  old_value = ivec;
      4:  old_value = epc;
      5:  old_value = cause;
      6:  old_value = addr;
      7:  old_value = scratch;
      8:  old_value = tp;
      9:  old_value = splimit;
      10: old_value = sbase;
      11: old_value = slimit;
      12: old_value = {31'b0, yield};
      13: old_value = SREGS;
      14: old_value = SLOTS;
      15: old_value = 1;  // the granule
    endcase

  always_ff @(posedge clock)
    if (reset) begin
      ie <= 1;
      sbase <= {SREG_WINDOW, 28'b0};
      {is_halted, yield, is_handling, was_enabled, was_handling} <= '0;
      {fvec, ivec, epc, cause, addr, scratch, tp, splimit, slimit} <= '0;
    end else if (trap && is_fatal) begin
      is_halted <= 1;
    end else if (trap) begin
      {was_handling, was_enabled, is_handling} <= {is_handling, ie, 1'b1};
      ie <= 0;
      cause <= {27'b0, trap_cause};
      addr <= trap_address;
      epc <= trap_pc;
    end else if (leave) begin
      {was_handling, was_enabled, is_handling} <= {2'b0, was_handling};
      ie <= was_enabled;
    end else if (swap) begin
      case (number)
        0:  ie <= new_value[0];
        1:  {was_handling, was_enabled, is_handling} <= new_value[2:0];
        2:  fvec <= code_address;
        3:  ivec <= code_address;
        4:  epc <= code_address;
        5:  cause <= new_value;
        6:  addr <= new_value;
        7:  scratch <= new_value;
        8:  tp <= new_value;
        9:  splimit <= new_value;
        10: sbase <= new_value;
        11: slimit <= new_value;
        12: yield <= new_value[0];
        default: ;
      endcase
    end
endmodule
