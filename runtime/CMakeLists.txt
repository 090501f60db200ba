include(R0Runtime)

set(R0_NEWLIB_SOURCE_DIR "" CACHE PATH
  "newlib 3.3.0; by default, that of Debian's newlib-source")
r0_fetch_source(R0_NEWLIB_SOURCE_DIR /usr/src/newlib/newlib-3.3.0.tar.xz newlib)

r0_patch("${R0_NEWLIB_SOURCE_DIR}" patches/newlib-*.patch)
r0_patch("${R0_LLVM_SOURCE_DIR}" patches/llvm-*.patch)

# The sysroot's headers are newlib's, with those of include/ in their place.
# Without stdatomic.h, clang's own is used.
block(PROPAGATE patched_c_headers)
  set(theirs "${R0_NEWLIB_SOURCE_DIR}/newlib/libc/include")
  file(GLOB_RECURSE ours CONFIGURE_DEPENDS
    RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/include" "include/*")
  list(JOIN ours "|" replaced)
  string(REPLACE "+" "\\+" replaced "${replaced}")
  r0_add_foreign_headers(patched_c_headers "${theirs}" "${R0_SYSROOT}/include"
    EXCEPT "${replaced}|stdatomic.h|rpc/.*")
  configure_file("${theirs}/sys/stat.h"
    "${R0_SYSROOT}/include/sys/_newlib_stat.h" COPYONLY)
  list(TRANSFORM ours PREPEND include/)
  r0_add_runtime_files(. ${ours})
  configure_file("${PROJECT_SOURCE_DIR}/include/r0/Hardware.h"
    "${R0_SYSROOT}/include/r0/Hardware.h" COPYONLY)
endblock()

include(newlib.cmake)
include(starter.cmake)
include(builtins.cmake)
include(unwind.cmake)
include(libcxx.cmake)
include(instrumentation.cmake)
add_subdirectory(sys)
