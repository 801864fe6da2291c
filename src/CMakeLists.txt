# A layer uses only those above it.
add_layer(core core USES lib::headers)
add_layer(scene scene USES core lib::truetype)
add_layer(play play USES scene)
add_subdirectory(games)
add_layer(render render USES scene lib::gl)
add_layer(audio audio USES scene)
add_layer(shell shell USES play audio)

file(GLOB fonts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/fonts/*.ttf)
embed_files(scene ${fonts})
file(GLOB shaders CONFIGURE_DEPENDS render/shaders/*.glsl)
embed_files(render ${shaders})

add_game_list(listed_games)

add_layer(desktop platform/desktop USES shell render SDL2::SDL2 Threads::Threads lib::image_write)
add_executable(afterflash app/desktop_main.cpp app/data_commands.cpp app/lab_commands.cpp app/run_commands.cpp)
target_link_libraries(afterflash PRIVATE listed_games desktop CLI11::CLI11 warnings)
target_compile_definitions(afterflash PRIVATE AFTERFLASH_VERSION="${PROJECT_VERSION}")
# Parsing flags is no hot path, and CLI11 takes three times as long to compile optimised.
set_source_files_properties(app/desktop_main.cpp PROPERTIES COMPILE_OPTIONS -O0)
