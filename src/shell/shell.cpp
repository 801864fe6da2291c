#include "shell/shell.h"

#include "shell/house_style.h"
#include "shell/input/controls_queue.h"
#include "shell/screens/screens.h"

namespace shell {
namespace {

constexpr float arrival_seconds = 0.16f;

const scene::Theme& theme_of(const Screen& screen) { return screen.game() ? screen.game()->theme : house_theme(); }

}  // namespace

Shell::Shell(Platform& platform, play::Games games, Launch launch)
    : arcade_(platform, games, launch), launch_(std::move(launch)), place_(launch_->game) {
  Store& store = arcade_.library.store();
  store.notify = [this](const std::string& notice) { arcade_.notices.add(notice); };
  store.changed = [this] { stale_ = true; };
  arcade_.library.refresh();
  arcade_.open(launcher_screen(arcade_));
  if (launch_->game) arcade_.open(title_screen(arcade_, *launch_->game));
  settle({});
  arriving_since_.reset();
}

void Shell::finish_launch() {
  const Launch launch = *std::exchange(launch_, std::nullopt);
  if (launch.fullscreen) arcade_.fullscreen = true;  // So that it is not taken for the player's choice, and kept.
  if (launch.fullscreen || arcade_.settings().fullscreen) arcade_.platform.set_fullscreen(true);
  if (launch.game) continue_run(arcade_, *launch.game);
  if (launch.file) open_file(arcade_, *launch.file);
  arcade_.top().menu.refocus();
  stale_ = true;
}

void Shell::handle(const Event& event, Time time) {
  // Until the saves are here, a press could start a game over a suspended one.
  if (launch_) return early_events_.push_back(event);
  stale_ = true;
  arcade_.device = device_of(event).value_or(arcade_.device);
  if (const auto* pointer = std::get_if<PointerEvent>(&event); pointer && !pointer->finger) arcade_.mouse = pointer->at;
  if (!handle_everywhere(event) && !arcade_.top().handle(event, time)) handle_in_menu(event, time);
  settle(time);
}

bool Shell::handle_everywhere(const Event& event) {
  const auto* focus = std::get_if<FocusEvent>(&event);
  const auto* file = std::get_if<FileEvent>(&event);
  const auto* place = std::get_if<PlaceEvent>(&event);
  if ((focus && !focus->focused) || file || place || std::holds_alternative<InterruptionEvent>(event)) {
    commands_.release();
    arcade_.top().menu.release();
    arcade_.top().interrupt();
  }
  if (focus) arcade_.focused = focus->focused;
  if (focus && focus->focused) arcade_.library.refresh();
  if (file) open_file(arcade_, *file);
  if (place) go_to(play::find_game(arcade_.library.games(), place->game));

  if (const auto* screen = std::get_if<FullscreenEvent>(&event); screen && screen->fullscreen != arcade_.fullscreen) {
    arcade_.fullscreen = screen->fullscreen;
    arcade_.change_settings([on = screen->fullscreen](Settings& settings) { settings.fullscreen = on; });
  }
  const Key key = key_pressed(event).value_or(keys::none);
  if (key == keys::f11) arcade_.platform.set_fullscreen(!arcade_.fullscreen);
  if (key == keys::f3)
    arcade_.change_settings([on = !measuring()](Settings& settings) { settings.overlay.shown = on; });
  return key == keys::f11 || key == keys::f3;
}

void Shell::handle_in_menu(const Event& event, Time time) {
  Menu& menu = arcade_.top().menu;
  if (const auto* pointer = std::get_if<PointerEvent>(&event)) answer(menu.handle(page_, *pointer));
  if (const auto* wheel = std::get_if<WheelEvent>(&event)) menu.scroll_by(page_, wheel->notches_down * 48);
  if (const auto command = commands_.translate(event, time, arcade_.settings().keys, typing_)) obey(*command);
}

void Shell::obey(Command command) {
  stale_ = true;
  if (command != Command::back) return answer(arcade_.top().menu.handle(page_, command));
  arcade_.top().back();
  arcade_.jukebox.play({&menu_sounds::back});
}

void Shell::answer(Menu::Response response) {
  if (response == Menu::Response::none) return;
  tune_jukebox();
  if (response == Menu::Response::moved) return arcade_.jukebox.play({&menu_sounds::move});
  const scene::Sound* own = page_.theme->press_sound;
  arcade_.jukebox.play(
      {.sound = own ? own : &menu_sounds::press, .pitch = response == Menu::Response::adjusted ? 1.5f : 1});
}

void Shell::go_to(const play::Game* game) {
  place_ = game;
  if (game == arcade_.top().game()) return;
  arcade_.return_to("launcher");
  if (!game) return;
  arcade_.open(title_screen(arcade_, *game));
  continue_run(arcade_, *game);
}

// Brings the page and the platform into line with whatever a screen has just done.
void Shell::settle(Time now) {
  while (arcade_.settle_stack()) {
    commands_.release();
    arcade_.top().menu.release();
    for (const auto& screen : arcade_.screens()) screen->set_scenery_in_view(screen.get() == &arcade_.scenery());
    arcade_.top().shown();
    arriving_since_ = now;
    stale_ = true;
  }
  page_ = Page(arcade_.platform.display(), theme_of(arcade_.top()));
  arcade_.top().lay_out(page_);
  arcade_.top().menu.settle(page_);
  tell_platform();
}

void Shell::tell_platform() {
  const Screen& top = arcade_.top();
  if (const PointerMode mode = top.pointer_mode(); std::exchange(pointer_mode_, mode) != mode) {
    arcade_.platform.set_pointer(mode);
  }
  if (top.field() || typing_) arcade_.platform.edit_text(top.field());
  typing_ = top.field().has_value();
  const auto& screens = arcade_.screens();
  const play::Game* place = screens.size() > 1 && screens[1]->name() == "title" ? screens[1]->game() : nullptr;
  if (std::exchange(place_, place) != place) arcade_.platform.show_place(place);
  tune_jukebox();
}

void Shell::tune_jukebox() {
  const bool audible = !launch_ && arcade_.has_drawn && arcade_.focused && !arcade_.muted();
  const Settings& settings = arcade_.settings();
  arcade_.jukebox.set(audible ? settings.effects_volume : 0, audible ? settings.music_volume : 0,
                      theme_of(arcade_.top()).music);
}

const scene::DrawList* Shell::frame(Time now) {
  if (launch_ && !arcade_.library.store().busy()) {
    finish_launch();
    settle(now);
    for (const Event& event : std::exchange(early_events_, {})) handle(event, now);
  }
  if (const auto command = commands_.repeat(now)) obey(*command);
  stale_ |= arcade_.top().advance(now);
  stale_ |= arcade_.notices.advance(now);
  if (!measuring()) {
    overlay_.rest(now);
  } else if (overlay_.due(now, arcade_.settings().overlay)) {
    overlay_.update(now, arcade_.platform.display().refresh_rate, arcade_.platform.memory_in_use());
    stale_ = true;
  }
  if (!stale_ && !arriving_since_) {
    tune_jukebox();
    return nullptr;
  }
  settle(now);
  draw(now);
  stale_ = false;
  arcade_.has_drawn = true;
  return &list_;
}

void Shell::draw(Time now) {
  const bool slides = arriving_since_ && !arcade_.reduced_motion();
  const float arrival = slides ? std::clamp(seconds(now - *arriving_since_) / arrival_seconds, 0.0f, 1.0f) : 1;
  if (arrival == 1) arriving_since_.reset();

  list_.reset();
  const Screen& scenery = arcade_.scenery();
  const bool on_top = &scenery == &arcade_.top();
  scenery.draw_scenery(page_, on_top, list_);
  if (!on_top && scenery.game()) {
    list_.begin({page_.camera()});
    list_.add(page_.veil(0.86f));
  }
  arcade_.top().menu.draw(page_, arcade_.device != play::Device::touch, arrival, list_);

  list_.begin({page_.camera()});
  if (measuring()) overlay_.draw(arcade_.settings().overlay, {8, 8}, list_);
  arcade_.notices.draw(page_, list_);
}

void Shell::shut_down() { arcade_.top().interrupt(); }

}  // namespace shell
