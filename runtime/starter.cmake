# A tenth of the C library, which is enough for a first program. Until the whole is
# built, `./r0 run` tries these. They are its own objects, so none is built twice.

set(members
  common-s_fpclassify ctype-ctype_ errno-errno locale-locale locale-localeconv
  math-s_frexp misc-fini misc-init signal-signal support-calloc)
set(reent closer fstatr impure isattyr lseekr readr reent sbrkr signalr writer)
set(stdio fclose fflush findfp fiprintf fputwc fvwrite fwalk fwrite makebuf printf
  putc putchar puts stdio vfprintf wbuf wsetup)
set(stdlib __atexit __call_atexit abort assert calloc dtoa environ envlock exit
  getenv_r malloc mbtowc_r mlock mprec wcrtomb wcsnrtombs wcsrtombs wctomb_r)
set(string memchr memcmp memcpy memmove memset strcasecmp strcat strchr strcmp strcpy
  strlcpy strlen strncasecmp strncmp strncpy)
foreach(folder reent stdio stdlib string)
  list(TRANSFORM ${folder} PREPEND ${folder}-)
  list(APPEND members ${${folder}})
endforeach()
list(TRANSFORM members APPEND .c)
list(APPEND members mallocr-FREE mallocr-MALLOC mallocr-REALLOC vfprintf-integer
  vfprintf-string-integer)
list(TRANSFORM members REPLACE ".+" "${R0_RUNTIME_OBJECT_DIR}/\\0.o")

set(starter "${PROJECT_BINARY_DIR}/runtime/starter")
foreach(name m unwind)
  file(WRITE "${starter}/lib${name}.a" "!<arch>\n")
endforeach()
r0_add_archive("${starter}/libstarter.a" ${members})
file(CREATE_LINK libstarter.a "${starter}/libc.a" SYMBOLIC)
