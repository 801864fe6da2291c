#include "render/texture.h"

namespace render {
namespace {

// Unit 0 is active at all other times, so its texture, which is written every frame, needs no switch.
class ActiveUnit {
 public:
  explicit ActiveUnit(int unit) : unit_(unit) {
    if (unit_ != 0) glActiveTexture(GL_TEXTURE0 + unit_);
  }
  ActiveUnit(const ActiveUnit&) = delete;
  ActiveUnit& operator=(const ActiveUnit&) = delete;
  ~ActiveUnit() {
    if (unit_ != 0) glActiveTexture(GL_TEXTURE0);
  }

 private:
  int unit_;
};

}  // namespace

Texture::Texture(int unit, const Format& format) : unit_(unit), format_(format) {
  glGenTextures(1, &id_);
  const ActiveUnit active(unit_);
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
  const ActiveUnit active(unit_);
  glTexImage2D(GL_TEXTURE_2D, 0, format_.stored, width, height, 0, format_.channels, format_.type, nullptr);
}

void Texture::write(glm::ivec2 corner, glm::ivec2 size, const void* texels) {  // NOLINT(*-member-function-const)
  const ActiveUnit active(unit_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, format_.channels, format_.type, texels);
}

}  // namespace render
