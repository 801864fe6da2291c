#include "support/rig.h"

#include <fmt/core.h>

namespace support {
namespace {

using shell::Command;
using Pointer = shell::PointerEvent;

std::optional<std::size_t> find_index(const shell::Page& page, std::string_view label) {
  for (std::size_t i = 0; i < page.widgets.size(); ++i) {
    if (page.widgets[i].interactive() && page.widgets[i].label == label) return i;
  }
  return std::nullopt;
}

std::size_t index_of(const shell::Shell& shell, std::string_view label) {
  if (const auto index = find_index(shell.page(), label)) return *index;
  throw std::runtime_error(fmt::format(R"(there is nothing called "{}" to press)", label));
}

FakePlatform& with_display(FakePlatform& platform, const shell::Display& display) {
  platform.its_display = display;
  return platform;
}

}  // namespace

std::string FakePlatform::key_name(shell::Key key) const {
  if (azerty && (key == shell::keys::w || key == shell::keys::a)) return key == shell::keys::w ? "Z" : "Q";
  if (key >= shell::keys::a && key < shell::keys::a + 26) return {static_cast<char>('A' + key - shell::keys::a)};
  return fmt::format("key {}", key);
}

bool shows(const scene::DrawList& picture, std::string_view words) {
  std::string all;
  for (const scene::Label& label : picture.labels) all += label.text + ' ';
  return all.find(words) != std::string::npos;
}

std::optional<scene::Rect> find_widget(shell::Shell& shell, std::string_view label) {
  const std::optional<std::size_t> index = find_index(shell.page(), label);
  if (!index) return std::nullopt;
  return shell.arcade().top().menu.rect_of(shell.page(), *index).scaled(shell.page().scale);
}

// A breadth-first search over copies of the menu.
std::vector<Command> route_to(shell::Shell& shell, std::string_view label) {
  const std::size_t widget = index_of(shell, label);
  const shell::Page& page = shell.page();
  std::deque<std::pair<shell::Menu, std::vector<Command>>> frontier{{shell.arcade().top().menu, {}}};
  std::set<std::size_t> seen;
  for (; !frontier.empty(); frontier.pop_front()) {
    auto [menu, route] = frontier.front();
    const std::size_t focus = menu.focus().value();
    if (focus == widget) {
      route.push_back(Command::accept);
      return route;
    }
    if (!seen.insert(focus).second) continue;
    for (const Command command : {Command::up, Command::down, Command::left, Command::right}) {
      if (page.widgets[focus].step && command >= Command::left) continue;
      frontier.emplace_back(menu, route);
      frontier.back().first.handle(page, command);
      frontier.back().second.push_back(command);
    }
  }
  throw std::runtime_error(fmt::format(R"(the arrows do not reach "{}")", page.widgets[widget].label));
}

shell::Event monkey_event(core::Random& random, core::Vec2 pixels) {
  using core::Vec2;
  namespace keys = shell::keys;
  constexpr std::array some_keys{keys::up,     keys::down, keys::left,  keys::right,     keys::enter,
                                 keys::escape, keys::tab,  keys::space, keys::backspace, keys::f3};
  const Vec2 at = pixels * Vec2{random.real(0, 1), random.real(0, 1)};
  switch (random.below(13)) {
    case 0: return shell::PadButtonEvent{static_cast<shell::PadButton>(random.below(9)), random.chance(0.5)};
    case 1: return shell::PadStickEvent{at / pixels * 2.0f - 1.0f};
    case 2: return random.chance(0.5) ? shell::Event(shell::TextEvent{"é\xff"}) : shell::WheelEvent{1};
    case 3:
      return random.chance(0.9)
                 ? shell::Event(shell::FocusEvent{random.chance(0.8)})
                 : shell::PlaceEvent{std::string(
                       random.chance(0.5) ? ""
                                          : app::games()[random.below(static_cast<int>(app::games().size()))]->id)};
    case 4:
    case 5:
    case 6: return shell::PointerEvent{static_cast<shell::PointerEvent::Kind>(random.below(3)), at, random.chance(0.3)};
    case 7: return shell::SidePressEvent{at};
    default: return shell::KeyEvent{some_keys[random.below(some_keys.size())], random.chance(0.6)};
  }
}

Rig::Rig(Disk& disk, shell::Launch launch, const shell::Display& display)
    : platform(disk), shell(with_display(platform, display), app::games(), std::move(launch)) {
  wait(100ms);
}

int Rig::wait(shell::Time time) {
  const shell::Time until = now + time;
  const auto rate = static_cast<int>(platform.its_display.refresh_rate);
  frames_ = std::max(frames_, now * rate / 1s);
  int drawn = 0;
  for (shell::Time next; (next = shell::Time(1s) * (frames_ + 1) / rate) <= until; ++frames_) {
    platform.memory.pump();
    drawn += shell.frame(next) ? 1 : 0;
  }
  platform.memory.pump();
  now = until;
  return drawn;
}

void Rig::wait_for(std::string_view screen_name, shell::Time at_most) {
  for (const shell::Time until = now + at_most; screen() != screen_name; wait(100ms)) {
    if (now > until) throw std::runtime_error(fmt::format("still on {}, waiting for {}", screen(), screen_name));
  }
}

void Rig::key(shell::Key key) {
  send(shell::KeyEvent{key, true});
  send(shell::KeyEvent{key, false});
  wait(50ms);
}

void Rig::pad(shell::PadButton button) {
  send(shell::PadButtonEvent{button, true});
  send(shell::PadButtonEvent{button, false});
  wait(50ms);
}

void Rig::point(core::Vec2 at, bool finger) {
  if (!finger) send(Pointer{Pointer::Kind::move, at});
  send(Pointer{Pointer::Kind::down, at, finger});
  send(Pointer{Pointer::Kind::up, at, finger});
  wait(50ms);
}

void Rig::press(std::string_view label, play::Device device) {
  if (device == play::Device::mouse || device == play::Device::touch) {
    scroll_to(index_of(shell, label), device == play::Device::touch);
    return point(find_widget(shell, label)->centre(), device == play::Device::touch);
  }
  constexpr std::array arrows{shell::keys::up, shell::keys::down, shell::keys::left, shell::keys::right,
                              shell::keys::enter};
  constexpr std::array buttons{shell::PadButton::up, shell::PadButton::down, shell::PadButton::left,
                               shell::PadButton::right, shell::PadButton::a};
  for (const Command command : route_to(shell, label)) {
    const auto index = static_cast<std::size_t>(command);
    device == play::Device::keyboard ? key(arrows[index]) : pad(buttons[index]);
  }
}

play::Replay Rig::run_so_far() {
  if (screen() == "playing") send(shell::KeyEvent{shell::keys::escape});
  return *shell.arcade().library.saves(*shell.arcade().top().game()).suspended().run().value().replay;
}

void Rig::scroll_to(std::size_t widget, bool finger) {
  const shell::Page& page = shell.page();
  for (int tries = 0; page.scrolls(widget); ++tries) {
    const core::Vec2 at = shell.arcade().top().menu.rect_of(page, widget).centre();
    if (page.window.contains(at)) return;
    if (tries == 50) throw std::runtime_error("scrolling does not bring the widget into view");
    const float down = at.y > page.window.y ? 1 : -1;
    const core::Vec2 grip = page.window.centre() * page.scale;
    if (!finger) send(shell::WheelEvent{down});
    for (const Pointer::Kind kind : {Pointer::Kind::down, Pointer::Kind::move, Pointer::Kind::up}) {
      if (finger)
        send(Pointer{kind, grip - core::Vec2(0, kind == Pointer::Kind::down ? 0 : down * 50 * page.scale), true});
    }
  }
}

}  // namespace support
