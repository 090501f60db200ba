# Parsing LLVM's headers is most of the cost of a file. This pays it once.
include_guard(GLOBAL)

# r0_share_headers(<target> <header>...)
# With R0_UNITY_BUILD, the target is compiled as one file, and so also optimises
# each template once. Without it, the headers are precompiled.
function(r0_share_headers target)
  if(R0_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    return()
  endif()
  list(TRANSFORM ARGN REPLACE "(.+)" "$<$<COMPILE_LANGUAGE:CXX>:<\\1$<ANGLE-R>>")
  target_precompile_headers(${target} PRIVATE ${ARGN})

  # Clang refuses a precompiled header whose sources have changed, and ninja
  # misses an upgrade, whose files keep the dates of their package. The package's
  # list of files has the date of the upgrade.
  set(packages
    libc6-dev:* libclang-*-dev libstdc++-*-dev:* linux-libc-dev:* llvm-*-dev)
  list(TRANSFORM packages REPLACE "(.+)" "/var/lib/dpkg/info/\\1.list")
  file(GLOB lists ${packages})
  list(TRANSFORM lists PREPEND -fdepfile-entry= OUTPUT_VARIABLE flags)
  # Without this, ccache cannot reuse what was compiled against the header.
  list(APPEND flags -fno-pch-timestamp)
  list(TRANSFORM flags REPLACE "(.+)" "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang \\1>")
  target_compile_options(${target} PRIVATE ${flags})
endfunction()
