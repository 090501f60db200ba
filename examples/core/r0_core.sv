// An R0 core with a pipeline of four stages. docs/core.md describes it and its ports.
//
// r0_front_end has the first three stages. This is the last, commit, where all of
// the program's state changes. So every trap is precise: in each cycle, the
// instruction here either completes, or traps and flushes the rest, or stalls them.

`include "r0_defs.svh"

module r0_core #(
    parameter logic [31:0] RESET_ADDRESS = 32'h0001_0000,
    parameter logic [31:0] SREGS = 16,
    parameter logic [31:0] OVERFLOW_SLOTS = 1 << 18
) (
    input logic clock,
    input logic reset,
    input logic irq,

    output logic [31:0] fetch_address,
    input  logic [31:0] fetch_data,
    input  logic        fetch_error,

    output logic [2:0]  read_bytes,
    output logic [31:0] read_address,
    input  logic [31:0] read_data,
    input  logic        read_error,

    output logic [2:0]  write_bytes,
    output logic [31:0] write_address,
    output logic [31:0] write_data,
    input  logic        write_error,

    // The retirement port. Only reply_valid matters to a board, as the line R0_REPLY.
    output logic        retire_valid,
    output logic [31:0] retire_pc,
    output logic [31:0] retire_word,
    output logic [4:0]  retire_cause,
    output logic [31:0] retire_trap_address,
    output logic [4:0]  retire_register,
    output logic [31:0] retire_result,
    output logic [4:0]  retire_second_register,
    output logic [31:0] retire_second_result,
    output logic [31:0] retire_loaded,
    output logic [2:0]  retire_store_bytes,
    output logic [31:0] retire_store_address,
    output logic [31:0] retire_stored,
    output logic        irq_seen,
    output logic        reply_valid,
    output logic [31:0] reply_request,
    output logic [31:0] reply_value
);
  localparam logic [31:0] SLOTS = SREGS + OVERFLOW_SLOTS;

  // The instruction in hand. The earlier stages have used up some of its fields.
  logic valid;
  /* verilator lint_off UNUSEDSIGNAL */
  op_t op;
  /* verilator lint_on UNUSEDSIGNAL */
  word_t pc, word, value, second, third, fourth;

  logic stall, flush, completes, traps, read_ahead;
  logic [2:0] read_ahead_bytes;
  logic [4:0] cause, written_register;
  word_t flush_target, trap_address, result, written_value, read_ahead_address;

  r0_front_end #(.RESET_ADDRESS(RESET_ADDRESS)) front_end (
      .clock, .reset, .fetch_address, .fetch_data, .fetch_error,
      .read_ahead, .read_ahead_address, .read_ahead_bytes,
      .commit_valid(valid), .commit_pc(pc), .commit_word(word), .commit_op(op),
      .commit_value(value), .commit_second(second), .commit_third(third), .commit_fourth(fourth),
      .stall, .flush, .flush_target, .written_register, .written_value
  );

  // Whether it may run. An interrupt or a reply goes ahead of an instruction, unless
  // that is halfway through something that cannot be done again.

  logic is_halted, is_asleep, takes_interrupts, yields, is_delivering;
  logic access_is_halfway, slot_is_halfway, rdcycle_is_halfway;

  wire is_halfway = access_is_halfway || slot_is_halfway || rdcycle_is_halfway;
  wire is_present = valid && !is_halted && !(is_asleep && !irq) && !is_delivering;
  wire is_interrupted = irq && takes_interrupts && !is_halfway;
  wire runs = is_present && !is_interrupted;

  always_ff @(posedge clock)
    if (reset) is_asleep <= 0;
    else is_asleep <= completes && op.kind == WFI || is_asleep && !irq;

  // The units.

  word_t control_value, splimit, sbase, slimit;
  r0_control #(.SREGS(SREGS), .SLOTS(SLOTS)) control (
      .clock, .reset,
      .number(word[3:0]), .old_value(control_value),
      .swap(completes && op.kind == SWAPCTL), .new_value(value),
      .trap(traps), .trap_cause(cause), .trap_address, .trap_pc(pc),
      .leave(completes && op.kind == RETT), .target(flush_target),
      .is_halted, .takes_interrupts, .yields, .splimit, .sbase, .slimit
  );

  word_t product, quotient;
  logic division_is_done;
  r0_multiplier multiplier (
      .function_code(word[5:0]), .left(value), .right(second), .result(product)
  );
  r0_divider divider (
      .clock, .run(runs && op.kind == DIVIDE), .function_code(word[5:0]),
      .dividend(value), .divisor(second), .is_done(division_is_done), .result(quotient)
  );

  logic access_is_done, access_reads, access_writes;
  logic [4:0] access_cause;
  word_t access_result, access_fault_address, access_write_address, access_write_data;
  r0_load_store load_store (
      .clock, .run(runs), .kind(op.kind), .bytes(op.bytes), .sign_extends(op.sign_extends),
      .address(value), .operand(second), .read_ahead,
      .is_halfway(access_is_halfway), .is_done(access_is_done),
      .loaded(retire_loaded), .result(access_result),
      .cause(access_cause), .fault_address(access_fault_address),
      .read(access_reads), .read_data, .read_error,
      .write(access_writes), .write_address(access_write_address), .stored(retire_stored),
      .write_data(access_write_data), .write_error
  );

  logic queue_is_full, is_in_flight, has_reply;
  logic slot_is_done, is_bad_handle, slot_reads, slot_writes;
  word_t reply_handle, slot_result, slot_address, slot_write_data;
  wire uses_slot = op.kind >= SREQ;
  wire has_engine = word[5:0] == 0;
  wire awaits_reply = (op.kind == SWAIT || op.kind == SCLEAR) && is_in_flight;
  wire awaits_room = op.kind == SREQ && has_engine && queue_is_full;
  r0_sreg_unit #(.SREGS(SREGS), .SLOTS(SLOTS)) sreg_unit (
      .clock, .reset,
      .run(runs && uses_slot && !awaits_reply && !awaits_room),
      .kind(op.kind), .handle(value), .has_engine,
      .is_halfway(slot_is_halfway), .is_done(slot_is_done), .is_bad_handle, .result(slot_result),
      .has_reply(has_reply && !access_is_halfway && !rdcycle_is_halfway),
      .reply_handle, .reply_value, .is_delivering, .reply_taken(reply_valid),
      .read(slot_reads), .write(slot_writes), .address(slot_address),
      .read_data, .read_error, .write_data(slot_write_data), .write_error
  );

  logic dma_reads, dma_writes;
  logic [2:0] dma_bytes;
  word_t dma_read_address, dma_write_address, dma_write_data;
  r0_dma dma (
      .clock, .reset,
      .push(completes && op.kind == SREQ), .handle(value),
      .destination(second), .source(third), .size(fourth),
      .is_full(queue_is_full), .is_in_flight,
      .has_reply, .reply_request, .reply_handle, .reply_value, .reply_taken(reply_valid),
      .bytes(dma_bytes), .read(dma_reads), .read_address(dma_read_address), .read_data,
      .may_read(!slot_reads && !access_reads && !read_ahead),
      .write(dma_writes), .write_address(dma_write_address), .write_data(dma_write_data),
      .may_write(!slot_writes && !access_writes)
  );

  // The bus. Only the engine ever has to wait for it.

  always_comb
    if (slot_reads) {read_bytes, read_address} = {3'd4, slot_address};
    else if (access_reads) {read_bytes, read_address} = {op.bytes, value};
    else if (read_ahead) {read_bytes, read_address} = {read_ahead_bytes, read_ahead_address};
    else {read_bytes, read_address} = {dma_reads ? dma_bytes : 3'd0, dma_read_address};

  always_comb
    if (slot_writes)
      {write_bytes, write_address, write_data} = {3'd4, slot_address, slot_write_data};
    else if (access_writes)
      {write_bytes, write_address, write_data} =
          {op.bytes, access_write_address, access_write_data};
    else
      {write_bytes, write_address, write_data} =
          {dma_writes ? dma_bytes : 3'd0, dma_write_address, dma_write_data};

  // The register file has one write port, so rdcycle takes two cycles.

  logic [63:0] cycles, sampled_cycles;
  wire [63:0] reading = rdcycle_is_halfway ? sampled_cycles : cycles;
  wire rdcycle_starts = runs && op.kind == RDCYCLE && !rdcycle_is_halfway && !traps;

  always_ff @(posedge clock) begin
    cycles <= reset ? 0 : cycles + 1;
    sampled_cycles <= cycles;
    rdcycle_is_halfway <= rdcycle_starts && !reset;
  end

  // The outcome.

  logic is_done;
  always_comb
    case (op.kind)
      LOAD, STORE, MOVEM:         {is_done, result} = {access_is_done, access_result};
      MULTIPLY:                   {is_done, result} = {1'b1, product};
      DIVIDE:                     {is_done, result} = {division_is_done, quotient};
      RDCYCLE:                    {is_done, result} = {rdcycle_is_halfway, reading[31:0]};
      RDCTL, SWAPCTL:             {is_done, result} = {1'b1, control_value};
      SREQ, SWAIT, SPOLL, SCLEAR: {is_done, result} = {slot_is_done, slot_result};
      default:                    {is_done, result} = {1'b1, value};
    endcase

  function automatic logic [4:0] check_limits(logic [4:0] number, logic [31:0] pointer);
    if (number == SP && pointer < splimit) check_limits = STACK_LIMIT;
    else if (number == SSP && slimit != 0 && (pointer > slimit || pointer < sbase))
      check_limits = SREG_LIMIT;
    else check_limits = NO_CAUSE;
  endfunction

  wire has_result = is_done || op.kind == RDCYCLE && op.destination != op.second_destination;
  wire [4:0] limit_cause = has_result ? check_limits(op.destination, result) : NO_CAUSE;
  wire [4:0] second_limit_cause = check_limits(op.second_destination, reading[63:32]);

  always_comb
    if (is_interrupted) {cause, trap_address} = {INTERRUPT, 32'b0};
    else if (op.cause == BAD_FETCH) {cause, trap_address} = {op.cause, pc};
    else if (op.cause == ILLEGAL_INSTRUCTION) {cause, trap_address} = {op.cause, word};
    else if (op.cause != NO_CAUSE) {cause, trap_address} = {op.cause, value};
    else if (op.kind == DIVIDE && second == 0) {cause, trap_address} = {DIVISION_BY_ZERO, 32'b0};
    else if (access_cause != NO_CAUSE) {cause, trap_address} = {access_cause, access_fault_address};
    else if (awaits_reply && yields) {cause, trap_address} = {WAIT, value};
    else if (is_bad_handle) {cause, trap_address} = {BAD_HANDLE, value};
    else if (op.kind == SREQ && is_done && !has_engine)
      {cause, trap_address} = {NO_ENGINE, 26'b0, word[5:0]};
    else if (limit_cause != NO_CAUSE) {cause, trap_address} = {limit_cause, result};
    else {cause, trap_address} = {second_limit_cause, reading[63:32]};

  assign traps = is_present && cause != NO_CAUSE;
  assign completes = runs && is_done && !traps;
  assign flush = traps || completes && op.kind == RETT;
  assign stall = is_delivering || valid && !completes && !traps;

  wire [4:0] first_written = completes || rdcycle_starts ? op.destination : 0;
  assign written_register = rdcycle_is_halfway ? op.second_destination : first_written;
  assign written_value = rdcycle_is_halfway ? reading[63:32] : result;

  assign retire_valid = completes || traps;
  assign retire_pc = pc;
  assign retire_word = word;
  assign retire_cause = cause;
  assign retire_trap_address = trap_address;
  assign retire_register = op.destination;
  assign retire_result = result;
  assign retire_second_register = op.second_destination;
  assign retire_second_result = reading[63:32];
  assign retire_store_bytes = access_writes ? op.bytes : 0;
  assign retire_store_address = access_write_address;
  assign irq_seen = irq;
endmodule
