# libc++.a, libc++abi.a and libc++threads.a, without exceptions. A C program needs
# none, so they are no part of r0-runtime.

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
  foreach(option HAS_NO_RANDOM_DEVICE HAS_NO_STD_MODULES
                 HAS_NO_TIME_ZONE_DATABASE HAS_NO_VENDOR_AVAILABILITY_ANNOTATIONS
                 PSTL_BACKEND_SERIAL)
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

set(libcxx_options FOREIGN
  DEPENDS "${headers}/__config_site" ${patched_cxx_headers}
  FLAGS -std=c++23 -DNDEBUG -D_LIBCPP_BUILDING_LIBRARY "-I${libcxx}/src"
        "-ffile-prefix-map=${R0_LLVM_SOURCE_DIR}/=")

r0_glob(sources "${libcxxabi}/src" *.cpp
  EXCEPT cxa_exception cxa_personality cxa_thread_atexit)
set(objects)
r0_compile(objects ${sources} ${libcxx_options} -D_LIBCXXABI_BUILDING_LIBRARY
  -D_LIBCXXABI_HAS_NO_THREADS -DLIBCXXABI_NON_DEMANGLING_TERMINATE)
r0_add_archive("${R0_SYSROOT}/lib/libc++abi.a" ${objects})

# The host calls know no folders, so of <filesystem> there are only the path,
# the clock and the error.
r0_glob(sources "${libcxx}/src" *.cpp ryu/*.cpp filesystem/path.cpp
  filesystem/filesystem_*.cpp
  EXCEPT atomic barrier "condition_variable.*" future "mutex.*" shared_mutex
         thread
         new     # libc++abi has it
         random) # needs a source of entropy
set(objects)
r0_compile(objects ${sources} ${libcxx_options} -DLIBCXX_BUILDING_LIBCXXABI)
r0_add_archive("${R0_SYSROOT}/lib/libc++.a" ${objects})

# With -pthread, this comes first. It has what the others leave out, and another
# build of each file that takes a lock or counts references.
r0_glob(sources "${libcxx}/src" atomic.cpp barrier.cpp call_once.cpp
  condition_variable*.cpp filesystem/filesystem_error.cpp future.cpp ios.cpp
  locale.cpp memory.cpp memory_resource.cpp mutex*.cpp random_shuffle.cpp
  shared_mutex.cpp stdexcept.cpp thread.cpp)
set(objects)
r0_compile(objects ${sources} VARIANT threads ${libcxx_options} -pthread
  -DLIBCXX_BUILDING_LIBCXXABI)
r0_glob(sources "${libcxxabi}/src" cxa_default_handlers.cpp
  cxa_exception_storage.cpp cxa_guard.cpp cxa_handlers.cpp fallback_malloc.cpp
  stdlib_stdexcept.cpp)
r0_compile(objects ${sources} VARIANT threads ${libcxx_options} -pthread
  -D_LIBCXXABI_BUILDING_LIBRARY -DLIBCXXABI_NON_DEMANGLING_TERMINATE)
r0_add_archive("${R0_SYSROOT}/lib/libc++threads.a" ${objects})
add_dependencies(r0-libc++ r0-libc++abi)
