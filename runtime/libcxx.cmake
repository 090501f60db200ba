# The C++ libraries, with exceptions and without. A C program needs none, so they
# are no part of r0-runtime.

set(libcxx "${R0_LLVM_SOURCE_DIR}/libcxx")
set(libcxxabi "${R0_LLVM_SOURCE_DIR}/libcxxabi")
set(headers "${R0_SYSROOT}/include/c++/v1")

foreach(library IN ITEMS "${libcxx}" "${libcxxabi}")
  r0_add_foreign_headers(patched_cxx_headers "${library}/include" "${headers}"
    EXCEPT "CMakeLists.txt|module.modulemap|__config_site.in")
endforeach()
configure_file("${libcxx}/vendor/llvm/default_assertion_handler.in"
  "${headers}/__assertion_handler" COPYONLY)
block()
  set(_LIBCPP_ABI_VERSION 1)
  set(_LIBCPP_ABI_NAMESPACE __1)
  set(_LIBCPP_HARDENING_MODE_DEFAULT 2) # none
  foreach(option HAS_NO_STD_MODULES HAS_NO_TIME_ZONE_DATABASE
                 HAS_NO_VENDOR_AVAILABILITY_ANNOTATIONS PSTL_BACKEND_SERIAL)
    set(_LIBCPP_${option} ON)
  endforeach()
  set(_LIBCPP_EXTRA_SITE_DEFINES [[
#ifdef _REENTRANT
#define _LIBCPP_HAS_THREAD_API_EXTERNAL
#else
#define _LIBCPP_HAS_NO_THREADS
#endif]])
  configure_file("${libcxx}/include/__config_site.in"
    "${headers}/__config_site")
endblock()

# r0_compile_cxx(<library> <abi> <threads> <variant> <excluded> <flag>...)
# Appends to the three lists of objects, but not libc++abi's <excluded> files.
function(r0_compile_cxx library abi threads variant excluded)
  set(options FOREIGN
    DEPENDS "${headers}/__config_site" ${patched_cxx_headers} ${patched_c_headers}
    FLAGS -std=c++23 -DNDEBUG -D_LIBCPP_BUILDING_LIBRARY "-I${libcxx}/src"
          "-ffile-prefix-map=${R0_LLVM_SOURCE_DIR}/=" ${ARGN})
  set(library_options ${options} -DLIBCXX_BUILDING_LIBCXXABI
    -DREMOVE_ALL_USE_DIRECTORY_ITERATOR) # there is no openat
  set(abi_options ${options} -D_LIBCXXABI_BUILDING_LIBRARY)

  r0_glob(sources "${libcxxabi}/src" *.cpp EXCEPT ${excluded} cxa_thread_atexit)
  r0_compile(${abi} ${sources} VARIANT ${variant} ${abi_options}
    -D_LIBCXXABI_HAS_NO_THREADS)

  r0_glob(sources "${libcxx}/src" *.cpp ryu/*.cpp filesystem/*.cpp
    EXCEPT atomic barrier "condition_variable.*" future "mutex.*" shared_mutex
           thread int128_builtins
           new) # libc++abi has it
  r0_compile(${library} ${sources} VARIANT ${variant} ${library_options})

  # With -pthread, these come first: what the others leave out, and another build
  # of each file that takes a lock or counts references.
  r0_glob(sources "${libcxx}/src" atomic.cpp barrier.cpp call_once.cpp
    condition_variable*.cpp filesystem/directory_iterator.cpp
    filesystem/filesystem_error.cpp future.cpp ios.cpp locale.cpp memory.cpp
    memory_resource.cpp mutex*.cpp random_shuffle.cpp shared_mutex.cpp
    stdexcept.cpp thread.cpp)
  r0_compile(${threads} ${sources} VARIANT ${variant}-threads ${library_options}
    -pthread)
  r0_glob(sources "${libcxxabi}/src" cxa_default_handlers.cpp cxa_exception.cpp
    cxa_exception_storage.cpp cxa_guard.cpp cxa_handlers.cpp fallback_malloc.cpp
    stdlib_stdexcept.cpp EXCEPT ${excluded})
  r0_compile(${threads} ${sources} VARIANT ${variant}-threads ${abi_options}
    -pthread)
  return(PROPAGATE ${library} ${abi} ${threads})
endfunction()

block()
  r0_compile_cxx(cxx cxx_abi cxx_threads full cxa_noexception -funwind-tables)
  r0_add_archive("${R0_SYSROOT}/lib/libc++.a" ${cxx})
  # A link line that names its own libraries may have no -lunwind.
  r0_add_archive("${R0_SYSROOT}/lib/libc++abi.a" ${cxx_abi} ${unwinder})
  r0_add_archive("${R0_SYSROOT}/lib/libc++threads.a" ${cxx_threads})
  add_dependencies(r0-libc++ r0-libc++abi)
  add_dependencies(r0-libc++abi r0-libunwind)
endblock()

block()
  r0_compile_cxx(cxx cxx cxx_threads plain "cxa_exception|cxa_personality"
    -fno-exceptions -DLIBCXXABI_NON_DEMANGLING_TERMINATE)
  r0_add_archive("${R0_SYSROOT}/lib/libc++-noexceptions.a" ${cxx})
  r0_add_archive("${R0_SYSROOT}/lib/libc++threads-noexceptions.a" ${cxx_threads})
endblock()
