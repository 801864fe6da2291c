// Every game, from the launcher to a saved score, by each of the desktop's devices alone.
#include "real_window.h"

namespace {

using namespace std::chrono_literals;
using core::Vec2;
using play::Action;
using play::Device;

struct Player {
  std::string_view game;
  core::Seed seed;  // One on which the simple moves below soon score.
};
constexpr std::array<Player, 6> players{
    {{"curveball", 1}, {"snake", 15}, {"gems", 1}, {"towers", 1}, {"pool", 2}, {"bat", 1}}};

class PlayThrough : public support::InAWindow, public testing::WithParamInterface<std::tuple<Player, Device>> {
 protected:
  // X events come when they will, so time stands still until a key or button has arrived.
  void send(const std::string& arguments, SDL_EventType last) {
    xdotool(arguments);
    for (int tries = 0; SDL_HasEvent(last) == SDL_FALSE; ++tries, SDL_PumpEvents(), usleep(1000)) {
      if (tries == 20'000) throw std::runtime_error(arguments + " never arrived");
    }
    wait(100ms);
  }

  void tap(Action action) {
    constexpr std::array keys{"Up", "Down", "Left", "Right", "space", "x", "p"};
    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_START};
    const auto index = static_cast<std::size_t>(action);
    if (device == Device::keyboard) return send(fmt::format("key --delay 0 {}", keys[index]), SDL_KEYUP);
    for (const Uint8 down : {Uint8{1}, Uint8{0}}) {
      SDL_JoystickSetVirtualButton(pad, buttons[index], down);
      wait(100ms);
    }
  }
  void tap(std::initializer_list<Action> actions) {
    for (const Action action : actions) tap(action);
  }

  // Points are shares of the window.
  void drag(Vec2 from, Vec2 to) {
    from *= arcade->display().pixels;
    to *= arcade->display().pixels;
    send(fmt::format("mousemove --window {} {:.0f} {:.0f} mousedown 1", window_id, from.x, from.y),
         SDL_MOUSEBUTTONDOWN);
    send(fmt::format("mousemove --window {} {:.0f} {:.0f} mouseup 1", window_id, to.x, to.y), SDL_MOUSEBUTTONUP);
  }
  void click_at(Vec2 point) { drag(point, point); }

  void press(std::string_view label) {
    if (device == Device::mouse)
      return click_at(support::find_widget(shell(), label).value().centre() / arcade->display().pixels);
    for (const shell::Command command : support::route_to(shell(), label)) {
      if (command == shell::Command::accept && screen() == "name" && device == Device::keyboard)
        return send("key Return", SDL_KEYUP);
      tap(command == shell::Command::accept ? Action::primary : static_cast<Action>(command));
    }
  }

  void move_by_mouse(int turn) {
    if (game.id == "gems") {
      const Vec2 gem(0.42f + 0.08f * static_cast<float>(turn % 6), 0.1f + 0.115f * static_cast<float>(turn / 6 % 8));
      drag(gem, gem + Vec2(0.07f, 0));
    }
    if (game.id == "towers" && turn == 0) drag({0.45f, 0.44f}, {0.8f, 0.44f});
    if (game.id == "towers" && turn < 3) click_at({0.15f, 0.76f});
    if (game.id == "pool" && shows("Your break")) drag({0.04f, 0.3f}, {0.04f, 0.95f});
    if (game.id == "snake") click_at({0.9f, 0.5f});
    if (game.id == "curveball" || game.id == "bat") click_at({0.5f, game.id == "bat" ? 0.57f : 0.5f});
  }

  void move_by_buttons(int turn) {
    if (game.id == "gems") return tap({Action::primary, static_cast<Action>((turn / 3 + turn / 7) % 4)});
    if (game.id == "towers" && turn == 0) tap({Action::primary, Action::secondary, Action::down, Action::down});
    if (game.id != "pool" || shows("Your break")) tap(Action::primary);
  }

  // A run saves itself every few seconds.
  bool has_scored() {
    const auto& run = shell().arcade().library.saves(game).suspended().run();
    return screen() != "playing" || (run && run->replay->score > 0);
  }

  const play::Game& game = support::game(std::get<Player>(GetParam()).game);
  const Device device = std::get<Device>(GetParam());
  SDL_Joystick* pad = nullptr;
};

TEST_P(PlayThrough, FromTheLauncherToASavedScore) {
  open({.seed = std::get<Player>(GetParam()).seed});
  wait(300ms);
  if (device == Device::gamepad) {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
    wait(200ms);
    pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }
  press(game.name);
  press("start game");
  for (int turn = 0; !has_scored(); ++turn, wait(300ms)) {
    ASSERT_LT(turn, 60) << "no score";
    device == Device::mouse ? move_by_mouse(turn) : move_by_buttons(turn);
  }
  if (screen() == "playing") device == Device::mouse ? click_at({0.98f, 0.03f}) : tap(Action::pause);
  if (screen() == "pause") {
    press("end game");
    press("end game");
  }
  until([this] { return screen() == "name"; });
  press("submit");
  EXPECT_EQ(screen(), "scores");
  arcade.reset();

  const std::string id(game.id);
  const std::string table = support::run(folder.path, "XDG_DATA_HOME=$PWD " PROGRAM " scores " + id).out;
  EXPECT_NE(table.find("Player"), std::string::npos) << table;
  EXPECT_EQ(support::run(folder.path, PROGRAM " verify afterflash/" + id + "/replays/*").status, 0);
}

std::string name_of(const testing::TestParamInfo<PlayThrough::ParamType>& each) {
  constexpr std::array devices{"mouse", "keyboard", "gamepad"};
  const auto [player, device] = each.param;
  return fmt::format("{}_by_{}", player.game, devices[static_cast<std::size_t>(device)]);
}

INSTANTIATE_TEST_SUITE_P(Games, PlayThrough,
                         testing::Combine(testing::ValuesIn(players),
                                          testing::Values(Device::mouse, Device::keyboard, Device::gamepad)),
                         name_of);

}  // namespace
