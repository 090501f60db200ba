//===- R0RegisterInfo.td - Registers -----------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

class R0Register<int number, string role = "">
    : Register<!if(!empty(role), "r" # number, role),
               !if(!empty(role), []<string>, ["r" # number])>,
      DwarfRegNum<[number]> {
  let Namespace = "R0";
  let HWEncoding = number;
  let PositionOrder = number;
}

// In lower case, because the target's own record is named R0.
let isConstant = true in
def r0 : R0Register<0>;

foreach number = 1...27 in
  def R#number : R0Register<number>;
def R28 : R0Register<28, "fp">;
def R29 : R0Register<29, "ssp">;
def R30 : R0Register<30, "sp">;
def R31 : R0Register<31, "ra">;

// Caller-saved and callee-saved registers alternate, so that any prefix is a
// balanced small machine. docs/abi.md publishes this order.
defvar AllocationOrder =
    (add R9, R16, R1, R17, R2, R18, R3, R19, R4, R20, R5, R21, R6, R22, R7, R23,
         R8, R24, R10, R25, R11, R26, R12, R27, R13, R28, R14, R31, R15);

// The class has one order for each value of -r0-allocatable-regs. Its members
// stay in numeric order: a 64-bit register variable takes two neighbours.
class R0RegisterClass<dag members>
    : RegisterClass<"R0", [i32], 32, members> {
  let AltOrders = !foreach(limit, !range(1, !add(!size(AllocationOrder), 1)),
                           (and (trunc AllocationOrder, limit), members));
  let AltOrderSelect = [{ return getR0AllocatableRegisterLimit(); }];
}

let DiagnosticString = "expected a register" in
def GPR : R0RegisterClass<(add r0, (sequence "R%u", 1, 31))>;

// The target of an indirect tail call has to outlive the epilogue.
def CallerSavedGPR : R0RegisterClass<(sequence "R%u", 1, 15)>;
