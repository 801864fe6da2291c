#pragma once

#include <algorithm>
#include <vector>

namespace play {

// What a view shows for a moment, such as sparks and floating numbers. Each is fixed when it begins, and drawn from its
// age in ticks.
template <class Effect>
class Lingering {
 public:
  struct Item : Effect {
    int life = 0;
    int age = 0;

    float age_at(float blend) const { return static_cast<float>(age) + blend; }
    // From 0 to 1.
    float progress(float blend) const { return std::min(age_at(blend) / static_cast<float>(life), 1.0f); }
  };

  void add(Effect effect, int life) { items_.push_back({std::move(effect), life}); }

  // Call once a tick, before adding.
  void grow_older() {
    for (Item& item : items_) ++item.age;
    std::erase_if(items_, [](const Item& item) { return item.age >= item.life; });
  }

  std::size_t size() const { return items_.size(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::vector<Item> items_;
};

}  // namespace play
