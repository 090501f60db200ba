// Turns an instruction's word into an op_t.
//
// Whatever needs an address, a handle or a plain copy of its first operand asks
// the ALU for `first + immediate`, which is the default here.

`include "r0_defs.svh"

module r0_decoder (
    input  word_t word,
    input  logic  fetch_error,
    output op_t   op
);
  wire [5:0] opcode = word[31:26], function_code = word[5:0];
  wire [4:0] a = word[25:21], b = word[20:16], c = word[15:11], d = word[10:6];
  wire [31:0] signed_field = {{16{word[15]}}, word[15:0]};
  wire [31:0] unsigned_field = {16'b0, word[15:0]};
  wire [31:0] jump_distance = {{4{word[25]}}, word[25:0], 2'b0};

  logic is_legal;

  always_comb begin
    op = '0;
    {op.kind, op.alu_function, op.uses_immediate} = {COMPUTE, ADD, 1'b1};
    is_legal = 1;

    // The operands, which groups of opcodes share.
    casez (opcode)
      6'h01: begin
        {op.destination, op.first, op.second} = {a, b, c};
        is_legal = d == 0;
      end
      6'h05, 6'h06: op.immediate = jump_distance;
      6'h07, 6'h08, 6'h09, 6'h14, 6'h15, 6'h16, 6'h17,
      6'h18, 6'h19, 6'h1a, 6'h1b, 6'h1c, 6'h29, 6'h2a:
        {op.destination, op.first, op.immediate} = {a, b, signed_field};
      6'h0a, 6'h0b, 6'h0c: {op.destination, op.first, op.immediate} = {a, b, unsigned_field};
      6'h0d: {op.destination, op.first, op.immediate} = {a, b, ~unsigned_field};
      6'h10, 6'h11, 6'h12: begin
        {op.destination, op.first, op.immediate} = {a, b, unsigned_field};
        is_legal = unsigned_field < 32;
      end
      6'h1d, 6'h1e, 6'h1f: {op.second, op.first, op.immediate} = {a, b, signed_field};
      6'b100???: begin
        {op.kind, op.first, op.second, op.immediate} = {BRANCH, a, b, signed_field << 2};
        op.uses_immediate = 0;
      end
      6'h2c, 6'h2d: begin
        {op.destination, op.first} = {a, b};
        is_legal = unsigned_field < 16 && (opcode == 6'h2d || b == 0);
      end
      default: ;
    endcase

    case (opcode)
      6'h01:
        case (function_code)
          MUL, MULH, MULHU: op.kind = MULTIPLY;
          DIV, DIVU, REM, REMU: op.kind = DIVIDE;
          ADD, SUB, AND, OR, XOR, NOR, SLL, SRL, SRA, SEQ, SNE, SLT, SGE, SLTU, SGEU:
            {op.alu_function, op.uses_immediate} = {function_code, 1'b0};
          default: is_legal = 0;
        endcase
      6'h02: begin
        case (function_code)
          0: {op.kind, op.second, op.first, op.bytes} = {MOVEM, a, b, 3'd4};
          1: {op.kind, op.destination, op.second_destination} = {RDCYCLE, a, b};
          2: op.kind = RETT;
          default: op.kind = WFI;
        endcase
        is_legal = {c, d} == 0 && (function_code < 2 || function_code < 4 && {a, b} == 0);
      end
      6'h04: begin
        {op.cause, op.immediate} = {TRAP_INSTRUCTION, unsigned_field};
        is_legal = {a, b} == 0;
      end
      6'h05: op.kind = JUMP;
      6'h06: {op.kind, op.destination} = {JUMP, RA};
      6'h07: op.kind = JALR;

      6'h08: op.alu_function = ADD;
      6'h09: op.alu_function = SUB;
      6'h0a, 6'h0d: op.alu_function = AND;
      6'h0b: op.alu_function = OR;
      6'h0c: op.alu_function = XOR;
      6'h0e: begin  // lui
        {op.destination, op.immediate} = {a, unsigned_field << 16};
        is_legal = b == 0;
      end
      6'h10: op.alu_function = SLL;
      6'h11: op.alu_function = SRL;
      6'h12: op.alu_function = SRA;
      6'h14, 6'h20: op.alu_function = SEQ;
      6'h15, 6'h21: op.alu_function = SNE;
      6'h16, 6'h22: op.alu_function = SLT;
      6'h23:        op.alu_function = SGE;
      6'h17, 6'h24: op.alu_function = SLTU;
      6'h25:        op.alu_function = SGEU;

      6'h18: {op.kind, op.bytes} = {LOAD, 3'd4};
      6'h19, 6'h1a: {op.kind, op.bytes, op.sign_extends} = {LOAD, 3'd2, opcode == 6'h19};
      6'h1b, 6'h1c: {op.kind, op.bytes, op.sign_extends} = {LOAD, 3'd1, opcode == 6'h1b};
      6'h1d: {op.kind, op.bytes} = {STORE, 3'd4};
      6'h1e: {op.kind, op.bytes} = {STORE, 3'd2};
      6'h1f: {op.kind, op.bytes} = {STORE, 3'd1};

      6'h28: {op.kind, op.first, op.second, op.third, op.fourth} = {SREQ, a, b, c, d};
      6'h29: op.kind = SWAIT;
      6'h2a: op.kind = SPOLL;
      6'h2b: begin
        {op.kind, op.first, op.immediate} = {SCLEAR, a, signed_field};
        is_legal = b == 0;
      end
      6'h2c: op.kind = RDCTL;
      6'h2d: op.kind = SWAPCTL;
      default: is_legal = 0;  // hostcall too: hardware has no host
    endcase

    if (fetch_error || !is_legal) begin
      op = '0;
      op.cause = fetch_error ? BAD_FETCH : ILLEGAL_INSTRUCTION;
    end
  end
endmodule
