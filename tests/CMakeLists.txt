add_game_list(all_games)
add_layer(support support USES shell all_games)
target_compile_definitions(support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

if(NOT AFTERFLASH_TESTS)
  return()
endif()

find_package(GTest REQUIRED)
include(GoogleTest)

# One program of all the tests in a folder.
function(add_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE support warnings GTest::gtest_main ${ARGN})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 300)
endfunction()

add_tests(portable)
add_tests(shell)

if(AFTERFLASH_FUZZ)
  add_executable(replay_fuzzer fuzz/replay_fuzzer.cpp)
  target_link_libraries(replay_fuzzer PRIVATE support warnings -fsanitize=fuzzer)
  add_test(NAME Fuzzer.Replays COMMAND replay_fuzzer -seed=1 -runs=20000 -timeout=60)
else()
  add_tests(desktop desktop)
  add_dependencies(desktop_tests afterflash)
  target_compile_definitions(desktop_tests PRIVATE PROGRAM="$<TARGET_FILE:afterflash>")
endif()
