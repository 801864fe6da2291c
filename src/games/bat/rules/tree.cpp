#include "bat/rules/tree.h"

#include <algorithm>
#include <array>

namespace bat {
namespace {

// How a species grows. A trunk rises joint by joint and puts out boughs; a bough forks, and each fork is a bough.
struct Habit {
  int joints;
  double joint_length;
  double radius;
  double trunk_taper;  // The share of its radius that each joint keeps.
  double crookedness;
  int bare_joints;
  int boughs;  // At each joint above those.
  double bough_length;
  double bough_thickness;  // As a share of the trunk's.
  double rise;             // The slope at which a bough sets out.
  double crown_taper;      // How much shorter the highest boughs are.
  int forks;
  double spread;
  double lift;  // Bends each fork up, or down.
};

constexpr std::array<Habit, 6> habits{{
    {3, 1.9, 0.50, 0.86, 0.16, 1, 2, 3.0, 0.58, 0.75, 0.0, 4, 0.72, 0.16},      // oak
    {3, 2.3, 0.38, 0.86, 0.22, 2, 3, 3.1, 0.62, 1.30, 0.0, 4, 0.55, -0.50},     // willow
    {7, 2.2, 0.21, 0.84, 0.09, 2, 2, 2.2, 0.52, 1.00, 0.45, 2, 0.50, 0.14},     // birch
    {10, 1.9, 0.33, 0.82, 0.02, 2, 5, 2.6, 0.40, -0.15, 0.85, 1, 0.42, -0.08},  // fir
    {5, 2.0, 0.42, 0.76, 0.24, 1, 1, 2.4, 0.52, 0.35, 0.30, 2, 0.95, 0.20},     // snag
    {1, 0.5, 0.13, 0.90, 0.30, 0, 3, 1.2, 0.70, 1.10, 0.0, 3, 0.75, 0.12},      // thorn
}};

constexpr double twig_tip = 0.008;

class Grower {
 public:
  Grower(const Habit& habit, Point root, core::Random& random, std::vector<Limb>& limbs)
      : habit_(habit), root_(root), size_(random.real(0.78, 1.25)), random_(random), limbs_(limbs) {}

  void grow_trunk() {
    Point at = root_;
    Point direction = up;
    double radius = habit_.radius * size_;
    // The foot flares, and starts below the ground so that it meets any slope.
    add(at - 0.6 * up, radius * 1.4, at + 0.7 * up * size_, radius);
    at += 0.7 * up * size_;
    for (int joint = 1; joint <= habit_.joints; ++joint) {
      direction = unit(direction + aside(direction) * habit_.crookedness + 0.2 * up);
      const Point top = at + direction * (habit_.joint_length * size_ * random_.real(0.8, 1.2));
      add(at, radius, top, radius * habit_.trunk_taper);
      at = top;
      radius *= habit_.trunk_taper;
      const double length = habit_.bough_length * size_ * (1 - habit_.crown_taper * joint / habit_.joints);
      if (joint > habit_.bare_joints) put_out_boughs(at, length, radius * habit_.bough_thickness);
      if (joint == habit_.joints) grow_bough(at, direction, std::max(length * 0.8, 1.0), radius, habit_.forks);
    }
  }

 private:
  void put_out_boughs(Point at, double length, double radius) {
    double bearing = random_.real(0, 6.3);
    for (int i = 0; i < habit_.boughs; ++i) {
      bearing += random_.real(0.7, 1.3) * 6.3 / habit_.boughs;
      const Point direction = unit(facing(bearing) + up * (habit_.rise + random_.real(-0.2, 0.2)));
      grow_bough(at, direction, length, radius * random_.real(0.8, 1), habit_.forks);
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as a habit's forks.
  void grow_bough(Point from, Point direction, double length, double radius, int forks) {
    Point to = from + direction * (length * random_.real(0.75, 1.2));
    const Point out(to.x - root_.x, 0, to.z - root_.z);
    if (glm::length(out) > widest_crown) to -= out - unit(out) * widest_crown;
    const double end_radius = forks == 0 ? std::min(twig_tip, radius) : radius * 0.68;
    add(from, radius, to, end_radius);
    if (forks == 0) return;
    // One fork carries on, and a thinner one turns off to the other side.
    const Point side = aside(direction) * habit_.spread;
    const Point ahead = direction + up * habit_.lift;
    grow_bough(to, unit(ahead + side * 0.45), length * 0.8, end_radius, forks - 1);
    grow_bough(to, unit(ahead - side * 1.2), length * 0.68, end_radius * 0.8, forks - 1);
  }

  Point aside(Point direction) {
    const Point any{random_.real(-1, 1), random_.real(-1, 1), random_.real(-1, 1)};
    return unit(glm::cross(direction, any));
  }

  void add(Point from, double radius, Point to, double end_radius) {
    limbs_.push_back({from, static_cast<float>(radius), to, static_cast<float>(end_radius)});
  }

  const Habit& habit_;
  Point root_;
  double size_;
  core::Random& random_;
  std::vector<Limb>& limbs_;
};

}  // namespace

void grow_tree(Species species, Point root, core::Random& random, std::vector<Limb>& limbs) {
  std::vector<Limb> tree;
  tree.reserve(std::size_t{2} * most_limbs_in_a_tree);
  Grower(habits[static_cast<std::size_t>(species)], root, random, tree).grow_trunk();
  // Stable, so that every library keeps the same ones. A fork is thinner than its parent, so none is left floating.
  std::stable_sort(tree.begin(), tree.end(), [](const Limb& a, const Limb& b) { return a.radius > b.radius; });
  limbs.insert(limbs.end(), tree.begin(), tree.begin() + std::min<std::ptrdiff_t>(tree.size(), most_limbs_in_a_tree));
}

}  // namespace bat
