cmake_minimum_required(VERSION 3.25)
project(afterflash VERSION 0.1.0 LANGUAGES C CXX)

option(AFTERFLASH_TESTS "Build the tests, and make warnings errors" OFF)
option(AFTERFLASH_BENCH "Build the benchmarks" OFF)
option(AFTERFLASH_FUZZ "Build the libFuzzer target (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-add would make results depend on the processor.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  # The same for the site and its tests: without them the site would abort where the tests catch.
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
  # This Emscripten takes -Os to mean no inlining at all, which makes the rules several times slower.
  add_compile_options(-sINLINING_LIMIT=0)
  set(node_link_options -sNODERAWFS=1 -sEXIT_RUNTIME=1 -sWASM_ASYNC_COMPILATION=0 -sALLOW_MEMORY_GROWTH=1)
endif()

include(cmake/libraries.cmake)
include(cmake/layers.cmake)
add_subdirectory(src)
if(NOT EMSCRIPTEN)
  add_subdirectory(packaging)
endif()

if(AFTERFLASH_TESTS OR AFTERFLASH_BENCH OR AFTERFLASH_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
if(AFTERFLASH_BENCH)
  add_subdirectory(bench)
endif()
