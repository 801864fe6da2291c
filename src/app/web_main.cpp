// What the page's JavaScript calls. Times are its milliseconds, and text arrives through host::take_bytes().
#include <emscripten.h>
#include <fmt/core.h>

#include <charconv>
#include <span>

#include "app/games.h"
#include "core/text.h"
#include "web/browser.h"
#include "web/description.h"
#include "web/host.h"

namespace {

using web::host::take_bytes;

shell::Display first_display;
web::Browser* browser = nullptr;  // Lives as long as the page.

shell::Time time_of(double milliseconds) { return shell::Time(static_cast<std::int64_t>(milliseconds * 1e6)); }

void guarded(const auto& work) {
  try {
    work();
  } catch (const std::exception& error) {
    web::host::host_fail({error.what()});
  }
}

void send(const shell::Event& event, double time = emscripten_get_now()) {
  guarded([&] { browser->shell().handle(event, time_of(time)); });
}

std::optional<core::Seed> parse_seed(const std::string& text) {
  core::Seed seed = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, seed);
  return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(seed) : std::nullopt;
}

// An answer lasts until the next of its type.
template <class Sequence>
const web::host::Bytes* answer(Sequence sequence) {
  static Sequence kept;
  static web::host::Bytes bytes({});
  kept = std::move(sequence);
  bytes = std::string_view(reinterpret_cast<const char*>(kept.data()), std::span(kept).size_bytes());
  return &bytes;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void afterflash_display(float width, float height, float pixel_ratio, float refresh_rate,
                                             bool touch, bool reduced_motion) {
  first_display = {{width, height}, pixel_ratio, refresh_rate, touch, reduced_motion};
  if (!browser) return;
  browser->set_display(first_display);
  send(shell::RedrawEvent{});
}

// Takes the instance's name, then the game and the seed from the page's address.
EMSCRIPTEN_KEEPALIVE void afterflash_start() {
  guarded([] {
    const std::string instance = take_bytes();
    const std::string game = take_bytes();
    const std::string seed = take_bytes();
    const shell::Launch launch{play::find_game(app::games(), core::lower_case(game)), parse_seed(seed)};
    browser = new web::Browser(app::games(), launch, instance, first_display);
    shell::Notices& notices = browser->shell().arcade().notices;
    if (!game.empty() && !launch.game) notices.add(fmt::format(R"(There is no game "{}".)", core::printable(game, 30)));
    if (!seed.empty() && !launch.seed)
      notices.add(fmt::format(R"(The seed "{}" is not a whole number, so it is ignored.)", core::printable(seed, 30)));
  });
}

EMSCRIPTEN_KEEPALIVE bool afterflash_frame(double time) {
  bool drew = false;
  guarded([&] { drew = browser->frame(time_of(time)); });
  return drew;
}

EMSCRIPTEN_KEEPALIVE void afterflash_graphics(bool available) {
  guarded([available] { browser->set_graphics(available); });
  if (!available) send(shell::InterruptionEvent{});
}

EMSCRIPTEN_KEEPALIVE void afterflash_show_place() { browser->show_place(browser->shell().arcade().top().game()); }

EMSCRIPTEN_KEEPALIVE void afterflash_pointer(shell::PointerEvent::Kind kind, float x, float y, bool finger,
                                             double time) {
  send(shell::PointerEvent{kind, {x, y}, finger}, time);
}
EMSCRIPTEN_KEEPALIVE void afterflash_side_press(float x, float y, double time) {
  send(shell::SidePressEvent{{x, y}}, time);
}
EMSCRIPTEN_KEEPALIVE void afterflash_key(shell::Key key, bool down, bool repeat, bool shift, double time) {
  send(shell::KeyEvent{key, down, repeat, shift}, time);
}
EMSCRIPTEN_KEEPALIVE void afterflash_name_key(shell::Key key) { browser->name_key(key, take_bytes()); }
EMSCRIPTEN_KEEPALIVE void afterflash_pad_button(shell::PadButton button, bool down, double time) {
  send(shell::PadButtonEvent{button, down}, time);
}
EMSCRIPTEN_KEEPALIVE void afterflash_pad_stick(float x, float y, double time) {
  send(shell::PadStickEvent{{x, y}}, time);
}
EMSCRIPTEN_KEEPALIVE void afterflash_wheel(float notches) { send(shell::WheelEvent{notches}); }
EMSCRIPTEN_KEEPALIVE void afterflash_text() { send(shell::TextEvent{take_bytes(), true}); }
EMSCRIPTEN_KEEPALIVE void afterflash_interruption() { send(shell::InterruptionEvent{}); }
EMSCRIPTEN_KEEPALIVE void afterflash_focus(bool focused) { send(shell::FocusEvent{focused}); }
EMSCRIPTEN_KEEPALIVE void afterflash_fullscreen(bool fullscreen) { send(shell::FullscreenEvent{fullscreen}); }
EMSCRIPTEN_KEEPALIVE void afterflash_place() { send(shell::PlaceEvent{take_bytes()}); }
EMSCRIPTEN_KEEPALIVE void afterflash_file() { send(shell::FileEvent{take_bytes(), take_bytes(), take_bytes()}); }
EMSCRIPTEN_KEEPALIVE float afterflash_limited(float sample) { return audio::limited(sample); }
EMSCRIPTEN_KEEPALIVE std::size_t afterflash_largest_file() { return shell::largest_file; }

EMSCRIPTEN_KEEPALIVE const web::host::Bytes* afterflash_synthesise(const scene::Sound* sound) {
  return answer(audio::synthesise(*sound));
}

EMSCRIPTEN_KEEPALIVE const web::host::Bytes* afterflash_mix_music(const audio::Music* music, double from_seconds,
                                                                  double samples_per_second, std::size_t count) {
  std::vector<float> samples(count);
  music->mix(from_seconds, samples_per_second, samples);
  return answer(std::move(samples));
}

EMSCRIPTEN_KEEPALIVE bool afterflash_job_list() { return browser->storage().list(take_bytes()); }
EMSCRIPTEN_KEEPALIVE void afterflash_job_supply() {
  const std::string name = take_bytes();
  browser->storage().supply(name, take_bytes());
}
EMSCRIPTEN_KEEPALIVE void afterflash_job_edit() { browser->storage().edit(); }
EMSCRIPTEN_KEEPALIVE void afterflash_job_finish(shell::Outcome::Kind kind) {
  guarded([kind] { browser->storage().finish({kind, take_bytes()}); });
}

EMSCRIPTEN_KEEPALIVE const web::host::Bytes* afterflash_describe() { return answer(web::describe(browser->shell())); }
}
