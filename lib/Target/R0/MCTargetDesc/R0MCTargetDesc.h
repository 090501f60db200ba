//===- R0MCTargetDesc.h - R0's opcodes and registers ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_MCTARGETDESC_R0MCTARGETDESC_H
#define R0_LIB_TARGET_R0_MCTARGETDESC_R0MCTARGETDESC_H

#include "r0/Hardware.h"
#include "llvm/MC/MCRegister.h"
#include <cstdint>
#include <memory>

#define GET_REGINFO_ENUM
#include "R0GenRegisterInfo.inc"

#define GET_INSTRINFO_ENUM
#include "R0GenInstrInfo.inc"

#define GET_SUBTARGETINFO_ENUM
#include "R0GenSubtargetInfo.inc"

namespace llvm {

class MCAsmBackend;
class MCCodeEmitter;
class MCContext;
class MCInstrInfo;
class MCObjectTargetWriter;
class MCObjectWriter;
class MCRegisterInfo;
class MCStreamer;
class MCSubtargetInfo;
class MCTargetOptions;
class StringRef;
class Target;
class Triple;

namespace R0 {

// The registers to which the ABI gives a role.
inline constexpr MCPhysReg Zero = r0;
inline constexpr MCPhysReg FP = R28;
inline constexpr MCPhysReg SSP = R29;
inline constexpr MCPhysReg SP = R30;
inline constexpr MCPhysReg RA = R31;

inline constexpr unsigned InstructionSize = 4;
/// For code that has no encoder to ask; test/MC/directives.s checks it.
inline constexpr uint32_t NopEncoding = 0x04000000;

#define R0_NAME(Enumerator, Name) #Name,
inline constexpr const char *ControlNames[] = {R0_CONTROL_REGISTERS(R0_NAME)};
#undef R0_NAME

/// Whether it stands, in the compiler, for a description's operation.
constexpr bool isOperation(unsigned Opcode) {
  return Opcode >= OPERATE && Opcode <= OPERATE_UPDATE;
}

/// The register that \p Name spells, in either case, or none.
MCRegister findRegister(StringRef Name);

/// Whether \p Name is an instruction or an alias, in either case.
bool isMnemonic(StringRef Name);

} // namespace R0

void registerR0MachineOptions();

MCRegisterInfo *createR0MCRegisterInfo(const Triple &TT);
MCInstrInfo *createR0MCInstrInfo();
MCSubtargetInfo *createR0MCSubtargetInfo(const Triple &TT, StringRef CPU,
                                         StringRef Features);
MCCodeEmitter *createR0MCCodeEmitter(const MCInstrInfo &MII, MCContext &Ctx);
MCAsmBackend *createR0AsmBackend(const Target &T, const MCSubtargetInfo &STI,
                                 const MCRegisterInfo &MRI,
                                 const MCTargetOptions &Options);
std::unique_ptr<MCObjectTargetWriter> createR0ELFObjectWriter();
MCStreamer *createR0ELFStreamer(const Triple &TT, MCContext &Ctx,
                                std::unique_ptr<MCAsmBackend> &&Backend,
                                std::unique_ptr<MCObjectWriter> &&Writer,
                                std::unique_ptr<MCCodeEmitter> &&Emitter);

} // namespace llvm

#endif // R0_LIB_TARGET_R0_MCTARGETDESC_R0MCTARGETDESC_H
