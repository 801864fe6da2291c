#pragma once

#include <functional>
#include <string>

#include "scene/draw_list.h"
#include "scene/theme.h"

namespace scene {

enum class Icon { none, play, pause, previous, next, erase, shift };

// One part of a menu, in the menu's own units. Menus are rebuilt from their data whenever it may have changed, so a
// widget holds no state.
struct Widget {
  enum class Kind {
    text,    // label
    button,  // label or icon; a filled bar
    link,    // label or icon; a quieter button
    toggle,  // label, amount 0 or 1
    choice,  // label, value between two arrows
    slider,  // label, amount
    seeker,  // amount, over the whole width
    entry,   // label and value, as in a list; amount, as a bar beneath
    field,   // label, and a value being typed
    area,    // draws nothing
  };

  Kind kind = Kind::text;
  Rect rect{};
  std::string label{};
  std::string value{};
  float amount = 0;
  Icon icon = Icon::none;
  bool selected = false;

  // Of text, and the size of a link too.
  float size = 10;
  Align align = Align::centre;
  std::optional<Colour> colour{};
  bool verbatim = false;  // Someone's name, or a file's: never in small capitals.

  std::function<void()> press{};
  std::function<void(int direction)> step{};
  std::function<void(float amount)> slide{};

  bool interactive() const { return press || step || slide; }
  // The part that holds a choice's arrows or a slider's track.
  Rect control() const;
};

std::optional<std::size_t> widget_at(const std::vector<Widget>& widgets, Vec2 point);
// The widget that an arrow key leads to from another.
std::optional<std::size_t> neighbour(const std::vector<Widget>& widgets, std::size_t from, Vec2 direction);

struct WidgetState {
  bool focused = false;
  bool held = false;
  bool focus_is_elsewhere = false;
};

// A widget's plate is drawn apart from its face, so that a whole menu takes few batches.
void draw_plate(const Widget& widget, WidgetState state, const Theme& theme, DrawList& list);
void draw_face(const Widget& widget, WidgetState state, const Theme& theme, DrawList& list);

void draw_icon(Icon icon, Vec2 centre, float radius, Colour colour, DrawList& list);

}  // namespace scene
