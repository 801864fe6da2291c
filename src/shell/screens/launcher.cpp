#include "shell/attract.h"
#include "shell/house_style.h"
#include "shell/screens/screens.h"

namespace shell {
namespace {

constexpr float widest_picture = 2.2f;    // For its height.
constexpr float tallest_picture = 0.95f;  // For its width.
constexpr float caption_height = 46;
constexpr float card_gap = 16;
constexpr float widest_card = 470;

// The cards, in as many columns as makes them largest.
std::vector<Rect> arrange_cards(const Rect& room, std::size_t count) {
  const auto cards = static_cast<int>(count);
  int columns = 1;
  Vec2 card(0);
  float best_size = 0;
  for (int trial = 1; trial <= cards; ++trial) {
    const Vec2 cell = (room.size() + card_gap) / Vec2(trial, (cards + trial - 1) / trial) - card_gap;
    const float width = std::min({cell.x, (cell.y - caption_height) * widest_picture, widest_card});
    const float height = std::min(cell.y - caption_height, width * tallest_picture);
    // A game's picture is about four by three, and what counts is how large that comes out.
    const float size = std::min(width, height * 4 / 3);
    if (size <= best_size) continue;
    best_size = size;
    columns = trial;
    card = {width, height + caption_height};
  }
  const int rows = (cards + columns - 1) / columns;
  std::vector<Rect> rects;
  for (int i = 0; i < cards; ++i) {
    const int row = i / columns;
    const Vec2 from_middle =
        Vec2(i % columns, row) - Vec2(std::min(columns, cards - row * columns) - 1, rows - 1) / 2.0f;
    rects.push_back(Rect::around(room.centre() + from_middle * (card + card_gap), card));
  }
  return rects;
}

Rect picture_of(const Rect& card) {
  return Rect{card.x, card.y, card.width, card.height - caption_height + 5}.inset(5);
}

std::string standing_of(const GameSaves& saves, const play::Mode& mode) {
  const std::vector<Result>& table = saves.scores().table(mode.id);
  const play::Goal goal = saves.goal(mode);
  std::string words = table.empty() ? "" : "best " + grouped(table.front().score);
  if (goal.score > 0 && !goal.players_own) words += (words.empty() ? "to beat " : ", to beat ") + grouped(goal.score);
  return words;
}

class Launcher final : public Screen {
 public:
  explicit Launcher(Arcade& arcade) : Screen(arcade, nullptr) {
    for (const play::Game* game : arcade.library.games()) cards_.push_back({game});
  }

  std::string_view name() const override { return "launcher"; }
  bool has_scenery() const override { return true; }
  void back() override {}

  // The pictures then arrive again one by one, so that coming back does not wait for them all.
  void set_scenery_in_view(bool in_view) override {
    if (in_view) return;
    for (Card& card : cards_) card.attract.reset();
  }

  void shown() override {
    if (std::exchange(shown_before_, true)) arcade().library.refresh();
  }

  void lay_out(Page& page) override {
    const bool low = page.size.y < 430;
    const float header = low ? 48 : 92;
    const float footer = low ? 52 : 68;
    logo_ = {0, low ? 4.0f : 14.0f, page.size.x, header - (low ? 8.0f : 22.0f)};
    const std::vector<Rect> rects =
        arrange_cards({14, header, page.size.x - 28, page.size.y - header - footer}, cards_.size());
    for (std::size_t i = 0; i < cards_.size(); ++i) lay_out_card(page, cards_[i], rects[i]);

    std::vector links{link("settings", [this] { arcade().open(settings_screen(arcade(), nullptr)); }),
                      link("replays", [this] { arcade().open(recent_runs_screen(arcade())); })};
    if (arcade().platform.traits().can_quit) links.push_back(link("quit", [this] { arcade().platform.quit(); }));
    const auto count = static_cast<float>(links.size());
    const float width = std::min(150.0f, (page.size.x - 24) / count);
    Rect cell{(page.size.x - width * count) / 2, page.size.y - footer / 2 - 22, width, 44};
    for (Widget& widget : links) {
      page.add(placed(std::move(widget), cell));
      cell.x += width;
    }
  }

  bool advance(Time now) override {
    for (std::size_t i = 0; i < cards_.size(); ++i) {
      if (has_focus(cards_[i])) selected_ = i;
    }
    // The pictures arrive one a frame, the selected card's first.
    const auto blank = [](const Card& card) { return !card.attract; };
    const auto next =
        blank(cards_[selected_]) ? cards_.begin() + selected_ : std::find_if(cards_.begin(), cards_.end(), blank);
    if (next != cards_.end()) {
      if (arcade().has_drawn) next->attract.emplace(*next->game);
      return true;
    }
    if (arcade().reduced_motion() || !arcade().focused) return false;
    cards_[selected_].attract->advance(now);
    return true;
  }

