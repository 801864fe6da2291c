#include "billiards/table.h"

#include <algorithm>
#include <numbers>

#include "billiards/contact.h"
#include "core/maths.h"

namespace billiards {
namespace {

constexpr std::array<Vec2, 4> corners{{{0, 0}, {table_width, 0}, {table_width, table_length}, {0, table_length}}};

struct PocketCut {
  double mouth;
  double setback;  // From the pocket's place on the rail line to the tip of each cushion.
  double facing_degrees;
  double shelf;
  double hole_radius;
};

constexpr PocketCut corner_cut{0.116, 0.116 / std::numbers::sqrt2, 142, 0.0286, 0.062};
constexpr PocketCut side_cut{0.1286, 0.1286 / 2, 104, 0.006, 0.06};

Face face_between(Vec2 from, Vec2 to) { return {from, (to - from) / glm::distance(from, to), glm::distance(from, to)}; }

Cushion cushion_between(const Face& rail, const PocketCut& first, const PocketCut& second) {
  // The end of the cushion that lies the way of `outwards`: where its nose stops, its jaw, and its facing.
  const auto end = [&rail](Vec2 pocket, Vec2 outwards, const PocketCut& cut) {
    const double turn = (180 - cut.facing_degrees) * std::numbers::pi / 180;
    const double rounding = jaw_radius * core::sin(turn / 2) / core::cos(turn / 2);
    const Vec2 tip = pocket - outwards * cut.setback;
    const Vec2 facing = outwards * core::cos(turn) - rail.inward() * core::sin(turn);
    return std::array{tip - outwards * rounding, tip - outwards * rounding - rail.inward() * jaw_radius,
                      tip + facing * rounding, tip + facing * facing_length};
  };
  const auto a = end(rail.from, -rail.along, first);
  const auto b = end(rail.to(), rail.along, second);
  return {{face_between(a[3], a[2]), {a[0], rail.along, glm::distance(a[0], b[0])}, face_between(b[2], b[3])},
          {a[1], b[1]}};
}

Table make_pool_table() {
  const std::array<Vec2, 6> places{corners[0], corners[1], {table_width, table_length / 2},
                                   corners[2], corners[3], {0, table_length / 2}};
  const auto cut_at = [](std::size_t place) { return place % 3 == 2 ? side_cut : corner_cut; };
  Table table;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Face rail = face_between(places[i], places[(i + 1) % 6]);
    const Face before = face_between(places[(i + 5) % 6], places[i]);
    const PocketCut cut = cut_at(i);
    const Cushion& cushion = table.cushions.emplace_back(cushion_between(rail, cut, cut_at(i + 1)));
    table.faces.insert(table.faces.end(), cushion.faces.begin(), cushion.faces.end());
    table.jaws.insert(table.jaws.end(), cushion.jaws.begin(), cushion.jaws.end());
    const Vec2 mouth = places[i] + (rail.along - before.along) * (cut.setback / 2);
    const Vec2 inward = rail.inward() + before.inward();
    table.pockets.push_back(
        {mouth, mouth - inward * ((cut.shelf + cut.hole_radius) / glm::length(inward)), cut.hole_radius});
  }
  return table;
}

}  // namespace

bool Table::holds(Vec2 position) const {
  const auto cuts_face = [position](const Face& face) {
    const double along = std::clamp(glm::dot(position - face.from, face.along), 0.0, face.length);
    return glm::distance(position, face.from + face.along * along) < radius - contact_slack;
  };
  const auto cuts_jaw = [position](Vec2 jaw) {
    return glm::distance(position, jaw) < radius + jaw_radius - contact_slack;
  };
  const auto over_hole = [position](const Pocket& pocket) {
    return glm::distance(position, pocket.centre) <= pocket.hole_radius;
  };
  const auto in_mouth = [position](const Pocket& pocket) { return glm::distance(position, pocket.mouth) < 0.05; };
  const bool within_rails = position.x > 0 && position.x < table_width && position.y > 0 && position.y < table_length;
  return (within_rails || std::any_of(pockets.begin(), pockets.end(), in_mouth)) &&
         std::none_of(faces.begin(), faces.end(), cuts_face) && std::none_of(jaws.begin(), jaws.end(), cuts_jaw) &&
         std::none_of(pockets.begin(), pockets.end(), over_hole);
}

const Table& pool_table() {
  static const Table table = make_pool_table();
  return table;
}

const Table& table_without_pockets() {
  static const Table table{{face_between(corners[0], corners[1]), face_between(corners[1], corners[2]),
                            face_between(corners[2], corners[3]), face_between(corners[3], corners[0])}};
  return table;
}

}  // namespace billiards
