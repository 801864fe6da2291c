# How our own code is cut into targets.

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
  -Wno-sign-conversion -Wno-missing-field-initializers $<$<BOOL:${AFTERFLASH_TESTS}>:-Werror>)
# GCC 12 sees overlaps that are not there when strings are joined (its bug 105329).
target_compile_options(warnings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Lets a target, and those that link it, include "NAME/..." from a folder. Each target has an include root of its own
# that holds only that link, so including a layer that is not a dependency fails to compile.
function(expose_folder target name folder)
  set(root ${PROJECT_BINARY_DIR}/layers/${target})
  cmake_path(GET name PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# add_layer(TARGET FOLDER [AS NAME] [EXCEPT REGEX] USES TARGETS...): a library of every source file under a folder.
function(add_layer target folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "AS;EXCEPT" "USES")
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(layer_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${layer_EXCEPT})
  endif()
  if(NOT layer_AS)
    set(layer_AS ${target})
  endif()
  add_library(${target} STATIC ${sources})
  expose_folder(${target} ${layer_AS} ${folder})
  target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE warnings)
endfunction()

# A game is two layers, so that its rules cannot reach anything that draws or sounds.
function(add_game id)
  cmake_parse_arguments(PARSE_ARGV 1 game "UNLISTED" "" "RULES_USE")
  add_layer(${id}_rules ${id}/rules AS ${id}/rules USES core ${game_RULES_USE})
  add_layer(${id} ${id} EXCEPT "/${id}/rules/" USES ${id}_rules play)
  set_target_properties(${id} ${id}_rules PROPERTIES EXCLUDE_FROM_ALL ON)
  set_property(GLOBAL APPEND PROPERTY all_games ${id})
  if(NOT game_UNLISTED)
    set_property(GLOBAL APPEND PROPERTY listed_games ${id})
  endif()
endfunction()

# A library that defines app::games() from one of the two lists that add_game() keeps.
function(add_game_list list)
  get_property(games GLOBAL PROPERTY ${list})
  foreach(id ${games})
    string(APPEND declarations "namespace ${id} { const play::Game& game(); }\n")
    string(APPEND entries "&${id}::game(), ")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/src/app/games.cpp.in ${PROJECT_BINARY_DIR}/generated/${list}.cpp)
  add_library(${list} STATIC ${PROJECT_BINARY_DIR}/generated/${list}.cpp)
  expose_folder(${list} app ${PROJECT_SOURCE_DIR}/src/app)
  target_link_libraries(${list} PUBLIC ${games})
endfunction()

# Makes each file available as embedded::NAME_EXT, a span of bytes, from "embedded/NAME.EXT.h".
function(embed_files target)
  foreach(file ${ARGN})
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} symbol)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name}.h CONTENT
         "#pragma once\n#include <cstdint>\n#include <span>\nnamespace embedded {\n\
inline constexpr std::uint8_t ${symbol}_bytes[] = {${bytes}};\n\
inline constexpr std::span<const std::uint8_t> ${symbol}(${symbol}_bytes);\n}\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
