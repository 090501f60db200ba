// The committing instruction's load or store. `movem` is both, in one cycle.
//
// The execute stage has usually read memory ahead, so the data is here. If that
// was a device, or the data has gone by during a stall, this stage reads.

`include "r0_defs.svh"

module r0_load_store (
    input logic clock,

    input  logic       run,
    input  logic [4:0] kind,
    input  logic [2:0] bytes,
    input  logic       sign_extends,
    input  word_t      address,
    input  word_t      operand,     // a store's data, or movem's destination
    input  logic       read_ahead,  // for the instruction that comes next cycle
    output logic       is_halfway,  // a device has been read, which cannot be undone
    output logic       is_done,
    output word_t      loaded,
    output word_t      result,
    output logic [4:0] cause,
    output word_t      fault_address,

    output logic  read,
    input  word_t read_data,
    input  logic  read_error,
    output logic  write,
    output word_t write_address,
    output word_t stored,
    output word_t write_data,
    input  logic  write_error
);
  wire loads = kind == LOAD || kind == MOVEM;
  wire stores = kind == STORE || kind == MOVEM;
  wire [1:0] alignment = bytes[1:0] - 1;

  logic has_data;
  always_ff @(posedge clock) has_data <= read_ahead || read;

  // Only the SReg unit may reach the overflow area.
  wire load_is_misaligned = loads && (address[1:0] & alignment) != 0;
  wire load_is_bad = loads && (address[31:28] == SREG_WINDOW || has_data && read_error);
  wire load_fails = load_is_misaligned || load_is_bad;
  assign read = run && loads && !has_data && !load_fails;
  assign is_halfway = has_data && address[31:28] == DEVICE_WINDOW;
  assign is_done = !loads || has_data;

  wire [31:0] shifted = read_data >> {address[1:0], 3'b0};
  wire [31:0] mask = {{16{bytes == 4}}, {8{bytes != 1}}, 8'hff};
  wire is_negative = sign_extends && (bytes == 1 ? shifted[7] : shifted[15]);
  assign loaded = shifted & mask;
  assign result = is_negative ? loaded | ~mask : loaded;

  assign write_address = kind == MOVEM ? operand : address;
  assign stored = kind == MOVEM ? read_data : operand & mask;
  assign write_data = stored << {write_address[1:0], 3'b0};
  wire store_is_due = stores && is_done && !load_fails;
  wire store_is_misaligned = (write_address[1:0] & alignment) != 0;
  wire store_is_refused = write_address[31:28] == SREG_WINDOW;
  assign write = run && store_is_due && !store_is_misaligned && !store_is_refused;

  assign fault_address = load_fails ? address : write_address;
  always_comb
    if (load_is_misaligned) cause = MISALIGNED_LOAD;
    else if (load_is_bad) cause = BAD_LOAD;
    else if (store_is_due && store_is_misaligned) cause = MISALIGNED_STORE;
    else if (store_is_due && (store_is_refused || write_error)) cause = BAD_STORE;
    else cause = NO_CAUSE;
endmodule
