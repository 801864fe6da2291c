#pragma once

#include <span>
#include <string_view>
#include <vector>

// What OpenGL 3.3 core and WebGL2 share.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

namespace render {

#ifdef __EMSCRIPTEN__
constexpr std::string_view glsl_version = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
#else
constexpr std::string_view glsl_version = "#version 330 core\n";
#endif

constexpr int instance_texture_unit = 0;
constexpr int atlas_texture_unit = 1;

template <class Element>
void fill_buffer(GLenum target, GLuint buffer, const std::vector<Element>& elements) {
  glBindBuffer(target, buffer);
  glBufferData(target, static_cast<GLsizeiptr>(std::span(elements).size_bytes()), elements.data(), GL_STATIC_DRAW);
}

}  // namespace render
