#pragma once

#include "towers/view/blueprint.h"

namespace towers {

// The field with the panel beside it, or on a tall screen above and below it. Buttons come out at least 44 CSS pixels
// each way on a phone of 360 x 640.
struct Layout {
  scene::Camera page;   // For the panel.
  scene::Camera field;  // The same, unless zoomed in.
  bool wide;
  Rect status;
  Rect tools;
  Rect message;
  std::array<Rect, 3> rows;

  // `zoom_on` is the point of the field to magnify about.
  Layout(const Rect& area, bool with_panel, std::optional<Vec2> zoom_on) : wide(area.width > area.height) {
    constexpr float left = -212;
    constexpr float width = 206;
    status = wide ? Rect{left, -2, width, 38} : Rect{0, -44, 310, 40};
    tools = wide ? Rect{left, 36, width, 104} : Rect{-1, 354, 352, 54};
    message = wide ? Rect{left + 4, 142, width - 8, 74} : Rect{2, 408, 346, 50};
    rows = wide ? std::array{Rect{left, 217, width, 45}, Rect{left, 262, width, 45}, Rect{left, 307, width, 45}}
                : std::array{Rect{-1, 458, 352, 45}, Rect{-1, 503, 190, 45}, Rect{189, 503, 162, 45}};
    const Rect whole = wide ? Rect{left - 4, -5, 595, 360} : Rect{-5, -48, 360, 600};
    field = page = scene::Camera::framing(area, with_panel ? whole : field_rect.inset(-10));
    if (!zoom_on) return;
    constexpr float magnification = 2.4f;
    const Vec2 shown = field_rect.size() / magnification;
    const Vec2 centre = glm::clamp(*zoom_on, shown / 2.0f, field_rect.size() - shown / 2.0f);
    field = scene::Camera::flat(page.pixels_of(field_rect), Rect::around(centre, shown));
  }

  bool over_field(Vec2 pixel) const { return field_rect.contains(page.pick(pixel)); }
};

}  // namespace towers
