#include "pool/view/layout.h"

namespace pool {

Layout::Layout(const Rect& area, bool with_controls) : wide(area.width > area.height) {
  const Rect whole = wide ? Rect{0, 0, 640, 360} : Rect{0, 0, 360, 640};
  page = scene::Camera::framing(area, whole);
  status = wide ? Rect{50, 1, 540, 26} : Rect{4, 2, 308, 44};
  message = wide ? Rect{50, 26, 540, 16} : Rect{6, 48, 348, 44};
  table = wide ? Rect{56, 42, 528, 274} : Rect{48, 94, 264, 500};
  if (!with_controls) table = page.visible().inset(8);
  const float top = wide ? 50 : 150;
  const float side = wide ? 54 : 47;
  power = {0, top, side, wide ? 262.0f : 380};
  tip = {whole.width - side, top, side, 60};
  elevation = {tip.x, tip.bottom(), side, (power.height - tip.height) * 0.42f};
  fine_aim = {tip.x, elevation.bottom(), side, power.bottom() - elevation.bottom()};
  buttons = wide ? Rect{50, 315, 540, 45} : Rect{0, 595, 360, 45};
}

scene::Camera Layout::table_camera(bool behind_cue, Vec2 pivot, double aim) const {
  using scene::Vec3;
  if (behind_cue) {
    const Vec3 ahead(billiards::direction_of(aim), 0);
    return scene::Camera::perspective(page.viewport, lifted(pivot) - ahead * 0.72f + Vec3(0, 0, 0.42f),
                                      lifted(pivot) + ahead * 0.3f, {0, 0, 1}, {wide ? 0.85f : 1.35f, 0.03f, 20});
  }
  // From high up with a long lens, so that there is next to no parallax. The view is moved, not cropped, to centre on
  // its place, so that the cue can reach past the table.
  constexpr float height = 14;
  const scene::Vec2 outer = scene::Vec2(billiards::table_width, billiards::table_length) + 2 * rail_width + 0.02f;
  const Rect place = page.pixels_of(table.letterbox(wide ? scene::Vec2(outer.y, outer.x) : outer));
  const float metres_per_pixel = (wide ? outer.x : outer.y) / place.height;
  const Vec3 up = wide ? Vec3(-1, 0, 0) : Vec3(0, 1, 0);
  const scene::Vec2 off = (page.viewport.centre() - place.centre()) * metres_per_pixel;
  const Vec3 centre =
      Vec3(billiards::table_width / 2, billiards::table_length / 2, 0) + Vec3(up.y, -up.x, 0) * off.x - up * off.y;
  const float field_of_view = 2 * std::atan(page.viewport.height * metres_per_pixel / 2 / height);
  return scene::Camera::perspective(page.viewport, centre + Vec3(0, 0, height), centre, up,
                                    {field_of_view, height - 3, height + 1});
}

}  // namespace pool
