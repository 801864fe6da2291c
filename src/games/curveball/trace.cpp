#include "curveball/trace.h"

#include <fmt/compile.h>

#include <utility>

#include "core/table.h"
#include "curveball/rules/field.h"

namespace curveball {
namespace {

constexpr double farthest_pointer = 1e6;
constexpr std::string_view header =
    "frame,pointer_x,pointer_y,click,phase,level,player_lives,opponent_lives,score,time_bonus,time_tick,"
    "hit_value,curve_value,super_value,accuracy_value,ball_x,ball_y,ball_z,ball_vx,ball_vy,ball_vz,curve_x,curve_y,"
    "player_x,player_y,opponent_x,opponent_y,ball_box_x,ball_box_y,ball_box_half,player_flash,opponent_flash,"
    "banner,sounds\n";

class Row {
 public:
  void add(auto... cells) { (add_cell(cells), ...); }
  // The same number of cells, empty unless the thing exists.
  void add_if(bool exists, auto... cells) { exists ? add(cells...) : add(blank(cells)...); }

  std::string_view finish(const Events& events) {
    const char* joint = "";
    for (const Event event : events) {
      if (event == Event::level_reached) continue;
      text_.append(std::string_view(std::exchange(joint, "+")));
      text_.append(name_of(event));
    }
    text_.push_back('\n');
    return {text_.data(), text_.size()};
  }

 private:
  static std::string_view blank(auto /*cell*/) { return {}; }
  static std::string_view name_of(auto value) { return names(value)[static_cast<std::size_t>(value)]; }

  template <class Cell>
  void add_cell(Cell cell) {
    if constexpr (std::is_enum_v<Cell>) {
      add_cell(name_of(cell));
    } else {
      if constexpr (std::is_floating_point_v<Cell>) cell += 0.0;  // The recordings have no negative zero.
      fmt::format_to(fmt::appender(text_), FMT_COMPILE("{},"), cell);
    }
  }

  fmt::memory_buffer text_;
};

void add_state(Row& row, const State& state) {
  const Ball ball = state.ball.value_or(Ball{});
  const Box box = ball_box(ball);
  const Paddle player = state.player.value_or(Paddle{});
  const Paddle opponent = state.opponent.value_or(Paddle{});
  row.add(state.phase, state.level, state.player_lives, state.opponent_lives, state.score, state.time_bonus,
          state.time_tick);
  row.add(state.awards.hit, state.awards.curve, state.awards.super, state.awards.accuracy);
  row.add_if(state.ball.has_value(), ball.x, ball.y, ball.z, ball.vx, ball.vy, ball.vz, ball.curve_x, ball.curve_y);
  row.add_if(state.player.has_value(), player.x, player.y);
  row.add_if(state.opponent.has_value(), opponent.x, opponent.y);
  row.add_if(state.ball.has_value(), box.x, box.y, box.half_width);
  row.add_if(player.flash.has_value(), player.flash.value_or(Flash{}).zone);
  row.add_if(opponent.flash.has_value(), opponent.flash.value_or(Flash{}).zone);
  row.add_if(state.banner.has_value(), state.banner.value_or(Banner{}).award);
}

}  // namespace

std::vector<Input> read_trace_inputs(std::string_view csv) {
  static constexpr std::array<std::string_view, 3> columns{"pointer_x", "pointer_y", "click"};
  core::TableReader table(csv, columns);
  std::vector<Input> inputs;
  while (table.next_row()) {
    inputs.push_back(
        {to_twips(table.number(0, farthest_pointer)), to_twips(table.number(1, farthest_pointer)), table.flag(2)});
  }
  return inputs;
}

void write_trace(const Setup& setup, const std::vector<Input>& inputs,
                 const std::function<void(std::string_view)>& write) {
  constexpr double twips = twips_per_pixel;
  write(header);
  State state = new_game(setup);
  Events events;
  std::size_t frame = 0;
  for (const Input& input : inputs) {
    events.clear();
    step(state, input, events);
    Row row;
    row.add(++frame, input.x / twips, input.y / twips, input.click ? 1 : 0);
    add_state(row, state);
    write(row.finish(events));
  }
}

}  // namespace curveball
