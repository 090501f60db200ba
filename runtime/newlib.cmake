# libc.a and libm.a. newlib's configure script refuses a CPU that it does not
# know, so its files are listed here, and include/newlib.h holds its options.

set(newlib "${R0_NEWLIB_SOURCE_DIR}/newlib")
file(GLOB configuration include/*.h include/machine/*.h include/sys/*.h)
set(newlib_options FOREIGN DEPENDS ${configuration}
  FLAGS -fno-builtin -ffp-contract=off -D_COMPILING_NEWLIB -DHAVE_RENAME
        "-I${newlib}/libc/time" # its files include <local.h>
        "-ffile-prefix-map=${R0_NEWLIB_SOURCE_DIR}/=")

r0_glob(sources "${newlib}/libc"
  ctype/*.c errno/*.c locale/*.c misc/*.c reent/*.c search/*.c signal/*.c
  ssp/*.c stdio/*.c stdlib/*.c string/*.c syscalls/*.c time/*.c
  EXCEPT mallocr aligned_alloc # added below
         "arc4random.*"        # needs a source of entropy
         "nano-.*" "hash.*" ndbm ".*64r")
set(libc)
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
  support/posix_memalign.c support/thread_atexit.c)
r0_add_archive("${R0_SYSROOT}/lib/libc.a" ${libc})

r0_glob(sources "${newlib}/libm" common/*.c complex/*.c fenv/*.c math/*.c
  EXCEPT isgreater fenv_stub # documentation
         "sf?_fma")          # added below
set(libm)
r0_compile(libm support/fma.c)
r0_compile(libm ${sources} ${newlib_options} "-I${newlib}/libm/common")
r0_add_archive("${R0_SYSROOT}/lib/libm.a" ${libm})
