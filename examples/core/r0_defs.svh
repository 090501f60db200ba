// The encodings of docs/isa.md and docs/traps.md, and what the stages pass on.

`ifndef R0_DEFS_SVH
`define R0_DEFS_SVH

typedef logic [31:0] word_t;

localparam logic [4:0] SSP = 29, SP = 30, RA = 31;

localparam logic [3:0] DEVICE_WINDOW = 4'he, SREG_WINDOW = 4'hf;  // an address's top bits

// The functions of format R. The decoder maps immediates and branches onto them.
localparam logic [5:0]
    ADD = 6'h00, SUB = 6'h01, MUL = 6'h02, DIV = 6'h03, DIVU = 6'h04, REM = 6'h05,
    REMU = 6'h06, MULH = 6'h07, MULHU = 6'h08,
    AND = 6'h10, OR = 6'h11, XOR = 6'h12, NOR = 6'h13,
    SLL = 6'h18, SRL = 6'h19, SRA = 6'h1a,
    SEQ = 6'h20, SNE = 6'h21, SLT = 6'h22, SGE = 6'h23, SLTU = 6'h24, SGEU = 6'h25;

localparam logic [4:0]
    NO_CAUSE = 0, ILLEGAL_INSTRUCTION = 1, MISALIGNED_JUMP = 2, BAD_FETCH = 3,
    MISALIGNED_LOAD = 4, BAD_LOAD = 5, MISALIGNED_STORE = 6, BAD_STORE = 7,
    DIVISION_BY_ZERO = 8, TRAP_INSTRUCTION = 9, STACK_LIMIT = 10, SREG_LIMIT = 11,
    BAD_HANDLE = 12, NO_ENGINE = 13, INTERRUPT = 16, WAIT = 17;

// What an instruction does once the ALU has worked on it. Up to JALR, the execute
// stage has the result. From SREQ on, the SReg unit does the work.
localparam logic [4:0]
    COMPUTE = 0, BRANCH = 1, JUMP = 2, JALR = 3, LOAD = 4, STORE = 5, MOVEM = 6,
    MULTIPLY = 7, DIVIDE = 8, RDCYCLE = 9, RDCTL = 10, SWAPCTL = 11, RETT = 12,
    WFI = 13, SREQ = 14, SWAIT = 15, SPOLL = 16, SCLEAR = 17;

// A decoded instruction. A register that it does not use is given as r0.
typedef struct packed {
  logic [4:0]  kind;
  logic [4:0]  cause;           // of a trap that has been found already
  logic [5:0]  alu_function;
  logic        uses_immediate;  // as the ALU's right operand, in place of `second`
  logic [31:0] immediate;
  logic [4:0]  first, second, third, fourth;  // the registers that it reads
  logic [4:0]  destination, second_destination;
  logic [2:0]  bytes;           // of a load or a store
  logic        sign_extends;
} op_t;

`endif
