#pragma once

#include <SDL.h>

#include <memory>

#include "render/renderer.h"
#include "shell/platform.h"

namespace desktop {

// A window with an OpenGL 3.3 context. If there is no display or no GL, the constructor throws with a line that
// says so.
class Window {
 public:
  // A window of a given size in pixels is never shown, and needs no display.
  explicit Window(std::optional<glm::ivec2> offscreen_size = std::nullopt);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  shell::Display display() const;
  SDL_Window* handle() const { return window_.get(); }

  void draw(const scene::DrawList& list);
  // Waits until the drawing is really done, so that it can be timed.
  static void finish();
  void present() const { SDL_GL_SwapWindow(handle()); }

 private:
  struct Video {
    explicit Video(bool offscreen);
    ~Video();
  };

  Video video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
  std::unique_ptr<render::Renderer> renderer_;
};

// The picture as a PNG file.
std::string encode_png(const render::Picture& picture);

}  // namespace desktop
