//===- OperandFuzzer.cpp - Fuzzes the assembly operand parser -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is lines of assembly, which are assembled to an object and printed
// as text. Only R0's own statements get through: LLVM's directives can read any
// file and take any time, by design.
//
//===----------------------------------------------------------------------===//

#include "TargetInfo/R0TargetInfo.h"
#include "r0/ABI.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/FormattedStream.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

/// Whether \p Line is one statement, and no label or assignment.
static bool isOurs(StringRef Line) {
  StringRef Name = Line.take_until(isSpace);
  StringRef Operands = Line.drop_front(Name.size());
  bool IsInstruction = !Name.empty() && all_of(Name, isAlpha);
  return (IsInstruction || Name == ".sreg_granule" || Name == ".word") &&
         Operands.find_first_of(";:=\r") == StringRef::npos;
}

/// Surrounds the lines with symbols of each kind for the operands to name.
static std::string makeSource(StringRef Input) {
  std::string Source = ".data\nd: .word 0\n.text\n.weak w\nk = 40000\na: 1:\n";
  for (StringRef Line : split(Input, '\n'))
    if (isOurs(Line))
      (Source += Line) += '\n';
  return Source + ".globl z\nz: 1:\nlate = -4\n";
}

static void assemble(StringRef Source, bool ToObject) {
  const Target &R0 = getTheR0Target();
  const Triple TT(r0::DefaultTriple);
  const MCTargetOptions Options;
  static const std::unique_ptr<MCRegisterInfo> MRI(
      R0.createMCRegInfo(TT.str()));
  static const std::unique_ptr<MCInstrInfo> MII(R0.createMCInstrInfo());
  static const std::unique_ptr<MCAsmInfo> MAI(
      R0.createMCAsmInfo(*MRI, TT.str(), Options));
  static const std::unique_ptr<MCSubtargetInfo> STI(
      R0.createMCSubtargetInfo(TT.str(), "", ""));

  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Source), SMLoc());
  MCContext Context(TT, MAI.get(), MRI.get(), STI.get(), &Sources, &Options);
  std::unique_ptr<MCObjectFileInfo> Sections(
      R0.createMCObjectFileInfo(Context, /*PIC=*/false));
  Context.setObjectFileInfo(Sections.get());

  SmallString<0> Output;
  raw_svector_ostream OS(Output);
  std::unique_ptr<MCAsmBackend> Backend(
      R0.createMCAsmBackend(*STI, *MRI, Options));
  std::unique_ptr<MCCodeEmitter> Emitter(R0.createMCCodeEmitter(*MII, Context));
  std::unique_ptr<MCObjectWriter> Writer = Backend->createObjectWriter(OS);
  std::unique_ptr<MCStreamer> Streamer(
      ToObject ? R0.createMCObjectStreamer(TT, Context, std::move(Backend),
                                           std::move(Writer),
                                           std::move(Emitter), *STI)
               : R0.createAsmStreamer(
                     Context, std::make_unique<formatted_raw_ostream>(OS),
                     R0.createMCInstPrinter(TT, 0, *MAI, *MII, *MRI),
                     std::move(Emitter), std::move(Backend)));

  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, Context, *Streamer, *MAI));
  std::unique_ptr<MCTargetAsmParser> TargetParser(
      R0.createMCAsmParser(*STI, *Parser, *MII, Options));
  Parser->setTargetParser(*TargetParser);
  Parser->Run(/*NoInitialTextSection=*/false);
}

extern "C" int LLVMFuzzerInitialize(int *, char ***) {
  LLVMInitializeR0TargetInfo();
  LLVMInitializeR0TargetMC();
  LLVMInitializeR0AsmParser();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string Source = makeSource(toStringRef(ArrayRef(Data, Size)));
  assemble(Source, /*ToObject=*/true);
  assemble(Source, /*ToObject=*/false);
  return 0;
}
