//===- R0ToolChain.cpp - The driver's defaults ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// R0 is a bare-metal toolchain whose programs link with no further flags. Its
// defaults are stated here as flags, so the driver needs one hook and not one
// in each of its switches over the architecture.
//
//===----------------------------------------------------------------------===//

#include "R0LinkJob.h"
#include "ToolChains/BareMetal.h"
#include "ToolChains/Clang.h"
#include "ToolChains/CommonArgs.h"
#include "r0/ClangHooks.h"
#include "r0/Overwrite.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/DriverDiagnostic.h"
#include "clang/Driver/Options.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::driver::options;
using namespace llvm::opt;
using namespace r0::driver;

/// Refuses a job that would write over a file that the command line has the
/// driver read. The linker guards the files that it finds for itself.
static void checkOutput(const Driver &D, const InputInfo &Output,
                        const ArgList &Args) {
  // Looking at a flag must not count as using it.
  auto GetValues = [&](auto... Flags) {
    SmallVector<StringRef> Values;
    for (const Arg *A : Args.filtered(Flags...))
      Values.push_back(A->getValue());
    return Values;
  };
  SmallVector<StringRef> Inputs =
      GetValues(OPT_INPUT, OPT_include, OPT_imacros, OPT_T);
  std::replace(Inputs.begin(), Inputs.end(), StringRef("-"),
               StringRef(r0::StandardInput));
  SmallVector<StringRef> Outputs =
      GetValues(OPT_MF, OPT__serialize_diags, OPT_ftime_trace_EQ,
                OPT_foptimization_record_file_EQ);
  if (Output.isFilename())
    Outputs.push_back(Output.getFilename());
  for (StringRef File : Outputs)
    if (llvm::Error E = r0::checkOutputs(File, Inputs))
      return report(D, DiagnosticsEngine::Error, toString(std::move(E)));
}

/// GCC's name for -faapcs-bitfield-width.
static constexpr StringRef StrictBitFields = "-fstrict-volatile-bitfields";

