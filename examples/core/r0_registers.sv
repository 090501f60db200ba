// The register file. It has four read ports because `sreq` has four operands.
// A read sees the write of the same cycle.

`include "r0_defs.svh"

module r0_registers (
    input  logic         clock,
    input  logic         reset,
    input  logic [19:0]  sources,
    output logic [127:0] values,
    input  logic [4:0]   destination,  // r0 for no write
    input  word_t        result
);
  word_t registers[32];
  wire writes = destination != 0;

  always_ff @(posedge clock)
    if (reset) begin
      for (int number = 0; number < 32; number++)
        registers[number] <= number[4:0] == SSP ? {SREG_WINDOW, 28'b0} : 0;
    end else if (writes) begin
      registers[destination] <= result;
    end

  for (genvar port = 0; port < 4; port++) begin : read_port
    wire [4:0] source = sources[5*port+:5];
    assign values[32*port+:32] = writes && source == destination ? result : registers[source];
  end
endmodule
