#include "web/browser.h"

#include <emscripten.h>
#include <emscripten/heap.h>
#include <emscripten/html5.h>

#include <ctime>

#include "web/host.h"

namespace web {

using namespace host;

namespace {

constexpr auto depth = render::Renderer::Depth::aside;

// The page has already made the context, with its own attributes.
void adopt_context() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.enableExtensionsByDefault = EM_FALSE;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));
}

}  // namespace

Browser::Browser(play::Games games, shell::Launch launch, std::string instance, const shell::Display& display)
    : storage_(std::move(instance)), display_(display), renderer_(depth) {
  shell_.emplace(*this, games, std::move(launch));
}

bool Browser::frame(shell::Time now) {
  // A page's clock is slow to read.
  const std::optional<double> began = shell_->measuring() ? std::optional(emscripten_get_now()) : std::nullopt;
  const scene::DrawList* list = shell_->frame(now);
  if (!list) return false;
  if (!has_graphics_) {
    renderer_->prepare(*list);
    return false;
  }
  renderer_->draw(*list, display_.pixels);
  if (began) {
    const std::chrono::duration<double, std::milli> took(emscripten_get_now() - *began);
    shell_->frame_took(std::chrono::duration_cast<shell::Time>(took));
  }
  return true;
}

void Browser::set_graphics(bool available) {
  has_graphics_ = available;
  if (!available) {
    renderer_.emplace(depth);
    return;
  }
  if (emscripten_webgl_get_current_context() == 0) adopt_context();
  renderer_->draw(shell_->picture(), display_.pixels);
}

shell::Traits Browser::traits() const {
  return {.can_pick_file = true,
          .has_touch_keyboard = true,
          .sound_advice = display_.touch ? "No sound on an iPhone? Check its silent switch." : ""};
}

std::int64_t Browser::unix_time() const { return std::time(nullptr); }

std::string Browser::local_date() const {
  host_local_date();
  return take_bytes();
}

std::size_t Browser::memory_in_use() const { return emscripten_get_heap_size(); }

std::string Browser::key_name(shell::Key key) const {
  const auto found = key_names_.find(key);
  return found == key_names_.end() ? "?" : found->second;
}

core::Seed Browser::entropy() {
  const auto half = [] { return static_cast<core::Seed>(host_random()); };
  return half() << 32 | half();
}

void Browser::set_fullscreen(bool fullscreen) { host_set_fullscreen(fullscreen); }
void Browser::set_pointer(shell::PointerMode mode) { host_set_pointer(mode.captured, mode.hidden); }
void Browser::move_pointer(core::Vec2 to) { host_move_pointer(to.x, to.y); }
void Browser::edit_text(std::optional<std::string_view> text) { host_edit_text(text.has_value(), text.value_or("")); }
void Browser::show_place(const play::Game* game) { host_show_place(game ? game->id : "", game ? game->name : ""); }
void Browser::pick_file() { host_pick_file(); }

void Browser::export_file(std::string name, std::string bytes, std::function<void(std::string)> report) {
  host_download({name}, {bytes});
  report("Downloading " + name);
}

void Browser::play(const scene::Sound& sound, const audio::Playing& how) {
  host_play(&sound, how.gain, how.pitch, how.pan);
}

void Browser::loop(const scene::Tune* tune, float gain) { host_loop(tune ? &studio_.music(*tune) : nullptr, gain); }

}  // namespace web
