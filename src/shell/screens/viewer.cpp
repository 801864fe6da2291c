#include <fmt/core.h>

#include <cmath>

#include "play/playback.h"
#include "shell/screens/screens.h"
#include "shell/ticker.h"

namespace shell {
namespace {

constexpr std::array<std::string_view, 6> speed_names{"0.25x", "0.5x", "1x", "2x", "4x", "8x"};
constexpr int normal_speed = 2;
constexpr std::int64_t seek_step_seconds = 5;
constexpr float bar_row = 44;

std::string clock_time(std::int64_t ticks, const play::Game& game) {
  const std::int64_t total = ticks / game.ticks_per_second;
  return fmt::format("{}:{:02}", total / 60, total % 60);
}

class Viewer final : public Screen {
 public:
  Viewer(Arcade& arcade, std::unique_ptr<play::Playback> playback)
      : Screen(arcade, &playback->game()), playback_(std::move(playback)), ticker_(game()->ticks_per_second) {}

  std::string_view name() const override { return "viewer"; }
  bool has_scenery() const override { return true; }
  void interrupt() override { playing_ = false; }

  void lay_out(Page& page) override {
    const float width = std::min(page.size.x - 12, 680.0f);
    const bool narrow = width < 500;
    bar_ = {(page.size.x - width) / 2, page.size.y - bar_row * (narrow ? 3 : 2) - 4, width, bar_row};
    if (playback_->checked()) return lay_out_controls(page, narrow);
    page.add(placed(text("checking the replay", 12, page.theme->heading), bar_.moved({0, -30})));
    page.add({.kind = Widget::Kind::seeker, .rect = bar_, .amount = progress()});
    page.add(placed(back_button(), Rect::around(bar_.centre() + Vec2(0, bar_row), {160, bar_row})));
  }

  bool handle(const Event& event, Time /*time*/) override {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (!key || !key->down || !playback_->checked()) return false;
    if (key->key == keys::comma || key->key == keys::period) step(key->key == keys::comma ? -1 : 1);
    const bool toggles = key->key == keys::p && !key->repeat;
    if (toggles) toggle_playing();
    return toggles;
  }

  bool advance(Time now) override {
    const Time elapsed = now - std::exchange(last_frame_, now).value_or(now);
    if (!playback_->checked()) {
      check_some(elapsed);
      return true;
    }
    if (!playing_) return false;
    // The replay has a clock of its own, which runs at the chosen speed.
    const Time slice = std::min<Time>(elapsed, std::chrono::milliseconds(100)) / 4;
    scene::Cues cues;
    for (int quarter = 0; quarter < 1 << speed_; ++quarter) {
      clock_ += slice;
      while (playing_ && ticker_.next(clock_)) playing_ = playback_->play(cues);
    }
    if (speed_ <= normal_speed + 1) arcade().jukebox.play(cues, game()->theme);
    return true;
  }

  void draw_scenery(const Page& page, bool /*on_top*/, scene::DrawList& list) const override {
    list.begin({page.camera(), page.theme->background});
    if (!playback_->checked()) return;
    play::Frame frame =
        arcade().frame_for(*game(), Rect{0, 0, page.size.x, bar_.y}.scaled(page.scale), play::Showing::everything);
    frame.blend = playing_ ? ticker_.blend(clock_) : 1;
    playback_->cabinet().draw(frame, list);
  }

 private:
  std::int64_t length() const { return playback_->replay().ticks; }
  float progress() const {
    return static_cast<float>(playback_->tick()) / static_cast<float>(std::max<std::int64_t>(length(), 1));
  }

  // The slice grows while frames stay quick, so a cheap game is checked at once and a costly one never freezes us.
  void check_some(Time last_frame_took) {
    check_slice_ = last_frame_took < std::chrono::milliseconds(40) ? check_slice_ * 2 : check_slice_ / 2 + 1;
    try {
      playback_->check(check_slice_);
    } catch (const core::Refusal& refusal) {
      arcade().notices.add(fmt::format("This replay was refused: {}.", refusal.what()));
      return back();
    }
    if (!playback_->checked()) return;
    playback_->seek(0);
    menu.refocus();
  }

  void lay_out_controls(Page& page, bool narrow) {
    constexpr float time_width = 110;
    page.add({.kind = Widget::Kind::seeker,
              .rect = {bar_.x, bar_.y, bar_.width - time_width, bar_row},
              .label = "seek",
              .amount = progress(),
              .step =
                  [this](int direction) {
                    playback_->seek(playback_->tick() + direction * seek_step_seconds * game()->ticks_per_second);
                  },
              .slide =
                  [this](float amount) {
                    playback_->seek(std::llround(static_cast<double>(amount) * static_cast<double>(length())));
                  }});
    page.add(placed(
        text(clock_time(playback_->tick(), *game()) + " / " + clock_time(length(), *game()), 9, page.theme->text),
        {bar_.right() - time_width, bar_.y, time_width, bar_row}));

    Rect cell{bar_.x, bar_.bottom(), 0, bar_row};
    const auto add = [&](Widget widget, float share) {
      if (cell.right() > bar_.right() - 1) cell = {bar_.x, cell.bottom(), 0, bar_row};
      cell = {cell.right(), cell.y, bar_.width * share * (narrow ? 2 : 1), bar_row};
      page.add(placed(std::move(widget), cell));
    };
    add(icon_link(scene::Icon::previous, "tick back", [this] { step(-1); }), 0.09f);
    page.first_focus = page.widgets.size();
    add(icon_link(playing_ ? scene::Icon::pause : scene::Icon::play, playing_ ? "pause" : "play",
                  [this] { toggle_playing(); }),
        0.12f);
    add(icon_link(scene::Icon::next, "tick on", [this] { step(1); }), 0.09f);
    add(link(fmt::format("speed {}", speed_names[speed_]),
             [this] { speed_ = (speed_ + 1) % static_cast<int>(speed_names.size()); }),
        0.2f);
    add(link("export", [this] { export_replay(); }), 0.25f);
    add(link("back", [this] { back(); }), 0.25f);
    if (playback_->earlier_rules()) {
      page.add(placed(text("made under earlier rules", 9, page.theme->accent), {0, bar_.y - 12, page.size.x, 20}));
    }
  }

  void toggle_playing() {
    playing_ = !playing_;
    if (playing_ && playback_->tick() == length()) playback_->seek(0);
  }

  void step(int direction) {
    playing_ = false;
    playback_->seek(playback_->tick() + direction);
  }

  void export_replay() {
    const play::Replay& replay = playback_->replay();
    arcade().export_file(
        fmt::format("{}-{}-{}{}", replay.game, replay.options.mode, replay.score, play::replay_extension),
        play::to_text(replay));
  }

  std::unique_ptr<play::Playback> playback_;
  Ticker ticker_;
  Time clock_{};
  std::optional<Time> last_frame_;
  std::int64_t check_slice_ = 2048;
  bool playing_ = true;
  int speed_ = normal_speed;
  Rect bar_;
};

}  // namespace

ScreenPointer viewer_screen(Arcade& arcade, std::string_view replay_text) {
  auto playback = std::make_unique<play::Playback>(play::from_text<play::Replay>(replay_text), arcade.library.games());
  return std::make_unique<Viewer>(arcade, std::move(playback));
}

}  // namespace shell
