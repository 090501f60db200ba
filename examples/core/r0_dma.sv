// The copy engine, kind 0. It works through a queue of requests in order, on
// the bus cycles that the pipeline leaves free, and replies with the bytes' sum.

`include "r0_defs.svh"

module r0_dma #(
    parameter int QUEUE_BITS = 2
) (
    input logic clock,
    input logic reset,

    input  logic  push,
    input  word_t handle,
    input  word_t destination,
    input  word_t source,
    input  word_t size,
    output logic  is_full,
    output logic  is_in_flight,  // some request will reply to `handle`

    output logic  has_reply,
    output word_t reply_request,  // counts the requests since reset
    output word_t reply_handle,
    output word_t reply_value,
    input  logic  reply_taken,

    output logic [2:0] bytes,
    output logic       read,
    output word_t      read_address,
    input  logic       may_read,
    input  word_t      read_data,
    output logic       write,
    output word_t      write_address,
    output word_t      write_data,
    input  logic       may_write
);
  localparam int LENGTH = 1 << QUEUE_BITS;
  localparam logic [1:0] READING = 0, RECEIVING = 1, WRITING = 2;

  word_t handles[LENGTH], destinations[LENGTH], sources[LENGTH], sizes[LENGTH];
  logic [LENGTH-1:0] is_used, replies_to_handle;
  logic [QUEUE_BITS-1:0] tail;
  wire [QUEUE_BITS-1:0] head = reply_request[QUEUE_BITS-1:0];

  for (genvar entry = 0; entry < LENGTH; entry++) begin : search
    assign replies_to_handle[entry] = is_used[entry] && handles[entry] == handle;
  end
  assign is_in_flight = replies_to_handle != 0;
  assign is_full = is_used[tail];

  logic [1:0] state;
  word_t copied;
  wire [31:0] bytes_left = sizes[head] - copied;

  assign read_address = sources[head] + copied;
  assign write_address = destinations[head] + copied;
  assign bytes = bytes_left >= 4 && {read_address[1:0], write_address[1:0]} == 0 ? 4 : 1;
  assign read = is_used[head] && bytes_left != 0 && state == READING;
  assign write = state == WRITING;
  assign has_reply = is_used[head] && bytes_left == 0;
  assign reply_handle = handles[head];

  wire [7:0] read_byte = read_data[8*read_address[1:0]+:8];
  wire [31:0] sum_of_lanes = {24'b0, write_data[31:24]} + {24'b0, write_data[23:16]} +
      {24'b0, write_data[15:8]} + {24'b0, write_data[7:0]};

  always_ff @(posedge clock) begin
    if (push) begin
      handles[tail] <= handle;
      destinations[tail] <= destination;
      sources[tail] <= source;
      sizes[tail] <= size;
      is_used[tail] <= 1;
      tail <= tail + 1;
    end

    if (read && may_read) state <= RECEIVING;
    if (state == RECEIVING) begin
      write_data <= bytes == 4 ? read_data : {4{read_byte}};
      state <= WRITING;
    end
    if (write && may_write) begin
      reply_value <= reply_value + (bytes == 4 ? sum_of_lanes : {24'b0, write_data[7:0]});
      copied <= copied + {29'b0, bytes};
      state <= READING;
    end

    if (reply_taken) begin
      is_used[head] <= 0;
      reply_request <= reply_request + 1;
      {copied, reply_value} <= '0;
    end

    if (reset) begin
      is_used <= 0;
      {tail, reply_request, copied, reply_value} <= '0;
      state <= READING;
    end
  end
endmodule
