# Functions that build for R0, with the compiler that this build makes. Paths
# are relative to the caller, and everything lands in the sysroot.

option(R0_RUNTIME_TRACKS_COMPILER
  "Compile the runtime again whenever the compiler changes" ON)

set(R0_SYSROOT "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/clang-runtimes/r0-unknown-elf")
set(R0_COMPILER_RT_DIR
  "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/clang/${R0_LLVM_MAJOR}/lib/r0-unknown-unknown-elf")
set(R0_RUNTIME_OBJECT_DIR "${PROJECT_BINARY_DIR}/runtime/obj")
set(R0_RUNTIME_PATCHED_DIR "${PROJECT_BINARY_DIR}/runtime/patched")
file(MAKE_DIRECTORY "${R0_SYSROOT}/lib" "${R0_SYSROOT}/portable"
  "${R0_RUNTIME_OBJECT_DIR}")

# What a C program with one thread needs. Each other library is a target too.
add_custom_target(r0-runtime)

# r0_patch(<source tree> <pattern>)
# Makes a copy of each file that the patches touch. r0_compile uses it for the
# original, and so does r0_add_foreign_headers.
function(r0_patch tree pattern)
  file(GLOB patches CONFIGURE_DEPENDS "${pattern}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
  execute_process(COMMAND "${PROJECT_SOURCE_DIR}/utils/apply-patches"
    "${tree}" "${R0_RUNTIME_PATCHED_DIR}" ${patches} COMMAND_ERROR_IS_FATAL ANY)
  foreach(patch IN LISTS patches)
    file(STRINGS "${patch}" files REGEX "^\\+\\+\\+ b/")
    list(TRANSFORM files REPLACE "^[^/]*/(.*)" "\\1")
    foreach(file IN LISTS files)
      set_property(GLOBAL PROPERTY "R0_PATCHED ${tree}/${file}"
        "${R0_RUNTIME_PATCHED_DIR}/${file}")
    endforeach()
  endforeach()
endfunction()

# r0_add_foreign_headers(<list> <folder> <destination> EXCEPT <regex>)
# Copies the files below <folder>, but those whose relative path matches, and
# appends the patched ones to <list>.
function(r0_add_foreign_headers list folder destination)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" EXCEPT "")
  file(GLOB_RECURSE files RELATIVE "${folder}" "${folder}/*")
  foreach(file IN LISTS files)
    get_property(patched GLOBAL PROPERTY "R0_PATCHED ${folder}/${file}")
    cmake_path(GET file PARENT_PATH parent)
    if(file MATCHES "^(${arg_EXCEPT})$")
      continue()
    elseif(patched)
      configure_file("${patched}" "${destination}/${file}" COPYONLY)
      list(APPEND ${list} "${destination}/${file}")
    else()
      file(COPY "${folder}/${file}" DESTINATION "${destination}/${parent}")
    endif()
  endforeach()
  set(${list} "${${list}}" PARENT_SCOPE)
endfunction()

# r0_compile(<list> <source>... [AS <name>] [VARIANT <prefix>] [FLAGS <flag>...]
#            [DEPENDS <file>...] [FOREIGN])
# Compiles each source, and appends its object to <list>. FOREIGN sources change
# only by r0_patch, and their warnings are not ours.
function(r0_compile list)
  cmake_parse_arguments(PARSE_ARGV 1 arg FOREIGN "AS;VARIANT" "FLAGS;DEPENDS")
  if(R0_RUNTIME_TRACKS_COMPILER)
    list(APPEND arg_DEPENDS r0-unknown-elf-clang
      $<TARGET_NAME_IF_EXISTS:LLVMR0>
      $<TARGET_NAME_IF_EXISTS:LLVMRegAllocColoring>)
  endif()
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    string(REGEX REPLACE ".*/([^/]+)/([^/]+)$" "\\1-\\2" name "${source}")
    if(arg_AS)
      set(name "${arg_AS}")
    endif()
    if(arg_VARIANT)
      set(name "${arg_VARIANT}-${name}")
    endif()
    set(object "${R0_RUNTIME_OBJECT_DIR}/${name}.o")
    if(arg_FOREIGN)
      set(checks -w)
      set(depfile)
      get_property(patched GLOBAL PROPERTY "R0_PATCHED ${source}")
      if(patched)
        # It includes its old neighbours, and our helpers.
        cmake_path(GET source PARENT_PATH folder)
        list(APPEND checks -iquote "${folder}" -MD
                           -iquote "${PROJECT_SOURCE_DIR}/runtime/support")
        set(depfile DEPFILE "${R0_RUNTIME_OBJECT_DIR}/${name}.d")
        set(source "${patched}")
      endif()
    else()
      set(checks -Wall -Wextra -Wno-unused-parameter -MD
                 "-I${PROJECT_SOURCE_DIR}/include")
      set(depfile DEPFILE "${R0_RUNTIME_OBJECT_DIR}/${name}.d")
    endif()
    # r0-machine makes another machine's object from this.
    set(portable "${R0_SYSROOT}/portable/${name}")
    if(source MATCHES "\\.S$")
      set(keeping COMMAND r0-unknown-elf-clang ${arg_FLAGS} -E -P "${source}"
        "-I${PROJECT_SOURCE_DIR}/include" -o "${portable}.s")
    else()
      set(keeping -mllvm "-r0-keep-ir=${portable}.bc")
    endif()
    # Line tables give the simulator's backtraces a way through the library.
    add_custom_command(OUTPUT "${object}"
      COMMAND r0-unknown-elf-clang -O2 -ffunction-sections -fdata-sections
              -gline-tables-only -fdebug-compilation-dir=.
              "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/="
              "-ffile-prefix-map=${PROJECT_BINARY_DIR}/="
              ${checks} ${arg_FLAGS} -c "${source}" -o "${object}" ${keeping}
      DEPENDS "${source}" ${arg_DEPENDS} ${depfile}
      COMMENT "Compiling ${name} for R0" VERBATIM)
    list(APPEND ${list} "${object}")
  endforeach()
  set(${list} "${${list}}" PARENT_SCOPE)
endfunction()

function(r0_add_to_runtime file)
  cmake_path(GET file STEM LAST_ONLY name)
  add_custom_target(r0-${name} ALL DEPENDS "${file}")
  if(NOT name MATCHES "^libc\\+\\+|threads|small|profile|ubsan")
    add_dependencies(r0-runtime r0-${name})
  endif()
endfunction()

# r0_add_archive(<path> <object>...)
function(r0_add_archive archive)
  cmake_path(GET archive FILENAME name)
  list(TRANSFORM ARGN REPLACE ".*/" "" OUTPUT_VARIABLE members)
  add_custom_command(OUTPUT "${archive}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${archive}"
    COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-ar" qcs "${archive}" ${members}
    WORKING_DIRECTORY "${R0_RUNTIME_OBJECT_DIR}"
    DEPENDS ${ARGN} COMMENT "Archiving ${name}" VERBATIM)
  r0_add_to_runtime("${archive}")
endfunction()

# r0_add_runtime_library(<name> <source>... [FLAGS <flag>...])
function(r0_add_runtime_library name)
  set(objects)
  r0_compile(objects ${ARGN})
  r0_add_archive("${R0_SYSROOT}/lib/lib${name}.a" ${objects})
endfunction()

# r0_add_runtime_object(<source>)
function(r0_add_runtime_object source)
  set(objects)
  cmake_path(GET source STEM name)
  r0_compile(objects "${source}" AS ${name})
  set(output "${R0_SYSROOT}/lib/${name}.o")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${objects}" "${output}"
    DEPENDS "${objects}" COMMENT "Copying ${name}.o" VERBATIM)
  r0_add_to_runtime("${output}")
