#include <gtest/gtest.h>

#include <numeric>

#include "curveball/rules/field.h"
#include "curveball/view/court.h"
#include "curveball/view/stage.h"
#include "desktop/window.h"
#include "support/samples.h"

namespace {

using core::Vec2;

// A glyph's place in the atlas changes how its filtering rounds.
bool is_near(int a, int b) { return std::abs(a - b) <= 2; }

class Render : public testing::Test {
 protected:
  void draw() {
    window.draw(list);
    picture = render::read_picture(size);
  }
  glm::ivec3 pixel(Vec2 at) const {
    const std::size_t first = 3 * (static_cast<std::size_t>(at.y) * size.x + static_cast<std::size_t>(at.x));
    return {picture.pixels.at(first), picture.pixels.at(first + 1), picture.pixels.at(first + 2)};
  }
  // The least and greatest corner of all that is lit.
  std::pair<Vec2, Vec2> lit_bounds() const {
    std::pair bounds{Vec2(size), Vec2(0)};
    for (int i = 0; i < size.x * size.y; ++i) {
      const Vec2 at(i % size.x, i / size.x);
      if (pixel(at).y > 64) bounds = {glm::min(bounds.first, at), glm::max(bounds.second, at + 1.0f)};
    }
    return bounds;
  }

  const glm::ivec2 size{1400, 1000};
  const scene::Rect area{0, 0, 1400, 1000};
  desktop::Window window{size};
  scene::DrawList list;
  render::Picture picture;
};

TEST_F(Render, TheBallFillsItsHitBoxAtEveryDepth) {
  for (const double z : {-2.0, 0.0, 30.0, 75.0}) {
    list.reset();
    list.begin({curveball::stage_camera(area), scene::black});
    curveball::draw_ball({290, 60, z}, false, list);
    draw();
    const curveball::Box box = curveball::ball_box({.x = 290, .y = 60, .z = z});
    constexpr float pixels_per_twip = 4.0f / 20;
    const auto [least, greatest] = lit_bounds();
    EXPECT_LT(glm::distance(least, Vec2(box.x - box.half_width, box.y - box.half_height) * pixels_per_twip), 1.2f) << z;
    EXPECT_LT(glm::distance(greatest, Vec2(box.x + box.half_width, box.y + box.half_height) * pixels_per_twip), 1.2f)
        << z;
  }
}

TEST_F(Render, TheTunnelHasTheOriginalsColoursWhereTheRulesPutIt) {
  const scene::Camera camera = curveball::stage_camera(area);
  list.begin({camera, scene::black});
  curveball::draw_tunnel(list);
  draw();
  EXPECT_EQ(pixel(camera.to_pixels({175, 25, 0})), glm::ivec3(0x00, 0xff, 0x66));
  EXPECT_EQ(pixel(camera.to_pixels({175, 226, 75.0 / 8})), glm::ivec3(0x00, 0xea, 0x5e));
  EXPECT_EQ(pixel(camera.to_pixels({326, 125, 75.0 / 4})), glm::ivec3(0x00, 0xd5, 0x55));
  EXPECT_EQ(pixel(area.centre()), glm::ivec3(0));
}

TEST_F(Render, MeshesAreLitAndHideWhatIsBehindThem) {
  auto square = std::make_shared<scene::Mesh>();
  square->add_polygon({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}, scene::white);
  list.begin({.camera = scene::Camera::perspective(area, {0, 0, 5}, {0, 0, 0}, {0, 1, 0}, {}),
              .background = scene::black,
              .depth_test = true,
              .light = {.towards = {0, 0.8f, 0.6f}, .ambient = 0}});
  list.add(square, {{}, scene::rgb(0xff0000)});
  list.add(square, {scene::Transform{.origin = {0, 0, -1}}.scaled(2), scene::rgb(0x0000ff)});
  draw();
  EXPECT_EQ(pixel(area.centre()), glm::ivec3(153, 0, 0));
  EXPECT_EQ(pixel(list.passes[0].camera.to_pixels({1.8f, 0, -1})), glm::ivec3(0, 0, 153));
}

TEST_F(Render, ALongBatchOrMeshIsDrawnToItsEndAndNoFurther) {
  const auto cell = [](int index) { return Vec2(index % 20, index / 20) * 20.0f; };
  for (const int count : {200, 31, 32, 33, 64, 65, 300}) {
    list.reset();
    list.begin({.camera = scene::Camera::flat(area, area), .background = scene::black, .light = {.ambient = 1}});
    auto squares = std::make_shared<scene::Mesh>();
    for (int i = 0; i < count; ++i) {
      const Vec2 at = cell(i);
      list.add(scene::box({at.x, at.y, 10, 10}, 0, scene::white));
      squares->add_polygon({{at, 0}, {at + Vec2(0, 10), 0}, {at + 10.0f, 0}, {at + Vec2(10, 0), 0}}, scene::white);
    }
    list.add(squares, {{.origin = {500, 0, 0}}});
    draw();
    for (int i = 0; i <= count; ++i) {
      for (const Vec2 within : {Vec2(2, 7), Vec2(7, 2), Vec2(502, 7), Vec2(507, 2)})
        ASSERT_EQ(pixel(cell(i) + within), glm::ivec3(i < count ? 255 : 0)) << i << " of " << count;
    }
  }
}

TEST_F(Render, TextHasItsStatedHeightEvenAfterTheAtlasHasFilled) {
  for (int height = 8; height < 900; height += height / 3) {
    list.reset();
    list.begin({scene::Camera::flat(area, area), scene::black});
    list.add(scene::Label{"abcdefghijklmnopqrstuvwxyz", {0, 0, 0}, static_cast<float>(height), scene::clear});
    list.add(scene::Label{"H", {700, 500, 0}, static_cast<float>(height)});
    draw();
    const auto [least, greatest] = lit_bounds();
    EXPECT_NEAR(greatest.y - least.y, height, 1 + height / 200.0);
  }
}

TEST_F(Render, PreparingChangesNothingInThePicture) {
  // The larger text overflows the atlas, which cannot grow until there is a context.
  for (const float height : {20.0f, 380.0f}) {
    list.reset();
    list.begin({scene::Camera::flat(area, area), scene::black});
    list.add(scene::Label{"ABCDEFGHIJKLMNOPQRSTUVWXYZ", {700, 500, 0}, height});
    render::Renderer().draw(list, size);
    const std::vector<std::uint8_t> unprepared = render::read_picture(size).pixels;

    render::Renderer renderer;
    renderer.prepare(list);
    renderer.draw(list, size);
    picture = render::read_picture(size);
    EXPECT_TRUE(picture.pixels == unprepared) << height;
    EXPECT_GE(lit_bounds().second.y - lit_bounds().first.y, height);
  }
}

TEST_F(Render, APictureOwesNothingToThoseBeforeIt) {
  std::vector<scene::DrawList> lists;
  for (const play::Game* game : app::games()) {
    for (const int ticks : {200, 230}) {
      const scene::Rect part = area.inset(ticks == 200 ? 0 : 150);
      lists.emplace_back().begin({scene::Camera::flat(area, area), scene::white});
      support::bot_run(*game, 1, ticks).cabinet().draw({.area = part}, lists.back());
    }
  }
  std::vector<std::vector<std::uint8_t>> in_turn;
  {
    render::Renderer renderer;
    for (const scene::DrawList& each : lists) {
      renderer.draw(each, size);
      renderer.draw(each, size);
      in_turn.push_back(render::read_picture(size).pixels);
    }
  }
  for (std::size_t i = 0; i < lists.size(); ++i) {
    render::Renderer().draw(lists[i], size);
    const std::vector<std::uint8_t> alone = render::read_picture(size).pixels;
    EXPECT_TRUE(std::equal(alone.begin(), alone.end(), in_turn[i].begin(), is_near)) << i;
  }
}

TEST_F(Render, AnUnchangedLabelOutlastsTheAtlas) {
  for (int height = 100; height < 400; height += 40) {
    list.reset();
    list.begin({scene::Camera::flat(area, area), scene::black});
    list.add(scene::Label{"abcdefghijklmnopqrstuvwxyz", {0, 0, 0}, static_cast<float>(height), scene::clear});
    list.add(scene::Label{"H", {700, 500, 0}, 40});
    const std::vector<std::uint8_t> before = picture.pixels;
    draw();
    EXPECT_TRUE(std::equal(before.begin(), before.end(), picture.pixels.begin(), is_near)) << height;
    EXPECT_NEAR(lit_bounds().second.y - lit_bounds().first.y, 40, 1);
  }
}

TEST(Font, HasTheAccentedLatinLetters) {
  for (const char32_t letter : std::u32string(U"ÀÉÎÕÜßàçéñøüÿĄĆČĐĘĞİıŁŃŐŘŚŠȘȚŰŻŽœ")) {
    EXPECT_TRUE(scene::wide_font().has(letter)) << static_cast<int>(letter);
  }
}

TEST_F(Render, DrawingAsideGivesTheSamePicture) {
  const auto picture_of = [this](const play::Game& game, render::Renderer& renderer) {
    list.reset();
    support::bot_run(game, 1, 200).cabinet().draw({.area = area}, list);
    renderer.draw(list, size);
    return render::read_picture(size).pixels;
  };
  const auto pictures = [&](render::Renderer::Depth depth) {
    render::Renderer renderer(depth);
    // With depth, without, and with it again.
    std::vector<std::uint8_t> all;
    for (const char* id : {"bat", "curveball", "example"}) {
      const std::vector<std::uint8_t> pixels = picture_of(*play::find_game(app::games(), id), renderer);
      all.insert(all.end(), pixels.begin(), pixels.end());
    }
    return all;
  };
  const std::vector<std::uint8_t> aside = pictures(render::Renderer::Depth::aside);
  const std::vector<std::uint8_t> direct = pictures(render::Renderer::Depth::in_window);
  // A window's rows run the other way, so a pixel exactly on an edge may fall on its other side.
  const auto differs = [](int a, int b) { return std::abs(a - b) > 4 ? 1U : 0U; };
  EXPECT_LT(std::inner_product(aside.begin(), aside.end(), direct.begin(), 0U, std::plus(), differs),
            aside.size() / 10'000);
}

TEST_F(Render, EveryGameDrawsSomething) {
  for (const play::Game* game : app::games()) {
    list.reset();
    support::bot_run(*game, 1, 200).cabinet().draw({.area = area}, list);
    draw();
    const std::set<std::uint8_t> shades(picture.pixels.begin(), picture.pixels.end());
    EXPECT_GT(shades.size(), 100U) << game->id;
  }
}

}  // namespace