  void draw_scenery(const Page& page, bool on_top, scene::DrawList& list) const override {
    // The sky follows the first frame, as the pictures do: that frame waits for every shader that it uses.
    if (arcade().has_drawn)
      draw_house_backdrop(page.pixels(), list);
    else
      list.begin({page.camera(), house_theme().background});
    if (!on_top) return;
    list.begin({page.camera()});
    for (const Card& card : cards_) draw_frame(card, *page.theme, list);
    draw_logo(*page.theme, list);
    for (const Card& card : cards_) {
      const Rect picture = picture_of(card.rect).scaled(page.scale);
      if (card.attract) card.attract->draw(arcade().frame_for(*card.game, picture, play::Showing::backdrop), list);
    }
  }

 private:
  struct Card {
    const play::Game* game;
    Rect rect{};
    std::size_t first_widget = 0;
    std::size_t end_widget = 0;
    std::optional<Attract> attract{};
  };

  bool has_focus(const Card& card) const { return menu.focus() >= card.first_widget && menu.focus() < card.end_widget; }

  void lay_out_card(Page& page, Card& card, const Rect& rect) {
    const play::Game& game = *card.game;
    GameSaves& saves = arcade().library.saves(game);
    const auto open_title = [this, &game] { arcade().open(title_screen(arcade(), game)); };
    card.rect = rect;
    card.first_widget = page.widgets.size();
    page.add({.kind = Widget::Kind::area, .rect = rect, .label = std::string(game.name), .press = open_title});

    const std::string best = standing_of(saves, game.modes.front());
    const Rect caption{rect.x + 12, rect.bottom() - caption_height + 4, rect.width - 24, 20};
    const bool wide = rect.width > 330;
    page.add(placed(text(std::string(game.name), 12, page.theme->heading, scene::Align::left), caption));
    if (wide || best.empty()) {
      page.add(
          placed(text(std::string(game.tagline), 7.5f, page.theme->text, scene::Align::left), caption.moved({0, 18})));
    }
    page.add(placed(text(best, wide ? 10 : 8, page.theme->accent, wide ? scene::Align::right : scene::Align::left),
                    caption.moved({0, wide ? 0 : 18})));

    // Always there, so that the focus stays put when a suspended run appears or goes.
    Widget& resume = page.add({.kind = Widget::Kind::area});
    if (saves.suspended().run()) {
      const Rect picture = picture_of(rect);
      const Vec2 size(std::min(picture.width - 8, 150.0f), std::max(page.finger, 38.0f));
      resume = placed(button("continue",
                             [this, &game, open_title] {
                               open_title();
                               continue_run(arcade(), game);
                             }),
                      Rect::around({picture.centre().x, picture.bottom() - size.y / 2 - 4}, size));
    }
    card.end_widget = page.widgets.size();
  }

  void draw_frame(const Card& card, const scene::Theme& theme, scene::DrawList& list) const {
    const bool lit = has_focus(card) && arcade().device != play::Device::touch;
    scene::Shape halo = scene::box(card.rect.moved({0, lit ? 0 : 4}), 10,
                                   lit ? scene::faded(theme.accent, 0.5f) : scene::faded(scene::black, 0.5f));
    halo.blur = 14;
    list.add(halo);
    list.add(scene::box(card.rect, 9, scene::rgb(0x17152b), lit ? theme.accent : scene::rgb(0x3b3560), lit ? 2 : 1));
  }

  void draw_logo(const scene::Theme& theme, scene::DrawList& list) const {
    const float size = std::min(logo_.height * 0.46f, logo_.width / 13);
    const float after = scene::text_width("after", theme.lettering, size);
    const float flash = scene::text_width("flash", theme.lettering, size);
    const core::Vec3 join(logo_.centre() + Vec2((after - flash) / 2, 0), 0);
    scene::Shape glow = scene::box(Rect::around(Vec2(join) + Vec2(flash / 2, 0), {flash, size}), size,
                                   scene::faded(theme.accent, 0.16f));
    glow.blur = size * 1.3f;
    list.add(glow, {.additive = true});
    list.add(scene::Label{"after", join, size, theme.heading, scene::Align::right});
    list.add(scene::Label{"flash", join, size, theme.accent, scene::Align::left});
  }

  std::vector<Card> cards_;
  std::size_t selected_ = 0;
  Rect logo_;
  bool shown_before_ = false;
};

}  // namespace

ScreenPointer launcher_screen(Arcade& arcade) { return std::make_unique<Launcher>(arcade); }

}  // namespace shell
