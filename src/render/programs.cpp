#include "render/programs.h"

#include <stdexcept>
#include <string>

#include "core/text.h"
#include "embedded/common.glsl.h"
#include "embedded/glyph.glsl.h"
#include "embedded/limb.glsl.h"
#include "embedded/mesh.glsl.h"
#include "embedded/shape.glsl.h"
#include "embedded/sphere.glsl.h"
#include "embedded/stroke.glsl.h"

namespace render {
namespace {

using scene::Kind;

constexpr std::string_view no_warp = "vec3 warp(vec3 point) { return point; }";
constexpr scene::Material plain_material{"vec4 material(Surface s) { return s.colour; }"};
constexpr scene::Material lit_material{
    "vec4 material(Surface s) { return vec4(lit(s.colour.rgb, s.normal), s.colour.a); }"};

std::span<const std::uint8_t> source_of(Kind kind) {
  switch (kind) {
    case Kind::shape: return embedded::shape_glsl;
    case Kind::stroke: return embedded::stroke_glsl;
    case Kind::limb: return embedded::limb_glsl;
    case Kind::sphere: return embedded::sphere_glsl;
    case Kind::mesh: return embedded::mesh_glsl;
    case Kind::label: break;
  }
  return embedded::glyph_glsl;
}

GLuint compile(GLenum stage, Kind kind, std::string_view games_part) {
  std::string source(glsl_version);
  if (stage == GL_VERTEX_SHADER) source += "#define VERTEX\n";
  source.append(embedded::common_glsl.begin(), embedded::common_glsl.end());
  source.append(games_part).append("\n").append(source_of(kind).begin(), source_of(kind).end());
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  return shader;
}

std::string read_log(GLuint object, auto get_log) {
  std::array<char, 1024> log{};
  get_log(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
  return log.data();
}

}  // namespace

Programs::~Programs() {
  for (const Program& program : programs_) glDeleteProgram(program.id);
}

std::size_t Programs::request(const Key& key) {
  for (std::size_t i = 0; i < programs_.size(); ++i) {
    if (programs_[i].key == key) return i;
  }
  const bool solid = key.kind == Kind::sphere || key.kind == Kind::mesh;
  const scene::Material& default_material = solid ? lit_material : plain_material;
  const scene::Material& material = key.material ? *key.material : default_material;
  const std::string vertex_part = std::string(key.warp ? key.warp->glsl : no_warp).append(material.corner_glsl);
  const Program program{
      key,
      glCreateProgram(),
      {compile(GL_VERTEX_SHADER, key.kind, vertex_part), compile(GL_FRAGMENT_SHADER, key.kind, material.glsl)}};
  for (const GLuint shader : program.shaders) glAttachShader(program.id, shader);
  glLinkProgram(program.id);
  programs_.push_back(program);
  return programs_.size() - 1;
}

void Programs::await() {
  for (; awaited_ < programs_.size(); ++awaited_) {
    Program& program = programs_[awaited_];
    GLint linked = GL_FALSE;
    glGetProgramiv(program.id, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
      std::string log;
      for (const GLuint shader : program.shaders) log += read_log(shader, glGetShaderInfoLog);
      throw std::runtime_error("the graphics driver refused a shader: " +
                               core::printable(log + read_log(program.id, glGetProgramInfoLog)));
    }
    for (const GLuint shader : program.shaders) glDeleteShader(shader);
    program.pass_uniform = glGetUniformLocation(program.id, "u_pass");
    make_current(program);
    // Samplers start on unit 0, which is the instances'.
    if (program.key.kind == Kind::label) glUniform1i(glGetUniformLocation(program.id, "u_atlas"), atlas_texture_unit);
  }
}

void Programs::use(std::size_t number, const PassUniforms& uniforms) {
  Program& program = programs_[number];
  make_current(program);
  if (program.uniforms.changes_to(uniforms))
    glUniform4fv(program.pass_uniform, sizeof uniforms / sizeof(core::Vec4), &uniforms.camera[0].x);
}

void Programs::make_current(const Program& program) {
  if (current_.changes_to(program.id)) glUseProgram(program.id);
}

}  // namespace render
