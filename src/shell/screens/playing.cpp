#include <fmt/core.h>

#include "shell/input/controls_queue.h"
#include "shell/screens/screens.h"
#include "shell/ticker.h"

namespace shell {
namespace {

using namespace std::chrono_literals;

constexpr int seconds_between_saves = 3;
constexpr Time longest_stall = 1s;
// After a pause, time to find the ball again.
constexpr Time get_ready = 700ms;
// How long the game's own ending shows before the menu comes; a press cuts it short, but not a stray one.
constexpr Time ending_lost = 2200ms;
constexpr Time ending_won = 7s;
constexpr Time ending_at_least = 800ms;
// A player who is still pressing away would type into the next screen, so it waits for a lull, up to a point.
constexpr Time lull = 900ms;
constexpr Time longest_wait_for_lull = 3s;

Result file_as_ended(Arcade& arcade, const play::Run& run, const std::string& id) {
  return arcade.library.saves(run.game())
      .finish({id, std::make_shared<const play::Replay>(run.replay())}, run.standing(), arcade.settings().name,
              arcade.platform.local_date());
}

class Playing final : public Screen {
 public:
  Playing(Arcade& arcade, play::Run run, std::string id)
      : Screen(arcade, &run.game()),
        saves_(arcade.library.saves(run.game())),
        run_(std::move(run)),
        id_(std::move(id)),
        goal_(saves_.goal(*game()->find_mode(run_.options().mode))),
        ticker_(game()->ticks_per_second) {
    name_keys();
  }

  std::string_view name() const override { return "playing"; }
  bool has_scenery() const override { return true; }

  void shown() override {
    if (result_) return show_ending();
    if (run_.ticks() == 0) save();  // Claims the slot, so that no other window's run turns up in it.
    running_ = true;
    name_keys();
    last_frame_.reset();
    // The pointer goes back to where it was, or the trip to the pause menu would count as a move.
    const bool restore_mouse = game()->captures_pointer && mouse_at_pause_ && arcade().device == play::Device::mouse;
    if (restore_mouse) arcade().mouse = mouse_at_pause_;
    mouse_needs_moving_ = restore_mouse;
    controls_.reset(arcade().settings().keys, arcade().device, arcade().mouse);
  }

  void interrupt() override {
    if (!result_) pause();
  }

  void pause() {
    running_ = false;
    mouse_at_pause_ = over_pause_button() ? std::nullopt : arcade().mouse;
    save();
    arcade().open(pause_screen(arcade(), *game(), [this] {
      result_ = file_as_ended(arcade(), run_, id_);
      arcade().return_to(name());
    }));
  }

  PointerMode pointer_mode() const override {
    const bool captured = game()->captures_pointer && !result_;
    const bool mouse_unused = arcade().device != play::Device::mouse;
    return {captured, mouse_unused || (captured && !over_pause_button())};
  }

  void lay_out(Page& page) override {
    area_ = page.pixels();
    pause_button_ = Rect{page.size.x - 46, 0, 46, 46}.scaled(page.scale);
  }

  bool handle(const Event& event, Time time) override {
    const bool fresh_press = is_press(event) && time - std::exchange(last_press_, time) > lull;
    if (result_) {
      if (fresh_press && time - ended_at_ > ending_at_least) show_ending();
    } else if (asks_to_pause(event)) {
      pause();
    } else {
      controls_.push(event, time);
    }
    return true;
  }

  bool advance(Time now) override {
    if (!running_) return false;
    if (std::exchange(mouse_needs_moving_, false)) arcade().platform.move_pointer(*mouse_at_pause_);
    if (!last_frame_) {
      starts_at_ = now + (run_.ticks() > 0 ? get_ready : 0s);
      ticker_.start(starts_at_);
    } else if (now - *last_frame_ > longest_stall && !result_) {
      pause();
      return true;
    }
    last_frame_ = now;
    while (const std::optional<Time> tick = ticker_.next(now)) play_tick(*tick);
    blend_ = ticker_.blend(now);
    const Time due = ended_at_ + (run_.standing().won ? ending_won : ending_lost);
    if (result_ && now > std::clamp(last_press_ + lull, due, due + longest_wait_for_lull)) show_ending();
    return true;
  }

  void draw_scenery(const Page& page, bool on_top, scene::DrawList& list) const override {
    play::Controls live = on_top ? controls_.latest() : play::Controls{};
    live.area = page.pixels();
    const play::Showing covered = result_ ? play::Showing::backdrop : play::Showing::under_menu;
    play::Frame frame = arcade().frame_for(*game(), live.area, on_top ? play::Showing::everything : covered);
    const bool pad = live.device == play::Device::gamepad;
    frame.goal = goal_;
    frame.blend = on_top ? blend_ : 1;
    frame.live = on_top ? &live : nullptr;
    frame.primary_name = pad ? std::string_view("A") : primary_keys_;
    frame.secondary_name = pad ? std::string_view("X") : secondary_keys_;
    run_.cabinet().draw(frame, list);
    if (on_top && !result_) draw_furniture(page, list);
  }