endfunction()

# r0_add_runtime_files(<folder in the sysroot> <file>...)
function(r0_add_runtime_files folder)
  foreach(file IN LISTS ARGN)
    configure_file("${file}" "${R0_SYSROOT}/${folder}/${file}" COPYONLY)
  endforeach()
endfunction()

# r0_add_linker_script(<template>)
# The template may name the numbers of r0/Hardware.h.
function(r0_add_linker_script template)
  set(header "${PROJECT_SOURCE_DIR}/include/r0/Hardware.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
  file(STRINGS "${header}" definitions REGEX "^#define [A-Z0_]+ 0x")
  foreach(definition IN LISTS definitions)
    string(REGEX MATCH "(R0_[A-Z_]+) (.*)" _ "${definition}")
    set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
  endforeach()
  cmake_path(GET template STEM LAST_ONLY name)
  configure_file("${template}" "${R0_SYSROOT}/lib/${name}" @ONLY)
endfunction()

# r0_glob(<variable> <folder> <pattern>... [EXCEPT <regex>...])
# Lists foreign sources, less those whose name without its ending matches.
function(r0_glob variable folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" EXCEPT)
  list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND "${folder}/")
  file(GLOB files ${arg_UNPARSED_ARGUMENTS})
  foreach(regex IN LISTS arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX "/(${regex})\\.[a-z]+$")
  endforeach()
  set(${variable} "${files}" PARENT_SCOPE)
endfunction()
