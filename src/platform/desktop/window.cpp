#include "desktop/window.h"

#include <fmt/core.h>
#include <stb_image_write.h>

#include <stdexcept>

#include "core/text.h"
#include "desktop/quiet.h"
#include "render/gl.h"

namespace desktop {
namespace {

[[noreturn]] void fail(std::string_view what) {
  throw std::runtime_error(fmt::format("{} ({})", what, core::printable(SDL_GetError())));
}

GLADapiproc find_gl_function(const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); }

glm::ivec2 opening_size() {
  constexpr glm::ivec2 wanted(1050, 750);
  SDL_Rect desk{0, 0, wanted.x * 2, wanted.y * 2};
  SDL_GetDisplayUsableBounds(0, &desk);
  // Three quarters of a large screen's height, and nearly all of a small one's.
  const int height = std::min({std::max(wanted.y, desk.h * 3 / 4), desk.h * 9 / 10, desk.w * wanted.y / wanted.x});
  return {height * wanted.x / wanted.y, height};
}

}  // namespace

Window::Video::Video(bool offscreen) {
  const QuietStandardError quiet;
  if (offscreen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_APP_NAME, "Afterflash");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail("there is no display to open a window on");
  // With no display, SDL falls back on a driver that shows nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
    throw std::runtime_error("there is no display to open a window on");
  }
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(std::optional<glm::ivec2> offscreen_size) : video_(offscreen_size.has_value()) {
  const QuietStandardError quiet;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  // SDL's defaults are three bits of red, and the smallest format that has them may be chosen.
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

  const glm::ivec2 size = offscreen_size ? *offscreen_size : opening_size();
  window_.reset(SDL_CreateWindow("Afterflash", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                 SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (window_) context_.reset(SDL_GL_CreateContext(handle()));
  if (!context_ || gladLoadGL(find_gl_function) == 0) fail("OpenGL 3.3 is not available");
  if (!offscreen_size) SDL_SetWindowMinimumSize(handle(), 320, 250);
  SDL_GL_SetSwapInterval(1);
  renderer_ = std::make_unique<render::Renderer>();
}

Window::~Window() = default;

shell::Display Window::display() const {
  glm::ivec2 points;
  glm::ivec2 pixels;
  SDL_GetWindowSize(handle(), &points.x, &points.y);
  SDL_GL_GetDrawableSize(handle(), &pixels.x, &pixels.y);
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  return {.pixels = pixels,
          .pixel_ratio = static_cast<float>(pixels.x) / static_cast<float>(std::max(points.x, 1)),
          .refresh_rate = mode.refresh_rate > 0 ? static_cast<float>(mode.refresh_rate) : 60};
}

void Window::draw(const scene::DrawList& list) { renderer_->draw(list, display().pixels); }

void Window::finish() { glFinish(); }

std::string encode_png(const render::Picture& picture) {
  std::string file;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
  };
  stbi_write_png_to_func(append, &file, picture.size.x, picture.size.y, 3, picture.pixels.data(), picture.size.x * 3);
  return file;
}

}  // namespace desktop
