# Nothing here is built unless it is asked for.
add_executable(rule_benchmarks EXCLUDE_FROM_ALL wasm_main.cpp measure.cpp rules.cpp)
target_link_libraries(rule_benchmarks PRIVATE support warnings)
if(EMSCRIPTEN)
  target_link_options(rule_benchmarks PRIVATE ${node_link_options})
  return()
endif()

find_package(X11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX wasm_main)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(benchmarks PRIVATE support desktop warnings X11::X11 tcod)
target_compile_definitions(benchmarks PRIVATE PROGRAM="$<TARGET_FILE:afterflash>")
set_target_properties(benchmarks PROPERTIES UNITY_BUILD OFF)  # Its files each use a different game's names.
add_dependencies(benchmarks afterflash)
