# Installation and packages. A prefix has the build folder's layout, and every
# path within it is relative, so it can be moved. It needs the stock LLVM.

# Whatever this folder, and those below it, build into bin/ or as a plugin.
function(r0_install_targets_of folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(place ${target} RUNTIME_OUTPUT_DIRECTORY)
    if(type MATCHES "EXECUTABLE|SHARED_LIBRARY" AND
       place STREQUAL CMAKE_RUNTIME_OUTPUT_DIRECTORY)
      set_target_properties(${target} PROPERTIES
        INSTALL_RPATH "$ORIGIN/../lib;${LLVM_LIBRARY_DIR}")
      install(TARGETS ${target} RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
    endif()
  endforeach()
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    r0_install_targets_of("${child}")
  endforeach()
endfunction()

get_directory_property(folders SUBDIRECTORIES)
list(FILTER folders INCLUDE REGEX "/(lib/[^/]+|lib/Target/R0|tools)$")
foreach(folder IN LISTS folders)
  r0_install_targets_of("${folder}")
endforeach()
install(FILES LICENSE.TXT DESTINATION share/doc/r0)
install(DIRECTORY docs/ examples DESTINATION share/doc/r0)

if(NOT R0_ALLOCATOR_ONLY)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/clang"
                    "${PROJECT_BINARY_DIR}/lib/clang-runtimes" DESTINATION lib)

  foreach(file config.site meson-cross.ini toolchain.cmake)
    configure_file(cmake/${file}.in share/r0/${file} @ONLY)
  endforeach()
  install(DIRECTORY "${PROJECT_BINARY_DIR}/share/r0" DESTINATION share)
endif()

set(CPACK_PACKAGE_NAME r0)
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
