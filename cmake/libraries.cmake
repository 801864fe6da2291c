# Third-party code, as targets named lib::NAME. All of it comes from the system's packages.

# Links a header or folder into the build tree. Emscripten must never see /usr/include itself, so the same few
# libraries are picked out for both targets.
set(library_headers ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${library_headers})
function(use_headers entry)
  string(MAKE_C_IDENTIFIER "${entry}_FOLDER" found)
  find_path(${found} ${entry} PATHS /usr/include /usr/local/include PATH_SUFFIXES stb utf8cpp
            NO_CMAKE_FIND_ROOT_PATH NO_SYSTEM_ENVIRONMENT_PATH REQUIRED)
  file(CREATE_LINK ${${found}}/${entry} ${library_headers}/${entry} SYMBOLIC)
endfunction()
foreach(entry fmt glm hwy nlohmann stb_truetype.h stb_image_write.h utf8 utf8.h)
  use_headers(${entry})
endforeach()

add_library(lib_headers INTERFACE)
target_include_directories(lib_headers SYSTEM INTERFACE ${library_headers})
add_library(lib::headers ALIAS lib_headers)

# A single-header library, compiled once.
function(add_stb name)
  string(TOUPPER ${name} upper)
  file(CONFIGURE OUTPUT stb_${name}.c CONTENT "#define STB_${upper}_IMPLEMENTATION\n#include <stb_${name}.h>\n")
  add_library(stb_${name} STATIC ${PROJECT_BINARY_DIR}/stb_${name}.c)
  target_link_libraries(stb_${name} PUBLIC lib::headers)
  add_library(lib::${name} ALIAS stb_${name})
endfunction()
add_stb(truetype)

add_library(lib_gl INTERFACE)
add_library(lib::gl ALIAS lib_gl)

if(EMSCRIPTEN)
  # A browser optimises a hot function whole, and inlining would make the rasteriser one that takes it 15 ms.
  target_compile_options(stb_truetype PRIVATE -fno-inline)
  target_compile_definitions(lib_headers INTERFACE FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','")
  return()
endif()

add_stb(image_write)
find_package(fmt REQUIRED)
find_package(SDL2 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
target_link_libraries(lib_headers INTERFACE fmt::fmt)

find_program(GLAD glad REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
if(NOT EXISTS ${glad_folder}/src/gl.c)
  execute_process(COMMAND ${GLAD} --api gl:core=3.3 --extensions= --reproducible --quiet --out-path ${glad_folder} c
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
target_link_libraries(lib_gl INTERFACE glad)
