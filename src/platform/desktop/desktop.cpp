#include "desktop/desktop.h"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <ctime>
#include <fstream>
#include <random>

#include "core/text.h"
#include "desktop/system_preferences.h"

namespace desktop {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// Waits in a still window, which must still look now and then for what time alone changes.
void idle(Clock::duration still_for) {
  // SDL's own wait wakes a thousand times a second once a pad is attached.
  if (SDL_NumJoysticks() > 0) return std::this_thread::sleep_for(30ms);
  SDL_WaitEventTimeout(nullptr, still_for < 1s ? 30 : 100);
}

}  // namespace

Desktop::Desktop(play::Games games, shell::Launch launch, fs::path folder, std::optional<glm::ivec2> offscreen_size)
    : storage_(std::move(folder)), window_(offscreen_size), prefers_reduced_motion_(system_prefers_reduced_motion()) {
  SDL_StopTextInput();
  show_place(launch.game);
  shell_.emplace(*this, games, std::move(launch));
}

Desktop::~Desktop() {
  shell_->shut_down();
  storage_.finish();
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Desktop::run() {
  Clock::time_point drew_at = Clock::now();
  while (!quitting_) {
    const Clock::time_point began = Clock::now();
    const bool drew = turn(began.time_since_epoch());
    // Where swapping waits for the display this is already over; elsewhere it keeps us from spinning.
    const std::chrono::duration<double> period(0.97 / display().refresh_rate);
    const bool waited = Clock::now() - began > period * 0.8;
    if (drew) {
      drew_at = began;
      if (!waited) std::this_thread::sleep_until(began + period);
    } else if (shell_->arcade().library.store().busy()) {
      std::this_thread::sleep_for(1ms);
    } else {
      idle(began - drew_at);
    }
  }
}

bool Desktop::turn(shell::Time now) {
  const Clock::time_point began = Clock::now();
  storage_.deliver();
  take_events(now);
  const scene::DrawList* list = shell_->frame(now);
  if (!list) return false;
  window_.draw(*list);
  if (shell_->measuring()) Window::finish();
  shell_->frame_took(Clock::now() - began);
  window_.present();
  if (!std::exchange(has_drawn_, true)) {
    sound_.open();
    SdlInput::watch_pads();
  }
  return true;
}

void Desktop::take_events(shell::Time now) {
  const shell::Display screen = display();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) quit();
    if (event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED) sound_.handle(event.adevice);
    if (auto translated = input_.translate(event, screen)) events_.push_back(std::move(*translated));
  }
  // SDL2 stamps an event when it is fetched, not when it happened. A mouse reports at a steady rate, so spreading a
  // batch over the time since the last is far nearer the truth, and keeps spin even when frames straddle ticks.
  const shell::Time since = std::exchange(last_turn_, now).value_or(now);
  const std::vector<shell::Event> batch = std::exchange(events_, {});
  const auto count = static_cast<int>(batch.size());
  for (int i = 0; i < count; ++i) shell_->handle(batch[i], since + (now - since) * (2 * i + 1) / (2 * count));
}

shell::Display Desktop::display() const {
  shell::Display display = window_.display();
  display.touch = input_.has_been_touched();
  display.prefers_reduced_motion = prefers_reduced_motion_;
  return display;
}

std::int64_t Desktop::unix_time() const { return std::time(nullptr); }

std::string Desktop::local_date() const {
  const std::time_t now = unix_time();
  std::tm local{};
  localtime_r(&now, &local);
  return fmt::format("{}-{:02}-{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

std::size_t Desktop::memory_in_use() const {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

std::string Desktop::key_name(shell::Key key) const {
  if (key <= 0 || key >= SDL_NUM_SCANCODES) return "?";
  const auto position = static_cast<SDL_Scancode>(key);
  const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(position));
  // A Cyrillic or Greek letter is not in our font; such keyboards carry the Latin one too.
  const bool drawable = !printed.empty() && scene::wide_font().has(core::decode_utf8(printed).front());
  return drawable ? printed : SDL_GetScancodeName(position);
}

core::Seed Desktop::entropy() {
  std::random_device device;
  return std::uniform_int_distribution<core::Seed>()(device);
}

void Desktop::set_fullscreen(bool fullscreen) {
  if (SDL_SetWindowFullscreen(window_.handle(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) == 0) {
    events_.emplace_back(shell::FullscreenEvent{fullscreen});
  }
}

void Desktop::set_pointer(shell::PointerMode mode) {
  SDL_SetWindowMouseGrab(window_.handle(), mode.captured ? SDL_TRUE : SDL_FALSE);
  SDL_ShowCursor(mode.hidden ? SDL_DISABLE : SDL_ENABLE);
}

void Desktop::move_pointer(core::Vec2 to) {
  const glm::ivec2 point = glm::round(to / display().pixel_ratio);
  SDL_WarpMouseInWindow(window_.handle(), point.x, point.y);
}

void Desktop::edit_text(std::optional<std::string_view> text) {
  if (text.has_value() == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  text ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Desktop::show_place(const play::Game* game) {
  SDL_SetWindowTitle(window_.handle(), game ? fmt::format("{} - Afterflash", game->name).c_str() : "Afterflash");
}

void Desktop::export_file(std::string name, std::string bytes, std::function<void(std::string)> report) {
  try {
    report(fmt::format("Saved as {}", core::printable(write_new_file(downloads_folder() / name, bytes).string())));
  } catch (const std::system_error& error) {
    report(fmt::format("{} could not be saved: {}.", name, core::lower_case(error.code().message())));
  }
}

}  // namespace desktop
