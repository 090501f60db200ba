// As little hardware as is useful: sixteen registers, and no multiplier, divider,
// movem or SReg unit.

include "r0/Machine.td"

def Smallest : Machine {
  let HasMultiply = false;
  let HasDivide = false;
  let HasMovem = false;
  let HasSRegs = false;
  // That leaves r0 to r8, r14, r26 to r28, ssp, sp and ra.
  let AbsentRegisters = !listconcat(!range(9, 14), !range(15, 26));
}
