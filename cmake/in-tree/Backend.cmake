# Included as the patched llvm/lib/Target/R0/CMakeLists.txt. Makes LLVM
# components of the sources that the plugins are built from.

include("${LLVM_R0_SOURCE_DIR}/cmake/R0Precompile.cmake")

# The plugins are never built here. They bring the TableGen rules, and say which
# sources there are.
add_subdirectory("${LLVM_R0_SOURCE_DIR}/lib/RegAlloc" RegAlloc EXCLUDE_FROM_ALL)
add_subdirectory("${LLVM_R0_SOURCE_DIR}/lib/Target/R0" R0 EXCLUDE_FROM_ALL)
include_directories("${LLVM_R0_SOURCE_DIR}/lib/RegAlloc"
  "${LLVM_R0_SOURCE_DIR}/lib/Target/R0" "${CMAKE_CURRENT_BINARY_DIR}/R0")

# r0_add_sources_of(<list> <target>)
# Appends the sources of <target>, and of those of our libraries that it links.
function(r0_add_sources_of list target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
    list(APPEND ${list} "${source}")
  endforeach()
  get_target_property(libraries ${target} LINK_LIBRARIES)
  list(FILTER libraries INCLUDE REGEX "^(R0.*|LLVMRegAllocColoring)$")
  foreach(library IN LISTS libraries)
    r0_add_sources_of(${list} ${library})
  endforeach()
  set(${list} "${${list}}" PARENT_SCOPE)
endfunction()

add_llvm_component_group(R0)

# The whole MC layer, under the one name that every tool with targets links.
r0_add_sources_of(mc R0MC)
add_llvm_component_library(LLVMR0Info ${mc}
  DEPENDS R0TableGen
  LINK_COMPONENTS MC MCDisassembler MCParser Object Support TargetParser
  ADD_TO_COMPONENT R0)

r0_add_sources_of(codegen LLVMR0)
# LLVM's tools call the target's entry points themselves.
list(REMOVE_ITEM codegen ${mc} "${LLVM_R0_SOURCE_DIR}/lib/Target/R0/R0Plugin.cpp")
add_llvm_target(R0CodeGen ${codegen}
  DEPENDS R0TableGen R0CodeGenTableGen
  LINK_COMPONENTS Analysis AsmPrinter BitWriter CodeGen CodeGenTypes Core MC Passes R0Info
                  Scalar SelectionDAG Support Target TargetParser TransformUtils
  ADD_TO_COMPONENT R0)
