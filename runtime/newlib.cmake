# libc.a and libm.a. newlib's configure script refuses a CPU that it does not
# know, so its files are listed here, and include/newlib.h holds its options.

set(newlib "${R0_NEWLIB_SOURCE_DIR}/newlib")
file(GLOB configuration include/*.h include/machine/*.h include/sys/*.h)
set(newlib_options FOREIGN DEPENDS ${configuration} ${patched_c_headers}
  FLAGS -fno-builtin -ffp-contract=off -D_COMPILING_NEWLIB -DHAVE_RENAME
        "-I${newlib}/libc/time" # its files include <local.h>
        "-ffile-prefix-map=${R0_NEWLIB_SOURCE_DIR}/=")

r0_glob(libc_sources "${newlib}/libc"
  ctype/*.c errno/*.c locale/*.c misc/*.c reent/*.c search/*.c signal/*.c
  ssp/*.c stdio/*.c stdlib/*.c string/*.c syscalls/*.c time/*.c
  posix/reg*.c unix/basename.c unix/dirname.c unix/pread.c
  unix/pwrite.c
  EXCEPT mallocr aligned_alloc tzset_r "wcstol?d" bsearch qsort # added below
         "arc4random.*"                                         # needs mmap
         "nano-.*" "hash(_bigkey|_buf|_log2|_page)?" ndbm ".*64r")

# r0_compile_libc(<list> <allocator> <option of r0_compile>...)
function(r0_compile_libc list allocator)
  set(options ${ARGN} ${newlib_options})
  r0_compile(${list} ${libc_sources} ${options})
  r0_compile(${list} "${newlib}/libc/posix/fnmatch.c" ${options} -D_GNU_SOURCE)
  # C++ lets an exception through their callbacks.
  r0_compile(${list} "${newlib}/libc/search/bsearch.c" "${newlib}/libc/search/qsort.c"
    ${options} -funwind-tables)

  foreach(function MALLOC FREE REALLOC CFREE MEMALIGN VALLOC PVALLOC
                   MALLINFO MALLOC_STATS MALLOC_USABLE_SIZE MALLOPT)
    r0_compile(${list} "${newlib}/libc/stdlib/${allocator}.c" AS mallocr-${function}
      ${options} -DINTERNAL_NEWLIB -DDEFINE_${function})
  endforeach()

  foreach(file vfprintf vfscanf vfwprintf vfwscanf)
    set(source "${newlib}/libc/stdio/${file}.c")
    r0_compile(${list} "${source}" AS ${file}-string ${options} -DSTRING_ONLY)
    r0_compile(${list} "${source}" AS ${file}-integer ${options} -DINTEGER_ONLY)
    r0_compile(${list} "${source}" AS ${file}-string-integer ${options}
      -DSTRING_ONLY -DINTEGER_ONLY)
  endforeach()

  r0_compile(${list} support/aligned_alloc.c support/calloc.c support/collate.c
    support/dso_handle.c support/getline.c support/posix_memalign.c
    support/reals.c support/stream_locks.c support/thread_atexit.c support/tzset.c
    support/uchar.c support/wcstod.c ${ARGN})
  return(PROPAGATE ${list})
endfunction()

# r0_compile_libm(<list> <option of r0_compile>...)
function(r0_compile_libm list)
  r0_glob(sources "${newlib}/libm" common/*.c complex/*.c math/*.c
    EXCEPT isgreater               # documentation
           "sf?_fma" "wf?_tgamma"  # added below, as are these:
           "csqrt[fl]?" "ca(cos|sin|tan)h?[fl]?")
  r0_compile(${list} support/branch_cuts.c support/fenv.c support/fma.c
    support/math_errors.c support/roundeven.c support/tgamma.c ${ARGN})

  # These pass their arguments on to another function, and its errno with them.
  set(forwarders "/([a-z0-9]+l|wf?_(drem|sincos))\\.c$")
  set(forwarding ${sources})
  list(FILTER forwarding INCLUDE REGEX "${forwarders}")
  list(FILTER sources EXCLUDE REGEX "${forwarders}")
  set(options ${ARGN} ${newlib_options} -D_IEEE_LIBM "-I${newlib}/libm/common")
  r0_compile(${list} ${forwarding} ${options})
  set(renaming "${CMAKE_CURRENT_SOURCE_DIR}/support/math_errors.h")
  r0_compile(${list} ${sources} ${options} -include "${renaming}"
    DEPENDS "${renaming}")
  return(PROPAGATE ${list})
endfunction()

block()
  r0_compile_libc(libc mallocr)
  r0_add_archive("${R0_SYSROOT}/lib/libc.a" ${libc})
  r0_compile_libm(libm)
  r0_add_archive("${R0_SYSROOT}/lib/libm.a" ${libm})
endblock()

# For r0-small.cfg. Of two members that define a symbol, the first serves.
block()
  set(small VARIANT small FLAGS -Os -DPREFER_SIZE_OVER_SPEED)
  r0_compile(libc small/console.c small/exit.c small/float.c small/format.c
    small/streams.c small/strings.c ${small} -Oz -fno-builtin)
  # This build of atexit brings the code that runs its list, which exit does not.
  list(FILTER libc_sources EXCLUDE REGEX "/(__at)?exit\\.c$")
  r0_compile(libc "${newlib}/libc/stdlib/__atexit.c" ${small} ${newlib_options}
    -D_LITE_EXIT)
  r0_compile_libc(libc nano-mallocr ${small})
  r0_add_archive("${R0_SYSROOT}/lib/libc-small.a" ${libc})
  r0_compile_libm(libm ${small})
  r0_add_archive("${R0_SYSROOT}/lib/libm-small.a" ${libm})
endblock()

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
