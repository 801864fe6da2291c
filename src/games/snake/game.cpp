#include "play/adapter.h"
#include "snake/bot.h"
#include "snake/view/pen.h"
#include "snake/view/sounds.h"
#include "snake/view/view.h"

namespace snake {
namespace {

const play::Choice speed_choice{.id = "speed",
                                .label = "speed",
                                .values = {"1: stroll", "2: slither", "3: dash"},
                                .initial = 1,
                                .changes_rules = true,
                                .mode = play::Choice::every_mode};

struct Snake {
  using State = snake::State;
  using Input = snake::Input;
  using Event = snake::Event;
  using View = snake::View;
  using Bot = snake::Bot;

  static State start(const play::Options& options, core::Seed seed) {
    return new_game({speed_choice.value_in(options.choices), options.mode == "wrap", options.mode == "obstacles"},
                    seed);
  }

  static play::Standing standing(const State& state) {
    const bool won = state.phase == Phase::won;
    return {won || state.phase == Phase::crashed, won, state.score(), state.speed + 1};
  }
};

// Filled with one broad stroke, so that a whole menu's plates are one batch.
void draw_plate(const scene::Rect& rect, scene::Colour fill, scene::Colour outline, float width,
                scene::DrawList& list) {
  const float y = rect.centre().y;
  list.add(scene::Stroke{
      .from = {rect.x, y, 0}, .width = rect.height, .to = {rect.right(), y, 0}, .roundness = 0, .colour = fill});
  if (width == 0) return;
  const glm::ivec2 place = rect.centre();
  const scene::Colour solid(core::Vec3(glm::mix(ink::paper, outline, std::min(outline.w * 2, 1.0f))), 1);
  Pen(list, static_cast<core::Seed>(place.x) * 1000 + place.y, solid, width, 4).frame(rect);
}

}  // namespace

const play::Game& game() {
  static const play::Game description{
      .id = "snake",
      .name = "Hand Drawn Snake",
      .tagline = "The classic, in pencil and ink",
      .ticks_per_second = ticks_per_second,
      .modes = {{"classic", "Classic", "Keep clear of the walls and of yourself.", true, 63},
                {"wrap", "Wrap-around", "Leave by one side and come back by the other."},
                {"obstacles", "Doodles", "Someone has drawn all over the page. Go round."}},
      .choices = {speed_choice},
      .stage_name = "speed",
      .instructions = {"Each apple is a point, and makes you a square longer.",
                       "Two quick presses make two turns, so a tight U-turn is safe.", "Fill the whole page to win."},
      .controls = {{"turn", "click on that side of the head", "{move}", "d-pad or stick", "swipe, or tap that side"}},
      .picture_seconds = 130,
      .theme = {.lettering = handwriting(),
                .background = ink::paper,
                .heading = ink::blue,
                .text = ink::graphite,
                .accent = ink::red,
                .button = scene::rgb(0xffe766),
                .button_text = ink::blue,
                .corner_radius = 2,
                .draw_plate = draw_plate,
                .music = &music(),
                .effects_gain = 1.25f,
                .press_sound = &pencil_tick},
      .open = play::open<Snake>};
  return description;
}

}  // namespace snake