 private:
  void name_keys() {
    primary_keys_ = arcade().key_names(play::Action::primary);
    secondary_keys_ = arcade().key_names(play::Action::secondary);
  }

  bool over_pause_button() const { return arcade().mouse && pause_button_.contains(*arcade().mouse); }

  bool asks_to_pause(const Event& event) const {
    if (const auto point = point_pressed(event)) return pause_button_.contains(*point);
    if (const auto button = button_pressed(event)) return action_of(*button) == play::Action::pause;
    return arcade().settings().keys.action_of(key_pressed(event).value_or(keys::none)) == play::Action::pause;
  }

  void play_tick(Time tick) {
    play::Controls controls = controls_.take(tick);
    controls.area = area_;
    scene::Cues cues;
    run_.play(run_.cabinet().read(controls), cues);
    arcade().jukebox.play(cues, game()->theme);
    if (result_) return;

    play::Profile reached;
    run_.cabinet().remember(reached);
    if (!reached.marks.empty()) saves_.raise(reached);
    if (run_.over()) {
      result_ = file_as_ended(arcade(), run_, id_);
      ended_at_ = tick;
    } else if (run_.ticks() % (std::int64_t{seconds_between_saves} * game()->ticks_per_second) == 0) {
      // On a slow disk, saves must not queue up faster than they are written.
      if (!saves_.suspended().saving()) save();
    }
  }

  void save() { saves_.suspended().save({id_, std::make_shared<const play::Replay>(run_.replay())}); }

  void show_ending() {
    running_ = false;
    arcade().open(ending_screen(arcade(), *game(), *result_, run_.standing().won));
  }

  void draw_furniture(const Page& page, scene::DrawList& list) const {
    const scene::Theme& theme = game()->theme;
    list.begin({page.camera()});
    const bool prominent = arcade().device == play::Device::touch || over_pause_button();
    if (prominent || arcade().device == play::Device::mouse) {
      scene::draw_icon(scene::Icon::pause, pause_button_.centre() / page.scale, 8,
                       scene::faded(theme.heading, prominent ? 0.8f : 0.25f), list);
    }
    if (!last_frame_ || *last_frame_ >= starts_at_) return;
    const Vec2 centre(page.size.x / 2, page.size.y * 0.3f);
    list.add(scene::box(Rect::around(centre, {150, 54}), theme.corner_radius, scene::faded(theme.background, 0.8f)));
    list.add(scene::box(
        Rect::around(centre + Vec2(0, 15), {120 * seconds(starts_at_ - *last_frame_) / seconds(get_ready), 4}), 2,
        theme.accent));
    list.add(scene::Label{.text = "ready",
                          .at = {centre.x, centre.y - 6, 0},
                          .size = 16,
                          .colour = theme.heading,
                          .lettering = theme.lettering});
  }

  GameSaves& saves_;
  play::Run run_;
  std::string id_;
  play::Goal goal_;
  Ticker ticker_;
  ControlsQueue controls_;
  std::string primary_keys_;
  std::string secondary_keys_;
  Rect area_;
  Rect pause_button_;
  bool running_ = false;
  std::optional<Time> last_frame_;
  Time starts_at_{};
  float blend_ = 0;
  std::optional<Vec2> mouse_at_pause_;
  bool mouse_needs_moving_ = false;
  std::optional<Result> result_;
  Time ended_at_{};
  Time last_press_{};
};

void begin_run(Arcade& arcade, const play::Game& game, const play::Mode& mode) {
  const play::Options options = game.options(mode, arcade.chosen(game), arcade.library.saves(game).profile());
  arcade.return_to("title");
  arcade.open(std::make_unique<Playing>(arcade, play::Run(game, options, arcade.next_seed()),
                                        new_run_id(arcade.platform.unix_time(), arcade.platform.entropy())));
}

}  // namespace

void start_run(Arcade& arcade, const play::Game& game, const play::Mode& mode) {
  const std::optional<SuspendedRun> suspended = arcade.library.saves(game).suspended().run();
  if (!suspended) return begin_run(arcade, game, mode);
  const std::string detail = fmt::format("Your suspended game will end with its score of {}, under the name {}.",
                                         grouped(suspended->replay->score), arcade.settings().name);
  arcade.open(confirm_screen(arcade, &game, {"start a new game?", detail, "new game", [&arcade, &game, &mode] {
                                               if (const auto run = arcade.library.saves(game).suspended().run()) {
                                                 file_as_ended(arcade, play::Run(game, *run->replay), run->id);
                                               }
                                               begin_run(arcade, game, mode);
                                             }}));
}

void continue_run(Arcade& arcade, const play::Game& game) {
  const std::optional<SuspendedRun>& suspended = arcade.library.saves(game).suspended().run();
  if (!suspended) return;
  auto screen = std::make_unique<Playing>(arcade, play::Run(game, *suspended->replay), suspended->id);
  Playing& playing = *screen;
  arcade.mouse.reset();  // It is on a menu button, which says nothing of where the player wants to be.
  arcade.open(std::move(screen));
  playing.pause();
}

}  // namespace shell
