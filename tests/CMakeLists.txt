add_game_list(all_games)
add_layer(support support USES shell path all_games)
target_compile_definitions(support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

if(NOT AFTERFLASH_TESTS)
  return()
endif()

if(EMSCRIPTEN)
  set(INSTALL_GTEST OFF CACHE BOOL "")
  set(BUILD_GMOCK OFF CACHE BOOL "")
  set(gtest_disable_pthreads ON CACHE BOOL "")
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  # Else Node would take the tests for ES modules, as the package.json above says.
  file(WRITE ${PROJECT_BINARY_DIR}/package.json [[{"type": "commonjs"}]])
  add_link_options(-O1 ${node_link_options})
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

# One program of all the tests in a folder.
function(add_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE support warnings GTest::gtest_main ${ARGN})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 300)
endfunction()

# These run as WebAssembly too, to show that the rules give the same bits there.
add_tests(portable)
if(EMSCRIPTEN)
  return()
endif()

add_tests(shell)

add_executable(soak EXCLUDE_FROM_ALL soak/soak.cpp)
target_link_libraries(soak PRIVATE support warnings)

if(AFTERFLASH_FUZZ)
  add_executable(replay_fuzzer fuzz/replay_fuzzer.cpp)
  target_link_libraries(replay_fuzzer PRIVATE support warnings -fsanitize=fuzzer)
  add_test(NAME Fuzzer.Replays COMMAND replay_fuzzer -seed=1 -runs=20000 -timeout=60)
else()
  add_tests(desktop desktop)
  add_dependencies(desktop_tests afterflash)
  target_compile_definitions(desktop_tests PRIVATE PROGRAM="$<TARGET_FILE:afterflash>")
endif()
