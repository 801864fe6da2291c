#include "render/deep_target.h"

namespace render {
namespace {

GLuint make_renderbuffer(GLenum format, glm::ivec2 size) {
  GLuint id = 0;
  glGenRenderbuffers(1, &id);
  glBindRenderbuffer(GL_RENDERBUFFER, id);
  glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
  return id;
}

}  // namespace

DeepTarget::DeepTarget(glm::ivec2 size)
    : size_(size), colour_(make_renderbuffer(GL_RGBA8, size)), depth_(make_renderbuffer(GL_DEPTH_COMPONENT24, size)) {
  glGenFramebuffers(1, &framebuffer_);
  begin();
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour_);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
}

DeepTarget::~DeepTarget() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(1, &colour_);
  glDeleteRenderbuffers(1, &depth_);
}

void DeepTarget::begin() const { glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_); }

void DeepTarget::end() const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace render
