//===- R0TargetInfo.cpp - R0's types, macros and constraints --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the preprocessor and Sema know of the machine. docs/abi.md specifies it.
//
//===----------------------------------------------------------------------===//

#include "r0/ClangHooks.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/MacroBuilder.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace {

class R0TargetInfo final : public TargetInfo {
public:
  explicit R0TargetInfo(const llvm::Triple &T) : TargetInfo(T) {
    // The base class takes an architecture that it does not know as big-endian.
    BigEndian = false;
    resetDataLayout(r0::DataLayoutString);
    SizeType = UnsignedInt;
    PtrDiffType = IntPtrType = SignedInt;
    WIntType = UnsignedInt;
    // No type needs more than the stack and malloc give.
    SuitableAlign = DefaultAlignForAttributeAligned = NewAlign = 64;
    MaxVectorAlign = 64;
    HasFloat16 = true;
    // With one core, an atomic needs at most a moment without interrupts.
    MaxAtomicPromoteWidth = MaxAtomicInlineWidth = 64;
    TLSSupported = true;
  }

  void getTargetDefines(const LangOptions &Opts,
                        MacroBuilder &Builder) const override {
    Builder.defineMacro("__R0__");
    Builder.defineMacro("__r0__");
    // clang looks this builtin up only for an architecture that it knows.
    Builder.defineMacro("__builtin_debugtrap()",
                        "__extension__({ __asm__ __volatile__(\"trap 1\"); })");
    if (Opts.POSIXThreads)
      Builder.defineMacro("_REENTRANT");
    if (hasFeature("atomics"))
      Builder.defineMacro("__R0_ATOMICS__");
    // libc++ needs newlib's POSIX declarations, under -std=c++20 too.
    if (Opts.CPlusPlus)
      Builder.defineMacro("_GNU_SOURCE");
    for (unsigned Size : {1, 2, 4, 8})
      Builder.defineMacro("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_" + Twine(Size));
  }

  ArrayRef<Builtin::Info> getTargetBuiltins() const override { return {}; }

  BuiltinVaListKind getBuiltinVaListKind() const override {
    return VoidPtrBuiltinVaList;
  }

  bool hasSjLjLowering() const override { return true; }
  int getEHDataRegisterNumber(unsigned Index) const override {
    return Index < 2 ? 1 + int(Index) : -1;
  }
  bool hasBitIntType() const override { return true; }
  bool useFP16ConversionIntrinsics() const override { return false; }
  bool hasFeature(StringRef Name) const override {
    return Name == r0::ArchName || (Name == "atomics" && HasAtomics);
  }
  /// The backend learns of this from a module flag.
  bool handleTargetFeatures(std::vector<std::string> &Features,
                            DiagnosticsEngine &) override {
    HasAtomics = llvm::is_contained(Features, "+atomics");
    llvm::erase(Features, "+atomics");
    return true;
  }

  /// clang keeps the width of a volatile bit-field if the ABI has this name.
  bool setABI(const std::string &Name) override {
    ABI = Name;
    return Name == "aapcs-bitfields";
  }
  StringRef getABI() const override { return ABI; }

  bool isValidCPUName(StringRef Name) const override { return Name == OnlyCPU; }
  void fillValidCPUList(SmallVectorImpl<StringRef> &Names) const override {
    Names.push_back(OnlyCPU);
  }
  bool setCPU(const std::string &Name) override { return isValidCPUName(Name); }

  ArrayRef<const char *> getGCCRegNames() const override {
    static const char *const Names[] = {
        "r0",  "r1",  "r2",  "r3",  "r4",  "r5",  "r6",  "r7",
        "r8",  "r9",  "r10", "r11", "r12", "r13", "r14", "r15",
        "r16", "r17", "r18", "r19", "r20", "r21", "r22", "r23",
        "r24", "r25", "r26", "r27", "r28", "r29", "r30", "r31"};
    return Names;
  }

  ArrayRef<GCCRegAlias> getGCCRegAliases() const override {
    static const GCCRegAlias Aliases[] = {
        {{"fp"}, "r28"}, {{"ssp"}, "r29"}, {{"sp"}, "r30"}, {{"ra"}, "r31"}};
    return Aliases;
  }

  bool isSPRegName(StringRef Name) const override { return Name == "r30"; }
  std::string_view getClobbers() const override { return ""; }

  bool validateAsmConstraint(const char *&Name,
                             ConstraintInfo &Info) const override {
    switch (*Name) {
    case 'I':
      Info.setRequiresImmediate(INT16_MIN, INT16_MAX);
      return true;
    case 'J':
      Info.setRequiresImmediate(0);
      return true;
    case 'K':
      Info.setRequiresImmediate(0, UINT16_MAX);
      return true;
    case 'L':
      Info.setRequiresImmediate(0, 31);
      return true;
    case 's': // A symbol, which LLVM lowers for any target.
      return true;
    default:
      return false;
    }
  }

  bool validateInputSize(const llvm::StringMap<bool> &Features,
                         StringRef Constraint, unsigned Bits) const override {
    return fitsConstraint(Constraint, Bits);
  }
  bool validateOutputSize(const llvm::StringMap<bool> &Features,
                          StringRef Constraint, unsigned Bits) const override {
    return fitsConstraint(Constraint, Bits);
  }

private:
  static constexpr llvm::StringLiteral OnlyCPU = "generic";

  /// A register operand takes one register or two.
  static bool fitsConstraint(StringRef Constraint, unsigned Bits) {
    return Constraint.ltrim("=+&%") != "r" || Bits <= 64;
  }

  bool HasAtomics = false;
  std::string ABI;
};

} // namespace

std::unique_ptr<TargetInfo> r0::createTargetInfo(const llvm::Triple &T) {
  return std::make_unique<R0TargetInfo>(T);
}
