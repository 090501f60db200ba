# Precompiles the headers that LLVM's larger libraries share, which halves the
# time of a typical file. utils/build-in-tree adds this; the patches do not.

include("${CMAKE_CURRENT_LIST_DIR}/../R0Precompile.cmake")

# r0_precompile(TARGETS <target>... HEADERS <header>...)
function(r0_precompile)
  cmake_parse_arguments(PARSE_ARGV 0 ARG "" "" "TARGETS;HEADERS")
  foreach(target IN LISTS ARG_TARGETS)
    r0_share_headers(${target} ${ARG_HEADERS})
  endforeach()
endfunction()

function(r0_precompile_llvm)
  r0_precompile(
    TARGETS LLVMDebugInfoCodeView LLVMDebugInfoDWARF LLVMDebugInfoPDB LLVMMC
            LLVMMCParser LLVMObject LLVMProfileData LLVMRemarks LLVMTextAPI
            lldCOFF lldCommon lldELF lldMachO lldWasm
            obj.clangBasic obj.clangDriver obj.clangFormat obj.clangLex
    HEADERS llvm/ADT/DenseMap.h llvm/ADT/StringExtras.h llvm/ADT/StringMap.h
            llvm/Support/Error.h llvm/Support/FileSystem.h
            llvm/Support/FormatVariadic.h llvm/Support/MemoryBuffer.h map set)

  set(ir llvm/IR/Dominators.h llvm/IR/IRBuilder.h llvm/IR/IntrinsicInst.h
         llvm/IR/Module.h llvm/IR/PassManager.h llvm/Support/CommandLine.h)
  r0_precompile(
    TARGETS LLVMAnalysis LLVMCoroutines LLVMInstCombine LLVMInstrumentation LLVMipo
            LLVMLTO LLVMObjCARCOpts LLVMScalarOpts LLVMTransformUtils LLVMVectorize
    HEADERS ${ir} llvm/Analysis/AliasAnalysis.h llvm/Analysis/LoopInfo.h
            llvm/Analysis/TargetLibraryInfo.h)
  r0_precompile(
    TARGETS LLVMAsmPrinter LLVMCodeGen LLVMGlobalISel LLVMR0CodeGen LLVMSelectionDAG
    HEADERS ${ir} llvm/CodeGen/TargetInstrInfo.h llvm/CodeGen/TargetLowering.h)

  set(ast clang/AST/ASTContext.h clang/AST/Attr.h clang/AST/DeclObjC.h
          clang/AST/DeclTemplate.h clang/AST/ExprCXX.h clang/Basic/TargetInfo.h)
  r0_precompile(
    TARGETS obj.clangAnalysis obj.clangAST obj.clangFrontend obj.clangIndex
            obj.clangRewriteFrontend obj.clangSerialization
    HEADERS ${ast})
  r0_precompile(TARGETS obj.clangParse obj.clangSema
    HEADERS ${ast} clang/Lex/Preprocessor.h clang/Sema/Sema.h)
  r0_precompile(TARGETS obj.clangCodeGen
    HEADERS ${ast} clang/AST/StmtOpenMP.h llvm/Frontend/OpenMP/OMPIRBuilder.h)

  # Those headers would make a name ambiguous in each of these.
  set(lib "${LLVM_EXTERNAL_CLANG_SOURCE_DIR}/lib")
  set_source_files_properties(
    "${lib}/CodeGen/CGLoopInfo.cpp" "${lib}/Frontend/TextDiagnostic.cpp"
    TARGET_DIRECTORY obj.clangCodeGen obj.clangFrontend
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# The targets do not exist yet.
cmake_language(DEFER CALL r0_precompile_llvm)
