#pragma once

#include "play/cabinet.h"
#include "play/document.h"
#include "play/game.h"

namespace play {

// What a game supplies. `step` and `is_valid` are found beside its State. See docs/adding-a-game.md.
template <class G>
concept Playable = std::copyable<typename G::State> &&
    requires(const Options& options, core::Seed seed, typename G::State& state, const typename G::State& seen,
             const typename G::Input& input, std::vector<typename G::Event>& events, typename G::View& view,
             const typename G::View& drawn, typename G::Bot& bot, const Controls& controls, const Frame& frame,
             scene::Cues& cues, scene::DrawList& list) {
  { G::start(options, seed) } -> std::same_as<typename G::State>;
  { G::standing(seen) } -> std::same_as<Standing>;
  step(state, input, events);
  { is_valid(seen) } -> std::same_as<bool>;
  { view.read(controls, seen) } -> std::same_as<typename G::Input>;
  view.react(seen, events, cues);
  drawn.draw(seen, seen, frame, list);
  requires std::constructible_from<typename G::Bot, core::Seed>;
  { bot.think(seen) } -> std::same_as<typename G::Input>;
};

template <Playable G>
class Adapter final : public Cabinet {
  using State = typename G::State;

 public:
  Adapter(const Options& options, core::Seed seed) : state_(G::start(options, seed)), bot_(~seed) {}

  InputCode read(const Controls& controls) override { return encode(view_.read(controls, state_)); }
  InputCode think() override { return encode(bot_.think(state_)); }

  void simulate(const InputCode& input) override {
    previous_.reset();
    advance(input);
  }

  void play(const InputCode& input, scene::Cues& cues) override {
    previous_ = state_;
    advance(input);
    view_.react(state_, events_, cues);
  }

  void remember([[maybe_unused]] Profile& profile) const override {
    if constexpr (requires { G::remember(state_, events_.front(), profile); }) {
      for (const auto& event : events_) G::remember(state_, event, profile);
    }
  }

  Standing standing() const override { return G::standing(state_); }

  void draw(const Frame& frame, scene::DrawList& list) const override {
    view_.draw(previous_ ? *previous_ : state_, state_, frame, list);
  }

  Json save() const override { return to_json(state_); }

  void load(const Json& json) override {
    const auto state = from_json<State>(json);
    if (!is_valid(state)) throw core::Refusal("the game cannot be in that state");
    jump_to(state);
  }

  void keep() override { kept_.push_back(state_); }
  void recall(std::size_t kept) override { jump_to(kept_.at(kept)); }

 private:
  void advance(const InputCode& input) {
    events_.clear();
    step(state_, decode<typename G::Input>(input), events_);
  }

  void jump_to(const State& state) {
    state_ = state;
    previous_.reset();
    events_.clear();
    view_ = typename G::View();
  }

  State state_;
  std::optional<State> previous_;
  std::vector<typename G::Event> events_;
  std::vector<State> kept_;
  typename G::View view_;
  typename G::Bot bot_;
};

// The value for Game::open.
template <Playable G>
std::unique_ptr<Cabinet> open(const Options& options, core::Seed seed) {
  return std::make_unique<Adapter<G>>(options, seed);
}

}  // namespace play
