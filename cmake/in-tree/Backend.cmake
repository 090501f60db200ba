# Included as the patched llvm/lib/Target/R0/CMakeLists.txt. Makes LLVM
# components of the sources that the plugins are built from.

function(r0_precompile_headers)
endfunction()

# The plugins are never built here. They bring the TableGen rules, and say which
# sources there are.
add_subdirectory("${LLVM_R0_SOURCE_DIR}/lib/RegAlloc" RegAlloc EXCLUDE_FROM_ALL)
add_subdirectory("${LLVM_R0_SOURCE_DIR}/lib/Target/R0" R0 EXCLUDE_FROM_ALL)
include_directories("${LLVM_R0_SOURCE_DIR}/lib/Target/R0"
  "${CMAKE_CURRENT_BINARY_DIR}/R0")

# r0_sources_of(<variable> <target>...)
function(r0_sources_of variable)
  set(all)
  foreach(target IN LISTS ARGN)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
      list(APPEND all "${source}")
    endforeach()
  endforeach()
  # LLVM's tools call the target's entry points themselves.
  list(FILTER all EXCLUDE REGEX "/R0Plugin.cpp$")
  set(${variable} "${all}" PARENT_SCOPE)
endfunction()

add_llvm_component_group(R0)

# The whole MC layer, under the one name that every tool with targets links.
r0_sources_of(sources R0MC)
add_llvm_component_library(LLVMR0Info ${sources}
  DEPENDS R0TableGen
  LINK_COMPONENTS MC MCDisassembler MCParser Support TargetParser
  ADD_TO_COMPONENT R0)

r0_sources_of(sources LLVMR0 R0Tiles LLVMRegAllocColoring)
add_llvm_target(R0CodeGen ${sources}
  DEPENDS R0TableGen R0CodeGenTableGen
  LINK_COMPONENTS Analysis AsmPrinter CodeGen CodeGenTypes Core MC Passes R0Info
                  Scalar SelectionDAG Support Target TargetParser TransformUtils
  ADD_TO_COMPONENT R0)
