// The slots that replies land in.
//
// An instruction and a reply each read a slot, change it and write it back. The
// unit serves one of them at a time, so each is indivisible. That takes a cycle
// for a register, and four for a slot in memory: one of the overflow area, which
// the bus holds at the handle's own address, or a reply word.

`include "r0_defs.svh"

module r0_sreg_unit #(
    parameter logic [31:0] SREGS = 16,  // a power of two
    parameter logic [31:0] SLOTS = 16
) (
    input logic clock,
    input logic reset,

    // The instruction that is committing. It stays until it is done or refused.
    input  logic       run,
    input  logic [4:0] kind,
    input  word_t      handle,
    input  logic       has_engine,
    output logic       is_halfway,
    output logic       is_done,
    output logic       is_bad_handle,
    output word_t      result,

    input  logic  has_reply,
    input  word_t reply_handle,
    input  word_t reply_value,
    output logic  is_delivering,  // no instruction may run
    output logic  reply_taken,

    // The unit comes first on the bus, and moves whole words.
    output logic  read,
    output logic  write,
    output word_t address,
    input  word_t read_data,
    input  logic  read_error,
    output word_t write_data,
    input  logic  write_error
);
  localparam int INDEX_BITS = $clog2(SREGS);
  localparam logic [1:0] READ_PENDING = 0, READ_VALUE = 1, WRITE_PENDING = 2, WRITE_VALUE = 3;

  logic [1:0] step;
  logic was_delivering;
  assign is_delivering = step == READ_PENDING ? has_reply : was_delivering;
  assign is_halfway = step != READ_PENDING && !was_delivering;

  wire [31:0] slot = is_delivering ? reply_handle : handle;
  wire [31:0] index = {7'b0, slot[27:3]};
  wire is_on_stack = slot[31:28] == SREG_WINDOW;
  wire is_register = is_on_stack && index < SREGS;
  wire is_malformed = is_on_stack ? slot[2:0] != 0 || index >= SLOTS
                                  : slot[1:0] != 0 || slot[31:28] == DEVICE_WINDOW;
  wire is_active = (run || is_delivering) && !is_malformed;
  wire uses_bus = is_active && !is_register;

  // A register's count is bounded by the engine's queue.
  logic [7:0] pending_registers[SREGS];
  word_t value_registers[SREGS];
  word_t pending_word, value_word;
  wire [INDEX_BITS-1:0] number = index[INDEX_BITS-1:0];
  wire [31:0] pending = is_register ? {24'b0, pending_registers[number]} : pending_word;
  wire [31:0] value = is_register ? value_registers[number] : value_word;

  // Even a slot that does not change is written: that finds a handle into ROM.
  word_t new_pending, new_value;
  always_comb begin
    {new_pending, new_value} = {pending, value};
    if (is_delivering) {new_pending, new_value} = {pending - 32'd1, value + reply_value};
    else if (kind == SWAIT || kind == SCLEAR) {new_pending, new_value} = '0;
    else if (kind == SREQ && has_engine) new_pending = pending + 1;
  end

  wire read_failed = (step == READ_VALUE || step == WRITE_PENDING) && read_error;
  wire bus_failed = read_failed || write && write_error;
  wire is_finished = is_active && (is_register || step == WRITE_VALUE);

  assign read = uses_bus && step <= READ_VALUE;
  assign write = uses_bus && step >= WRITE_PENDING && !read_failed;
  assign address = step == READ_VALUE || step == WRITE_VALUE ? slot + 4 : slot;
  assign write_data = step == WRITE_VALUE ? new_value : new_pending;

  assign is_done = run && is_finished;
  assign is_bad_handle = run && (is_malformed || bus_failed);
  assign result = kind == SPOLL ? pending : value;
  assign reply_taken = is_delivering && is_finished;

  always_ff @(posedge clock) begin
    step <= uses_bus && !bus_failed && !reset ? step + 1 : READ_PENDING;
    was_delivering <= is_delivering;
    if (step == READ_VALUE) pending_word <= read_data;
    if (step == WRITE_PENDING) value_word <= read_data;

    if (reset) begin
      for (int each = 0; each < SREGS; each++) begin
        pending_registers[each] <= 0;
        value_registers[each] <= 0;
      end
    end else if (is_active && is_register) begin
      pending_registers[number] <= new_pending[7:0];
      value_registers[number] <= new_value;
    end
  end
endmodule
