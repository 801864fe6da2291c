#include <fmt/core.h>

#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

using scene::Align;

constexpr float row_height = 32;

struct Cells {
  std::string rank;
  std::string stage{};
  std::string score{};
  std::string name{};
  std::string date{};
};

void write_cells(Page& page, const Rect& row, const Cells& cells, scene::Colour colour, bool is_header) {
  const Rect inside{row.x + 12, row.y, row.width - 24, row.height};
  const float size = is_header ? 8 : 9.5f;
  const auto write = [&](const std::string& words, float from, float to, Align align, float shrink = 1,
                         float drop = 0) {
    Widget widget = text(words, size * shrink, colour, align);
    widget.verbatim = !is_header;
    page.add(placed(std::move(widget),
                    {inside.x + inside.width * from, inside.y + drop, inside.width * (to - from), inside.height}));
  };
  const bool wide = row.width > 480;
  write(cells.rank, 0, 0.08f, Align::left);
  write(cells.stage, wide ? 0.07f : 0.09f, wide ? 0.18f : 0.25f, Align::centre);
  write(cells.score, wide ? 0.18f : 0.26f, wide ? 0.36f : 0.52f, Align::right);
  if (wide) {
    write(cells.name, 0.42f, 0.79f, Align::left);
    write(cells.date, 0.8f, 1, Align::right, is_header ? 1 : 0.85f);
  } else {
    write(cells.name, 0.58f, 1, Align::left, is_header ? 1 : 0.9f, is_header ? 0 : -5);
    // Written even when empty: the focus is kept by number, so both layouts need as many widgets.
    write(is_header ? "" : cells.date, 0.58f, 1, Align::left, 0.62f, 7);
  }
}

class Scores final : public Screen {
 public:
  Scores(Arcade& arcade, const play::Game& game, std::string_view mode, std::string highlighted)
      : Screen(arcade, &game), saves_(arcade.library.saves(game)), mode_(mode), highlighted_(std::move(highlighted)) {}

  std::string_view name() const override { return "scores"; }
  void shown() override { saves_.refresh(); }

  void lay_out(Page& page) override {
    Form form(page, "high scores", 600, 20);
    add_tabs(form);
    const std::vector<Result>& table = saves_.scores().table(mode_);
    const bool has_stages = !table.empty() && table.front().stage > 0;
    write_cells(page, form.row(std::vector<Widget>(), 22),
                {"", std::string(has_stages ? game()->stage_name : ""), "score", "name", "date"}, page.theme->accent,
                true);
    for (std::size_t i = 0; i < table_rows; ++i) add_row(page, form, i, i < table.size() ? &table[i] : nullptr);

    // With nothing to clear, the button stays in place and does nothing.
    Widget clear = link(
        "clear", table.empty() ? std::function<void()>() : [this] { ask_to_clear(); });
    form.focus_next();
    form.finish({back_button(), std::move(clear)});
  }

 private:
  void add_tabs(Form& form) {
    std::vector<Widget> tabs;
    for (const play::Mode& mode : game()->modes) {
      if (!mode.scored) continue;
      tabs.push_back(link(std::string(mode.name), [this, &mode] { mode_ = mode.id; }));
      tabs.back().selected = mode.id == mode_;
    }
    if (tabs.size() > 1) form.row(std::move(tabs), 36);
  }

  void add_row(Page& page, Form& form, std::size_t index, const Result* result) {
    Widget row{.kind = Widget::Kind::entry};
    Cells cells{std::to_string(index + 1)};
    if (result) {
      row.selected = result->id == highlighted_;
      row.press = [this, id = result->id] { watch_result(arcade(), *game(), id); };
      cells = {cells.rank, result->stage == 0 ? "" : std::to_string(result->stage), grouped(result->score),
               tidy_name(result->name), tidy_name(result->date)};
    }
    const Rect rect = form.row(std::move(row), row_height);
    write_cells(page, rect, cells, result ? page.theme->heading : scene::faded(page.theme->text, 0.45f), false);
  }

  void ask_to_clear() {
    const std::string detail =
        fmt::format("This erases the {} scores and their replays for good.", game()->find_mode(mode_)->name);
    arcade().open(
        confirm_screen(arcade(), game(), {"clear the table?", detail, "erase", [this] { saves_.clear_table(mode_); }}));
  }

  GameSaves& saves_;
  std::string mode_;
  std::string highlighted_;
};

}  // namespace

ScreenPointer scores_screen(Arcade& arcade, const play::Game& game, std::string_view mode, std::string highlighted) {
  return std::make_unique<Scores>(arcade, game, mode, std::move(highlighted));
}

}  // namespace shell
