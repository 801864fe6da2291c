add_game_list(listed_games)

if(NOT EMSCRIPTEN)
  add_executable(afterflash desktop_main.cpp data_commands.cpp lab_commands.cpp run_commands.cpp)
  target_link_libraries(afterflash PRIVATE listed_games path desktop CLI11::CLI11 warnings)
  target_compile_definitions(afterflash PRIVATE AFTERFLASH_VERSION="${PROJECT_VERSION}")
  # Parsing flags is no hot path, and CLI11 is slow to optimise.
  set_source_files_properties(desktop_main.cpp PROPERTIES COMPILE_OPTIONS -O0)
  return()
endif()

set(web ${PROJECT_SOURCE_DIR}/src/platform/web)
add_executable(afterflash web_main.cpp)
# Whole, because only JavaScript calls some of it.
target_link_libraries(afterflash PRIVATE listed_games -Wl,--whole-archive web -Wl,--no-whole-archive warnings)
target_link_options(afterflash PRIVATE --no-entry --js-library=${web}/imports.js
  -sMODULARIZE=1 -sEXPORT_NAME=createAfterflash -sENVIRONMENT=web -sFILESYSTEM=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=1048576
  # A browser compiles each function when it is first called, so rarely used code must not be folded into its caller.
  # Its first compiler inlines nothing, so the smallest functions must be.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100,--always-inline-max-function-size=16)
set_property(TARGET afterflash APPEND PROPERTY LINK_DEPENDS ${web}/imports.js)

file(GLOB page_files CONFIGURE_DEPENDS ${web}/js/* ${web}/site/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
          -P ${PROJECT_SOURCE_DIR}/cmake/site.cmake
  DEPENDS afterflash ${page_files} ${PROJECT_SOURCE_DIR}/cmake/site.cmake ${PROJECT_SOURCE_DIR}/cmake/pack.js)
add_custom_target(site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
