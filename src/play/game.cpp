#include "play/game.h"

namespace play {
namespace {

template <class Item>
const Item* with_id(const std::vector<Item>& items, std::string_view id) {
  const auto found = std::find_if(items.begin(), items.end(), [id](const Item& item) { return item.id == id; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

bool Choice::offers(int value, const Profile& profile) const {
  return value == initial || unlocked == nullptr || unlocked(value, profile);
}

int Choice::value_in(const Named<int>& chosen) const {
  const auto found = chosen.find(id);
  return found != chosen.end() && found->second >= 0 && found->second < count() ? found->second : initial;
}

const Mode* Game::find_mode(std::string_view mode_id) const { return with_id(modes, mode_id); }
const Choice* Game::find_choice(std::string_view choice_id) const { return with_id(choices, choice_id); }

Options Game::options(const Mode& mode, const Named<int>& chosen, const Profile& profile) const {
  Options result{std::string(mode.id)};
  if (mode.uses_profile) result.profile = profile;
  for (const Choice& choice : choices) {
    if (!choice.shapes_runs_of(mode.id)) continue;
    const int value = choice.value_in(chosen);
    result.choices[std::string(choice.id)] = choice.offers(value, profile) ? value : choice.initial;
  }
  return result;
}

const Game* find_game(Games games, std::string_view id) {
  const auto found = std::find_if(games.begin(), games.end(), [id](const Game* game) { return game->id == id; });
  return found == games.end() ? nullptr : *found;
}

}  // namespace play