static std::optional<unsigned> getFixedRegister(StringRef Flag) {
  unsigned Number;
  if (!Flag.consume_front("-ffixed-r") || Flag.getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

bool r0::isOwnFlag(StringRef Flag) {
  return Flag == StrictBitFields || Flag == SmallLibraries ||
         getFixedRegister(Flag);
}

namespace {

/// A tool that checks its output first.
template <typename Base> class Guarded final : public Base {
public:
  using Base::Base;

  void ConstructJob(Compilation &C, const JobAction &JA,
                    const InputInfo &Output, const InputInfoList &Inputs,
                    const ArgList &Args,
                    const char *LinkingOutput) const override {
    const Driver &D = C.getDriver();
    if (!D.getDiags().hasErrorOccurred())
      checkOutput(D, Output, Args);
    Base::ConstructJob(C, JA, Output, Inputs, Args, LinkingOutput);
  }
};

class R0ToolChain final : public toolchains::BareMetal {
public:
  R0ToolChain(const Driver &D, const llvm::Triple &T, const ArgList &Args)
      : BareMetal(D, T, Args) {
    getLibraryPaths().clear();
    getFilePaths() = {computeSysRoot() + "/lib"};
  }

  /// One sysroot and one compiler-rt serve every spelling of the triple.
  std::string computeSysRoot() const override {
    const Driver &D = getDriver();
    if (!D.SysRoot.empty())
      return D.SysRoot;
    SmallString<128> Path(llvm::sys::path::parent_path(D.Dir));
    llvm::sys::path::append(Path, "lib", "clang-runtimes", r0::DefaultTriple);
    return std::string(Path);
  }

  std::string getCompilerRT(const ArgList &Args, StringRef Component,
                            FileType Type) const override {
    // A described machine has its own, which -B leads to.
    std::string Own =
        GetFilePath(("libclang_rt." + Component + ".a").str().c_str());
    if (llvm::sys::path::has_parent_path(Own))
      return Own;
    SmallString<128> Path(getDriver().ResourceDir);
    llvm::sys::path::append(Path, "lib",
                            llvm::Triple::normalize(r0::DefaultTriple),
                            "libclang_rt." + Component + ".a");
    return std::string(Path);
  }

  DerivedArgList *TranslateArgs(const DerivedArgList &Args, StringRef BoundArch,
                                Action::OffloadKind Kind) const override;

  void addClangTargetOptions(const ArgList &Args, ArgStringList &CC1Args,
                             Action::OffloadKind Kind) const override {
    BareMetal::addClangTargetOptions(Args, CC1Args, Kind);
    if (const Arg *CPU = Args.getLastArg(OPT_mcpu_EQ))
      CC1Args.append({"-target-cpu", CPU->getValue()});
    if (hasAtomics(Args))
      CC1Args.append({"-target-feature", "+atomics"});
    bool KeepsWidth = false;
    for (const Arg *A : Args) {
      if (A->getOption().matches(OPT_faapcs_bitfield_width) ||
          A->getSpelling() == StrictBitFields)
        KeepsWidth = true;
      if (A->getOption().matches(OPT_fno_aapcs_bitfield_width))
        KeepsWidth = false;
      if (std::optional<unsigned> Number = getFixedRegister(A->getSpelling()))
        CC1Args.append({"-target-feature",
                        Args.MakeArgString("+fixed-r" + Twine(*Number))});
    }
    if (KeepsWidth)
      CC1Args.append({"-target-abi", "aapcs-bitfields"});
  }

  /// Debian configures clang for libgcc, whatever the target.
  RuntimeLibType GetRuntimeLibType(const ArgList &Args) const override {
    return Args.hasArg(OPT_rtlib_EQ) ? BareMetal::GetRuntimeLibType(Args)
                                     : RLT_CompilerRT;
  }

  /// Of the sanitisers that need a runtime, R0 has only the one for undefined
  /// behaviour.
  SanitizerMask getSupportedSanitizers() const override {
    return ToolChain::getSupportedSanitizers() | SanitizerKind::Vptr;
  }

  Tool *SelectTool(const JobAction &JA) const override {
    Tool *Stock = BareMetal::SelectTool(JA);
    for (Tool *Ours : std::array<Tool *, 2>{&Compiler, &Assembler})
      if (Stock && StringRef(Stock->getName()) == Ours->getName())
        return Ours;
    return Stock;
  }

protected:
  Tool *buildLinker() const override { return new Guarded<LinkJob>(*this); }

private:
  mutable Guarded<tools::Clang> Compiler{*this};
  mutable Guarded<tools::ClangAs> Assembler{*this};
};

} // namespace

/// Each of these has a program count events, and leaves it to a library that R0
/// lacks to write the counts. Without it, most would link and write nothing.
static void refuseProfiling(const Driver &D, const ArgList &Args) {
  const Arg *A = Args.getLastArg(OPT_p, OPT_pg, OPT_forder_file_instrumentation,
                                 OPT_fmemory_profile, OPT_fmemory_profile_EQ,
                                 OPT_fno_memory_profile);
  if (A && !A->getOption().matches(OPT_fno_memory_profile))
    report(D, DiagnosticsEngine::Error,
           ("R0 has no runtime for '" + A->getSpelling().rtrim('=') +
            "'; r0-sim --profile and --callgrind need none")
               .str());
}

DerivedArgList *R0ToolChain::TranslateArgs(const DerivedArgList &Args,
                                           StringRef BoundArch,
                                           Action::OffloadKind Kind) const {
  auto *Translated = new DerivedArgList(Args.getBaseArgs());
  // Defaults come first, so that the user's flags override them.
  auto AddDefault = [&](ID Flag) {
    Arg *A =
        Translated->MakeFlagArg(nullptr, getDriver().getOpts().getOption(Flag));
    A->claim();
    Translated->append(A);
  };
  AddDefault(OPT_funsigned_char);
  // Such a program has nothing that could unwind.
  if (Args.hasArgNoClaim(OPT_nostdlib, OPT_ffreestanding))
    AddDefault(OPT_fno_exceptions);
  if (!hasThreads(Args))
    AddDefault(OPT_fno_threadsafe_statics);
  if (tools::areOptimizationsEnabled(Args))
    AddDefault(OPT_fomit_frame_pointer);

  for (Arg *A : Args)
    Translated->append(A);

  if (const Arg *A = Args.getLastArg(OPT_mmcu_EQ); A && !isForBoard(Args))
    getDriver().Diag(diag::err_drv_unsupported_option_argument)
        << A->getSpelling() << A->getValue();
  for (const Arg *A : Args) {
    if (r0::isOwnFlag(A->getSpelling()))
      A->claim();
    if (std::optional<unsigned> Number = getFixedRegister(A->getSpelling());
        Number && (*Number < 9 || *Number > 28))
      report(getDriver(), DiagnosticsEngine::Error,
             ("'" + A->getSpelling() + "': only r9 to r28 can be fixed").str());
  }
  refuseProfiling(getDriver(), Args);
  // Or clang would go on to blame the default that omits the frame pointer.
  Translated->eraseArg(OPT_pg);

  // Build systems ask for position independence by habit. Linking is static,
  // so it would buy nothing. They also pass -mcpu to every job.
  Args.claimAllArgs(OPT_fPIC, OPT_fpic, OPT_fPIE, OPT_fpie, OPT_mcpu_EQ,
                    OPT_matomics, OPT_mno_atomics, OPT_faapcs_bitfield_width,
                    OPT_fno_aapcs_bitfield_width);
  for (ID Flag : {OPT_fPIC, OPT_fpic, OPT_fPIE, OPT_fpie})
    Translated->eraseArg(Flag);
  return Translated;
}

std::unique_ptr<ToolChain> r0::createToolChain(const Driver &D,
                                               const llvm::Triple &T,
                                               const ArgList &Args) {
  if (T.getArchName() != r0::ArchName)
    D.Diag(diag::err_target_unknown_triple) << T.str();
  return std::make_unique<R0ToolChain>(D, T, Args);
}
