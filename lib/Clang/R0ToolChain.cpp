//===- R0ToolChain.cpp - The driver's defaults and link line --------------===//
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

static void report(const Driver &D, DiagnosticsEngine::Level Level,
                   StringRef Message) {
  D.Diag(D.getDiags().getCustomDiagID(Level, "%0")) << Message;
}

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
  return Flag == StrictBitFields || getFixedRegister(Flag);
}

static bool hasThreads(const ArgList &Args) {
  return Args.hasFlag(OPT_pthread, OPT_no_pthread, false);
}

/// r0-board.cfg says this.
static bool isForBoard(const ArgList &Args) {
  return Args.getLastArgValue(OPT_mmcu_EQ) == "r0-board";
}

/// Whether an atomic has to be safe from interrupts.
static bool hasAtomics(const ArgList &Args) {
  return hasThreads(Args) ||
         Args.hasFlag(OPT_matomics, OPT_mno_atomics, isForBoard(Args));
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

class R0Linker : public Tool {
public:
  explicit R0Linker(const ToolChain &TC) : Tool("r0::Linker", "ld.lld", TC) {}

  bool isLinkJob() const override { return true; }
  bool hasIntegratedCPP() const override { return false; }

  void ConstructJob(Compilation &C, const JobAction &JA,
                    const InputInfo &Output, const InputInfoList &Inputs,
                    const ArgList &Args,
                    const char *LinkingOutput) const override;

private:
  void addScript(const ArgList &Args, const char *Name,
                 ArgStringList &Command) const;
  void addLibraries(const ArgList &Args, ArgStringList &Command) const;
  void addLTO(const ArgList &Args, const InputInfo &Output,
              const InputInfoList &Inputs, ArgStringList &Command) const;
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

  /// There is no unwinder to link.
  void AddCXXStdlibLibArgs(const ArgList &Args,
                           ArgStringList &Command) const override {
    if (hasThreads(Args))
      Command.push_back("-lc++threads");
    Command.append({"-lc++", "-lc++abi"});
  }

  /// Debian configures clang for libgcc, whatever the target.
  RuntimeLibType GetRuntimeLibType(const ArgList &Args) const override {
    return Args.hasArg(OPT_rtlib_EQ) ? BareMetal::GetRuntimeLibType(Args)
                                     : RLT_CompilerRT;
  }

  /// Only the checks that can trap in place: no sanitiser has a runtime here.
  SanitizerMask getSupportedSanitizers() const override {
    return ToolChain::getSupportedSanitizers();
  }

  Tool *SelectTool(const JobAction &JA) const override {
    Tool *Stock = BareMetal::SelectTool(JA);
    for (Tool *Ours : std::array<Tool *, 2>{&Compiler, &Assembler})
      if (Stock && StringRef(Stock->getName()) == Ours->getName())
        return Ours;
    return Stock;
  }

protected:
  Tool *buildLinker() const override { return new Guarded<R0Linker>(*this); }

private:
  mutable Guarded<tools::Clang> Compiler{*this};
  mutable Guarded<tools::ClangAs> Assembler{*this};
};

} // namespace

