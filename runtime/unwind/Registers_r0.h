//===- Registers_r0.h - R0's registers, as libunwind wants them -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_UNWIND_REGISTERS_R0_H
#define R0_RUNTIME_UNWIND_REGISTERS_R0_H

extern "C" [[noreturn]] void __r0_resume_context(const uint32_t *Words);

namespace libunwind {

class Registers_r0 {
public:
  Registers_r0() = default;
  Registers_r0(const void *Context) { memcpy(Words, Context, sizeof Words); }

  bool validRegister(int Number) const {
    return Number == UNW_REG_IP || Number == UNW_REG_SP ||
           (Number >= 0 && Number <= lastDwarfRegNum());
  }
  uint32_t getRegister(int Number) const {
    return Number ? Words[getIndex(Number)] : 0;
  }
  void setRegister(int Number, uint32_t Value) {
    if (Number)
      Words[getIndex(Number)] = Value;
  }
  uint32_t getSP() const { return getRegister(UNW_REG_SP); }
  void setSP(uint32_t Value) { setRegister(UNW_REG_SP, Value); }
  uint32_t getIP() const { return getRegister(UNW_REG_IP); }
  void setIP(uint32_t Value) { setRegister(UNW_REG_IP, Value); }
  void jumpto() { __r0_resume_context(Words); }

  static constexpr int lastDwarfRegNum() {
    return _LIBUNWIND_HIGHEST_DWARF_REGISTER;
  }
  /// None that the DWARF reader treats specially.
  static int getArch() { return -1; }
  static const char *getRegisterName(int Number) {
    static const char Names[][4] = {
        "r0",  "r1",  "r2",  "r3",  "r4",  "r5",  "r6",  "r7",
        "r8",  "r9",  "r10", "r11", "r12", "r13", "r14", "r15",
        "r16", "r17", "r18", "r19", "r20", "r21", "r22", "r23",
        "r24", "r25", "r26", "r27", "fp",  "ssp", "sp",  "ra"};
    unsigned Index = getIndex(Number);
    return Number == UNW_REG_IP ? "pc"
           : Index < 32         ? Names[Index]
                                : "unknown register";
  }

  bool validFloatRegister(int) const { return false; }
  double getFloatRegister(int) const { __builtin_trap(); }
  void setFloatRegister(int, double) { __builtin_trap(); }
  bool validVectorRegister(int) const { return false; }
  v128 getVectorRegister(int) const { __builtin_trap(); }
  void setVectorRegister(int, v128) { __builtin_trap(); }

private:
  static int getIndex(int Number) {
    return Number == UNW_REG_IP ? 0 : Number == UNW_REG_SP ? 30 : Number;
  }

  /// By number, with the program counter in the place of r0.
  uint32_t Words[32] = {};
};

} // namespace libunwind

#endif // R0_RUNTIME_UNWIND_REGISTERS_R0_H
