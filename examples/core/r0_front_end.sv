// The first three stages: fetch, decode and execute. Nothing here changes the
// program's state, so the commit stage can discard all of it.
//
//   fetch    gives the memory an address
//   decode   gets the word, decodes it and reads the registers
//   execute  runs the ALU, resolves a jump, and starts a load
//
// Fetch goes straight on, so a jump that is taken discards two instructions.

`include "r0_defs.svh"

module r0_front_end #(
    parameter logic [31:0] RESET_ADDRESS = 0
) (
    input logic clock,
    input logic reset,

    output word_t fetch_address,
    input  word_t fetch_data,
    input  logic  fetch_error,
    output logic  read_ahead,
    output word_t read_ahead_address,
    output logic [2:0] read_ahead_bytes,

    // The instruction in the commit stage. `value` is the ALU's result.
    output logic  commit_valid,
    output word_t commit_pc,
    output word_t commit_word,
    output op_t   commit_op,
    output word_t commit_value,
    output word_t commit_second,
    output word_t commit_third,
    output word_t commit_fourth,

    // What that stage says.
    input logic       stall,
    input logic       flush,
    input word_t      flush_target,
    input logic [4:0] written_register,
    input word_t      written_value
);
  word_t fetch_pc, decode_pc, execute_pc, execute_word, jump_target;
  logic decode_valid, execute_valid, must_interlock, jumps;
  op_t decode_op, execute_op;
  logic [127:0] decode_operands, execute_operands;

  // Fetch. While decode waits, its word is fetched again.

  wire decode_waits = stall || must_interlock;
  assign fetch_address = decode_waits ? decode_pc : fetch_pc;

  always_ff @(posedge clock)
    if (reset || flush) begin
      fetch_pc <= reset ? RESET_ADDRESS : flush_target;
      decode_valid <= 0;
    end else if (jumps) begin
      fetch_pc <= jump_target;
      decode_valid <= 0;
    end else if (!decode_waits) begin
      fetch_pc <= fetch_pc + 4;
      decode_pc <= fetch_pc;
      decode_valid <= 1;
    end

  // Decode.

  r0_decoder decoder (.word(fetch_data), .fetch_error, .op(decode_op));

  r0_registers register_file (
      .clock, .reset,
      .sources({decode_op.first, decode_op.second, decode_op.third, decode_op.fourth}),
      .values(decode_operands),
      .destination(written_register),
      .result(written_value)
  );

  function automatic logic decode_reads(logic [4:0] number);
    decode_reads = number != 0 && (number == decode_op.first || number == decode_op.second ||
                                   number == decode_op.third || number == decode_op.fourth);
  endfunction

  // A result that the commit stage makes is too late to forward. Its user waits a
  // cycle here, and then gets it through the register file.
  wire result_is_late = execute_op.kind > JALR;
  assign must_interlock = decode_valid && execute_valid && result_is_late &&
      (decode_reads(execute_op.destination) || decode_reads(execute_op.second_destination));

  always_ff @(posedge clock)
    if (reset || flush) begin
      execute_valid <= 0;
    end else if (!stall) begin
      execute_valid <= decode_valid && !must_interlock && !jumps;
      execute_pc <= decode_pc;
      execute_word <= fetch_data;
      execute_op <= decode_op;
      execute_operands <= decode_operands;
    end

  // Execute.

  wire [4:0] forwarded_register = commit_valid ? commit_op.destination : 0;

  function automatic logic [31:0] forward(logic [4:0] number, logic [31:0] stale);
    forward = number != 0 && number == forwarded_register ? commit_value : stale;
  endfunction

  wire [31:0] first = forward(execute_op.first, execute_operands[127:96]);
  wire [31:0] second = forward(execute_op.second, execute_operands[95:64]);
  wire [31:0] third = forward(execute_op.third, execute_operands[63:32]);
  wire [31:0] fourth = forward(execute_op.fourth, execute_operands[31:0]);

  word_t computed;
  r0_alu alu (
      .alu_function(execute_op.alu_function),
      .left(first),
      .right(execute_op.uses_immediate ? execute_op.immediate : second),
      .result(computed)
  );

  wire advances = execute_valid && !stall && !flush;
  wire links = execute_op.kind == JUMP || execute_op.kind == JALR;
  wire jump_is_misaligned = execute_op.kind == JALR && computed[1:0] != 0;
  assign jump_target = execute_op.kind == JALR ? computed : execute_pc + execute_op.immediate;
  assign jumps = advances && (links || execute_op.kind == BRANCH && computed[0]);

  // Reading a device has effects, so that waits until the load is sure to commit.
  wire loads = execute_op.kind == LOAD || execute_op.kind == MOVEM;
  wire is_aligned = (computed[1:0] & (execute_op.bytes[1:0] - 2'd1)) == 0;
  assign read_ahead = advances && loads && is_aligned && computed[31:28] < DEVICE_WINDOW;
  assign read_ahead_address = computed;
  assign read_ahead_bytes = execute_op.bytes;

  always_ff @(posedge clock)
    if (reset || flush) begin
      commit_valid <= 0;
    end else if (!stall) begin
      commit_valid <= execute_valid;
      commit_pc <= execute_pc;
      commit_word <= execute_word;
      commit_op <= execute_op;
      if (jump_is_misaligned) commit_op.cause <= MISALIGNED_JUMP;
      commit_value <= links && !jump_is_misaligned ? execute_pc + 4 : computed;
      {commit_second, commit_third, commit_fourth} <= {second, third, fourth};
    end
endmodule