/// Each of these has a program count events, and leaves it to a library that R0
/// lacks to write the counts. Without it, most would link and write nothing.
static void refuseProfiling(const Driver &D, const ArgList &Args) {
  auto Refuse = [&](const Arg *A, ID Negation = OPT_INVALID) {
    if (A && A->getOption().getID() != Negation)
      report(D, DiagnosticsEngine::Error,
             ("R0 has no runtime for '" + A->getSpelling().rtrim('=') +
              "'; r0-sim --profile and --callgrind need none")
                 .str());
  };
  for (ID Flag : {OPT_p, OPT_pg, OPT_coverage, OPT_fcreate_profile,
                  OPT_forder_file_instrumentation})
    Refuse(Args.getLastArg(Flag));
  auto RefuseLast = [&](ID Negation, auto... Flags) {
    Refuse(Args.getLastArg(Negation, Flags...), Negation);
  };
  RefuseLast(OPT_fno_profile_arcs, OPT_fprofile_arcs);
  RefuseLast(OPT_fno_profile_instr_generate, OPT_fprofile_instr_generate,
             OPT_fprofile_instr_generate_EQ);
  RefuseLast(OPT_fno_profile_generate, OPT_fprofile_generate,
             OPT_fprofile_generate_EQ, OPT_fcs_profile_generate,
             OPT_fcs_profile_generate_EQ);
  RefuseLast(OPT_fno_memory_profile, OPT_fmemory_profile,
             OPT_fmemory_profile_EQ);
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
  AddDefault(OPT_fno_exceptions);
  if (!hasThreads(Args))
    AddDefault(OPT_fno_threadsafe_statics);
  if (tools::areOptimizationsEnabled(Args))
    AddDefault(OPT_fomit_frame_pointer);

  for (Arg *A : Args)
    Translated->append(A);

  if (Args.hasFlag(OPT_fexceptions, OPT_fno_exceptions, false) ||
      Args.hasFlag(OPT_fcxx_exceptions, OPT_fno_cxx_exceptions, false))
    report(getDriver(), DiagnosticsEngine::Error,
           "R0 does not support exceptions; remove '-fexceptions' and "
           "'-fcxx-exceptions'");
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

/// Whether the user names a linker script, to the driver or past it.
static bool hasLinkerScript(const ArgList &Args) {
  auto NamesScript = [](StringRef Flag) {
    // These set a section's address, and leave the script in force.
    for (StringRef Address : {"-Ttext", "-Tdata", "-Tbss"})
      if (Flag.split('=').first == Address)
        return false;
    return Flag.starts_with("-T") || Flag.ltrim('-').starts_with("script");
  };
  for (const Arg *A : Args.filtered(OPT_T, OPT_Wl_COMMA, OPT_Xlinker)) {
    bool IsDriverFlag = A->getOption().matches(OPT_T);
    for (StringRef Value : A->getValues())
      if (IsDriverFlag ? NamesScript(("-T" + Value).str())
                       : Value.starts_with("-") && NamesScript(Value))
        return true;
  }
  return false;
}

void R0Linker::addScript(const ArgList &Args, const char *Name,
                         ArgStringList &Command) const {
  if (!hasLinkerScript(Args))
    Command.append(
        {"-T", Args.MakeArgString(getToolChain().GetFilePath(Name))});
}

void R0Linker::addLibraries(const ArgList &Args, ArgStringList &Command) const {
  const auto &TC = static_cast<const R0ToolChain &>(getToolChain());
  if (TC.ShouldLinkCXXStdlib(Args))
    TC.AddCXXStdlibLibArgs(Args, Command);
  if (Args.hasArg(OPT_nostdlib, OPT_nodefaultlibs))
    return;
  // Of two libraries that define a symbol, the linker takes the first.
  if (!Args.hasArg(OPT_nolibc)) {
    if (hasThreads(Args))
      Command.append({"-u__r0_start_threads", "-lr0threads"});
    Command.append({"-lc", "-lm", isForBoard(Args) ? "-lr0board" : "-lr0sys"});
  }
  if (hasAtomics(Args))
    Command.push_back("-lr0atomic");
  TC.AddLinkRuntimeLib(Args, Command);
}

void R0Linker::addLTO(const ArgList &Args, const InputInfo &Output,
                      const InputInfoList &Inputs,
                      ArgStringList &Command) const {
  const ToolChain &TC = getToolChain();
  const auto *File = llvm::find_if(Inputs, std::mem_fn(&InputInfo::isFilename));
  tools::addLTOOptions(TC, Args, Command, Output,
                       File == Inputs.end() ? Inputs.front() : *File,
                       TC.getDriver().getLTOMode() == LTOK_Thin);
  // With the whole program in view, a caller can keep values in the registers
  // that its callee leaves alone. The user's own flags come later, and win.
  Command.append({"-mllvm", "-enable-ipra"});
  // The linker generates the code, so it needs the backend's flags.
  Args.AddAllArgs(Command, OPT_mllvm);
}

void R0Linker::ConstructJob(Compilation &C, const JobAction &JA,
                            const InputInfo &Output,
                            const InputInfoList &Inputs, const ArgList &Args,
                            const char *LinkingOutput) const {
  const ToolChain &TC = getToolChain();
  const Driver &D = TC.getDriver();
  if (const Arg *A = Args.getLastArg(OPT_pie, OPT_static_pie))
    D.Diag(diag::err_drv_unsupported_opt_for_target)
        << A->getSpelling() << r0::DefaultTriple;
  Args.claimAllArgs(OPT_static, OPT_no_pie, OPT_g_Group, OPT_w, OPT_stdlib_EQ,
                    OPT_mllvm);
  // Many a makefile builds a shared library beside the static one. An object
  // can stand in for it on a later link line.
  if (Args.hasArg(OPT_shared))
    report(D, DiagnosticsEngine::Warning,
           "R0 has no shared libraries; '-shared' makes a relocatable object");

  ArgStringList Command = {"-Bstatic"};
  bool IsProgram = !Args.hasArg(OPT_r, OPT_shared);
  if (IsProgram) {
    Command.push_back("--gc-sections");
    // Otherwise the debug information of a dropped function says that it is at
    // address zero, where a large one would cover the start of the program.
    // DWARF 4's lists have another meaning for -1.
    Command.append({"-zdead-reloc-in-nonalloc=.debug_*=0xffffffff",
                    "-zdead-reloc-in-nonalloc=.debug_loc=0xfffffffe",
                    "-zdead-reloc-in-nonalloc=.debug_ranges=0xfffffffe"});
    // As with GNU ld, __start_NAME and __stop_NAME keep the section NAME.
    Command.push_back("-znostart-stop-gc");
    if (!isForBoard(Args))
      addScript(Args, "r0.ld", Command);
    if (!Args.hasArg(OPT_nostdlib, OPT_nostartfiles))
      Command.push_back(Args.MakeArgString(
          TC.GetFilePath(isForBoard(Args) ? "crt0-board.o" : "crt0.o")));
  } else {
    Command.push_back("-r");
  }
  // This carries a machine's description, whatever the other objects are for.
  if (std::string Machine = TC.GetFilePath("r0-machine.o");
      llvm::sys::path::has_parent_path(Machine))
    Command.insert(Command.begin() + 1, Args.MakeArgString(Machine));
  Args.addAllArgs(Command, {OPT_L, OPT_T_Group, OPT_s, OPT_t, OPT_u});
  // The driver takes this one out of -Wl.
  if (Args.hasArg(OPT_Z_Xlinker__no_demangle))
    Command.push_back("--no-demangle");
  TC.AddFilePathLibArgs(Args, Command);
  if (D.isUsingLTO())
    addLTO(Args, Output, Inputs, Command);
  tools::AddLinkerInputs(TC, Inputs, Args, Command, JA);
  // This script reads the user's --defsym flags, and so comes after them.
  if (IsProgram && isForBoard(Args))
    addScript(Args, "r0-board.ld", Command);
  if (IsProgram)
    addLibraries(Args, Command);
  Command.append({"-o", Output.getFilename()});
  // The driver would delete the output of a link that fails, perhaps because
  // that file is one of its inputs. lld leaves nothing half-written.
  C.addResultFile("", &JA);

  C.addCommand(std::make_unique<driver::Command>(
      JA, *this, ResponseFileSupport::AtFileCurCP(),
      Args.MakeArgString(TC.GetLinkerPath()), Command, Inputs, Output));
}

std::unique_ptr<ToolChain> r0::createToolChain(const Driver &D,
                                               const llvm::Triple &T,
                                               const ArgList &Args) {
  if (T.getArchName() != r0::ArchName)
    D.Diag(diag::err_target_unknown_triple) << T.str();
  return std::make_unique<R0ToolChain>(D, T, Args);
}
