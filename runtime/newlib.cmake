# libc.a and libm.a. newlib's configure script refuses a CPU that it does not
# know, so its files are listed here, and include/newlib.h holds its options.

set(newlib "${R0_NEWLIB_SOURCE_DIR}/newlib")
file(GLOB configuration include/*.h include/machine/*.h include/sys/*.h)
set(newlib_options FOREIGN DEPENDS ${configuration} ${patched_c_headers}
  FLAGS -fno-builtin -ffp-contract=off -D_COMPILING_NEWLIB -DHAVE_RENAME
        "-I${newlib}/libc/time" # its files include <local.h>
        "-ffile-prefix-map=${R0_NEWLIB_SOURCE_DIR}/=")

r0_glob(sources "${newlib}/libc"
  ctype/*.c errno/*.c locale/*.c misc/*.c reent/*.c search/*.c signal/*.c
  ssp/*.c stdio/*.c stdlib/*.c string/*.c syscalls/*.c time/*.c
  unix/basename.c unix/dirname.c
  EXCEPT mallocr aligned_alloc tzset_r "wcstol?d" # added below
         "arc4random.*"                           # needs a source of entropy
         rpmatch                                  # needs regular expressions
         "nano-.*" "hash(_bigkey|_buf|_log2|_page)?" ndbm ".*64r")
set(libc)
set(libc_sources ${sources})
r0_compile(libc ${sources} ${newlib_options})

foreach(function MALLOC FREE REALLOC CFREE MEMALIGN VALLOC PVALLOC
                 MALLINFO MALLOC_STATS MALLOC_USABLE_SIZE MALLOPT)
  r0_compile(libc "${newlib}/libc/stdlib/mallocr.c" AS mallocr-${function}
    ${newlib_options} -DINTERNAL_NEWLIB -DDEFINE_${function})
endforeach()

foreach(file vfprintf vfscanf vfwprintf vfwscanf)
  set(source "${newlib}/libc/stdio/${file}.c")
  r0_compile(libc "${source}" AS ${file}-string ${newlib_options} -DSTRING_ONLY)
  r0_compile(libc "${source}" AS ${file}-integer ${newlib_options}
    -DINTEGER_ONLY)
  r0_compile(libc "${source}" AS ${file}-string-integer ${newlib_options}
    -DSTRING_ONLY -DINTEGER_ONLY)
endforeach()

r0_compile(libc support/aligned_alloc.c support/calloc.c support/dso_handle.c
  support/posix_memalign.c support/reals.c support/stream_locks.c
  support/thread_atexit.c support/tzset.c support/wcstod.c)
r0_add_archive("${R0_SYSROOT}/lib/libc.a" ${libc})

# With -pthread, libr0threads.a comes first. It has the threads, and another
# build of each file that takes a lock, so that other programs pay for none.
set(threads)
set(locks "${CMAKE_CURRENT_SOURCE_DIR}/threads")
set(locking_options VARIANT threads DEPENDS "${locks}/sys/lock.h" ${newlib_options}
  -pthread "-I${locks}")
foreach(source IN LISTS libc_sources)
  file(STRINGS "${source}" locking LIMIT_COUNT 1
    REGEX "_flockfile|_sfp_lock|__lock_(acquire|init)")
  if(locking)
    r0_compile(threads "${source}" ${locking_options})
  endif()
endforeach()
foreach(file vfprintf vfscanf vfwprintf vfwscanf)
  r0_compile(threads "${newlib}/libc/stdio/${file}.c" AS ${file}-integer
    ${locking_options} -DINTEGER_ONLY)
endforeach()
r0_compile(threads threads/locks.c threads/scheduler.c threads/switch.S
  threads/thread.c threads/values.c threads/waiting.c support/thread_atexit.c
  sys/clock.c VARIANT threads FLAGS -pthread)
r0_add_archive("${R0_SYSROOT}/lib/libr0threads.a" ${threads})

r0_glob(sources "${newlib}/libm" common/*.c complex/*.c fenv/*.c math/*.c
  EXCEPT isgreater fenv_stub     # documentation
         "sf?_fma" "wf?_tgamma"  # added below, as are these:
         "csqrt[fl]?" "ca(cos|sin|tan)h?[fl]?")
set(libm)
r0_compile(libm support/branch_cuts.c support/fma.c support/math_errors.c
  support/roundeven.c support/tgamma.c)

# These pass their arguments on to another function, and its errno with them.
set(forwarders "/([a-z0-9]+l|wf?_(drem|sincos))\\.c$")
set(forwarding ${sources})
list(FILTER forwarding INCLUDE REGEX "${forwarders}")
list(FILTER sources EXCLUDE REGEX "${forwarders}")
list(APPEND newlib_options -D_IEEE_LIBM "-I${newlib}/libm/common")
r0_compile(libm ${forwarding} ${newlib_options})
set(renaming "${CMAKE_CURRENT_SOURCE_DIR}/support/math_errors.h")
r0_compile(libm ${sources} ${newlib_options} -include "${renaming}"
  DEPENDS "${renaming}")
r0_add_archive("${R0_SYSROOT}/lib/libm.a" ${libm})
