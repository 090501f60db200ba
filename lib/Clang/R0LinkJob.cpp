//===- R0LinkJob.cpp - The driver's link line -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0LinkJob.h"
#include "ToolChains/CommonArgs.h"
#include "r0/ClangHooks.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/DriverDiagnostic.h"
#include "clang/Driver/Options.h"
#include "clang/Driver/SanitizerArgs.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::driver::options;
using namespace llvm::opt;
using namespace r0::driver;

void r0::driver::report(const Driver &D, DiagnosticsEngine::Level Level,
                        StringRef Message) {
  D.Diag(D.getDiags().getCustomDiagID(Level, "%0")) << Message;
}

bool r0::driver::hasThreads(const ArgList &Args) {
  return Args.hasFlag(OPT_pthread, OPT_no_pthread, false);
}

bool r0::driver::isForBoard(const ArgList &Args) {
  return Args.getLastArgValue(OPT_mmcu_EQ) == "r0-board";
}

bool r0::driver::hasAtomics(const ArgList &Args) {
  return hasThreads(Args) ||
         Args.hasFlag(OPT_matomics, OPT_mno_atomics, isForBoard(Args));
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

static void addScript(const ToolChain &TC, const ArgList &Args,
                      const char *Name, ArgStringList &Command) {
  if (!hasLinkerScript(Args))
    Command.append({"-T", Args.MakeArgString(TC.GetFilePath(Name))});
}

static bool compilesCXX(const Action *Step) {
  return types::isCXX(Step->getType()) ||
         llvm::any_of(Step->getInputs(), compilesCXX);
}

/// Unless the command line shows that the program has exceptions, the linker
/// chooses, as lib/Linker/Exceptions.cpp says.
static void addCXXLibraries(const JobAction &Link, const ArgList &Args,
                            ArgStringList &Command) {
  if (!Args.hasFlag(OPT_fexceptions, OPT_fno_exceptions, compilesCXX(&Link))) {
    if (hasThreads(Args))
      Command.push_back("-lc++threads-noexceptions");
    Command.push_back("-lc++-noexceptions");
  }
  if (hasThreads(Args))
    Command.push_back("-lc++threads");
  Command.append({"-lc++", "-lc++abi"});
}

static void addInstrumentation(const ToolChain &TC, const ArgList &Args,
                               ArgStringList &Command) {
  if (ToolChain::needsProfileRT(Args))
    Command.push_back("-u__llvm_profile_runtime");
  TC.addProfileRTLibs(Args, Command);
  SanitizerArgs Sanitizers = TC.getSanitizerArgs(Args);
  if (Sanitizers.needsUbsanRt() && Sanitizers.linkRuntimes())
    Command.push_back(TC.getCompilerRTArgString(
        Args, Sanitizers.requiresMinimalRuntime() ? "ubsan_minimal" : "ubsan"));
}

// Of two libraries that define a symbol, the linker takes the first.
static void addCLibraries(const ArgList &Args, ArgStringList &Command) {
  // The small ones take no locks.
  bool IsSmall = !hasThreads(Args) && llvm::any_of(Args, [](const Arg *A) {
    return A->getSpelling() == SmallLibraries;
  });
  if (hasThreads(Args))
    Command.append({"-u__r0_start_threads", "-lr0threads"});
  for (const char *Name : {"c", "m", isForBoard(Args) ? "r0board" : "r0sys"})
    Command.push_back(
        Args.MakeArgString(Twine("-l") + Name + (IsSmall ? "-small" : "")));
}

static void addLibraries(const ToolChain &TC, const JobAction &Link,
                         const ArgList &Args, ArgStringList &Command) {
  addInstrumentation(TC, Args, Command);
  if (TC.ShouldLinkCXXStdlib(Args))
    addCXXLibraries(Link, Args, Command);
  if (Args.hasArg(OPT_nostdlib, OPT_nodefaultlibs))
    return;
  if (!Args.hasArg(OPT_nolibc))
    addCLibraries(Args, Command);
  if (hasAtomics(Args))
    Command.push_back("-lr0atomic");
  // C++ that uses no library still needs this one for its destructors.
  if (!TC.getDriver().CCCIsCXX() &&
      llvm::sys::path::has_parent_path(TC.GetFilePath("libc++abi.a"))) {
    if (hasThreads(Args))
      Command.push_back("-lc++threads");
    Command.push_back("-lc++abi");
  }
  Command.push_back("-lunwind");
  Command.push_back(TC.GetRuntimeLibType(Args) == ToolChain::RLT_CompilerRT
                        ? TC.getCompilerRTArgString(Args, "builtins")
                        : "-lgcc");
}

/// Has -lNAME find what -shared made, where there is no archive.
static void findStandIns(const ArgList &Args, ArgStringList &Command) {
  auto Exists = [&](const Twine &Name) {
    return llvm::any_of(Command, [&](StringRef Flag) {
      return Flag.consume_front("-L") &&
             llvm::sys::fs::exists(Flag + "/" + Name);
    });
  };
  for (const char *&Word : Command)
    if (StringRef Name = Word; Name.consume_front("-l") &&
                               !Exists("lib" + Name + ".a") &&
                               Exists("lib" + Name + ".so"))
      Word = Args.MakeArgString("-l:lib" + Name + ".so");
}

static void addLTO(const ToolChain &TC, const ArgList &Args,
                   const InputInfo &Output, const InputInfoList &Inputs,
                   ArgStringList &Command) {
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

void LinkJob::ConstructJob(Compilation &C, const JobAction &JA,
                           const InputInfo &Output, const InputInfoList &Inputs,
                           const ArgList &Args,
                           const char *LinkingOutput) const {
  const ToolChain &TC = getToolChain();
  const Driver &D = TC.getDriver();
  if (const Arg *A = Args.getLastArg(OPT_pie, OPT_static_pie))
    D.Diag(diag::err_drv_unsupported_opt_for_target)
        << A->getSpelling() << r0::DefaultTriple;
  Args.claimAllArgs(OPT_static, OPT_no_pie, OPT_g_Group, OPT_w, OPT_stdlib_EQ,
                    OPT_mllvm, OPT_rdynamic);
  // Many a makefile builds a shared library beside the static one. An object
  // can stand in for it on a later link line.
  if (Args.hasArg(OPT_shared))
    report(D, DiagnosticsEngine::Warning,
           "R0 has no shared libraries; '-shared' makes a relocatable object");

  ArgStringList Command = {"-Bstatic"};
  bool IsProgram = !Args.hasArg(OPT_r, OPT_shared);
  if (IsProgram) {
    Command.append({"--gc-sections", "--eh-frame-hdr"});
    // Otherwise the debug information of a dropped function says that it is at
    // address zero, where a large one would cover the start of the program.
    // DWARF 4's lists have another meaning for -1.
    Command.append({"-zdead-reloc-in-nonalloc=.debug_*=0xffffffff",
                    "-zdead-reloc-in-nonalloc=.debug_loc=0xfffffffe",
                    "-zdead-reloc-in-nonalloc=.debug_ranges=0xfffffffe"});
    // As with GNU ld, __start_NAME and __stop_NAME keep the section NAME.
    Command.push_back("-znostart-stop-gc");
    if (!isForBoard(Args))
      addScript(TC, Args, "r0.ld", Command);
    if (!Args.hasArg(OPT_nostdlib, OPT_nostartfiles))
      Command.push_back(Args.MakeArgString(
          TC.GetFilePath(isForBoard(Args) ? "crt0-board.o" : "crt0.o")));
  } else {
    Command.push_back("-r");
    if (Args.hasArg(OPT_shared))
      Command.append({"-mllvm", "-r0-stand-in"});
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
    addLTO(TC, Args, Output, Inputs, Command);
  tools::AddLinkerInputs(TC, Inputs, Args, Command, JA);
  // This script reads the user's --defsym flags, and so comes after them.
  if (IsProgram && isForBoard(Args))
    addScript(TC, Args, "r0-board.ld", Command);
  if (IsProgram)
    addLibraries(TC, JA, Args, Command);
  findStandIns(Args, Command);
  Command.append({"-o", Output.getFilename()});
  // The driver would delete the output of a link that fails, perhaps because
  // that file is one of its inputs. lld leaves nothing half-written.
  C.addResultFile("", &JA);

  C.addCommand(std::make_unique<clang::driver::Command>(
      JA, *this, ResponseFileSupport::AtFileCurCP(),
      Args.MakeArgString(TC.GetLinkerPath()), Command, Inputs, Output));
}
