#include "render/texture.h"

namespace render {

Texture::Texture(Setting<int>& active_unit, int unit, const Format& format)
    : active_unit_(active_unit), unit_(unit), format_(format) {
  glGenTextures(1, &id_);
  activate();
  glBindTexture(GL_TEXTURE_2D, id_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

Texture::~Texture() { glDeleteTextures(1, &id_); }

void Texture::resize(int width, int height) {
  height_ = height;
  activate();
  glTexImage2D(GL_TEXTURE_2D, 0, format_.stored, width, height, 0, format_.channels, format_.type, nullptr);
}

void Texture::write(glm::ivec2 corner, glm::ivec2 size, const void* texels) {
  activate();
  glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, format_.channels, format_.type, texels);
}

void Texture::activate() {
  if (active_unit_.changes_to(unit_)) glActiveTexture(GL_TEXTURE0 + unit_);
}

}  // namespace render
