#include <gtest/gtest.h>

#include <cmath>

#include "core/checksum.h"
#include "core/maths.h"
#include "core/table.h"
#include "core/text.h"
#include "support/samples.h"

namespace {

TEST(Random, GivesSplitMix64sPublishedOutput) {
  core::Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
  EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Random, CoversItsRangeEvenly) {
  core::Random random(1);
  std::array<int, 7> counts{};
  for (int i = 0; i < 70'000; ++i) ++counts.at(random.between(-3, 3) + 3);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Checksum, GivesFnv1asPublishedOutput) { EXPECT_EQ(core::checksum("foobar"), 0x85944171f73967e8U); }

TEST(Maths, AgreesWithTheLibraryToRounding) {
  core::Random random(2);
  for (int i = 0; i < 10'000; ++i) {
    const double x = random.real(-50, 50);
    ASSERT_NEAR(core::atan(x), std::atan(x), 1e-15);
    ASSERT_NEAR(core::sin(x), std::sin(x), 1e-15);
    ASSERT_NEAR(core::cos(x), std::cos(x), 1e-15);
  }
}

TEST(Text, MakesControlCharactersHarmless) {
  EXPECT_EQ(core::printable("a\x1b[2J\n\u009bZoë"), "a\\u001b[2J\\u000a\\u009bZoë");
  EXPECT_EQ(core::printable("\xe2\x80\xae"), "\\u202e");  // NOLINT(misc-misleading-bidirectional)
  EXPECT_EQ(core::printable("cut\xe2\x80"), "cut\ufffd");
  EXPECT_EQ(core::printable("\xff!"), "\ufffd!");
  EXPECT_EQ(core::printable("ééééé", 3), "ééé...");
}

std::vector<std::pair<double, bool>> read_table(std::string_view text) {
  constexpr std::array<std::string_view, 2> columns{"pointer_x", "click"};
  core::TableReader table(text, columns);
  std::vector<std::pair<double, bool>> rows;
  while (table.next_row()) rows.emplace_back(table.number(0, 1000), table.flag(1));
  return rows;
}

TEST(Table, ReadsFilesAsPeopleSaveThem) {
  const std::vector<std::pair<double, bool>> clean{{1.5, false}, {-20, true}};
  for (const char* text :
       {"pointer_x,click\n1.5,0\n-20,1", "\xef\xbb\xbfpointer_x,click\r\n1.5,0\r\n-20,1\r\n,\r\n\r\n",
        "pointer_x,click\r1.5,0\r-20,1\r", "Click;Pointer X\nFALSE;1,5\n\nTrue;-2e1\n",
        "My rally\n\nnote\tpointer_x\tclick\nx\t1.5\t0\n\t-20\t1.0\n",
        "\"note\",\"pointer_x\", click \n\"a,\nb\",\"1.5\", 0\n,-20,1,,\n"}) {
    EXPECT_EQ(read_table(text), clean) << text;
  }
}

TEST(Table, NamesThePlaceOfAnError) {
  const auto error = [](const char* text) { return support::refusal_of([text] { read_table(text); }); };
  EXPECT_EQ(error(""), R"(line 1: the header has no column "pointer_x")");
  EXPECT_EQ(error("title\npointer_x,clack\n"), R"(line 2: the header has no column "click")");
  EXPECT_EQ(error("pointer_x,click,click\n"), R"(line 1: two columns are called "click")");
  EXPECT_EQ(error("pointer_x,click\n1,0\nnan,0\n"), R"(line 3, column pointer_x: "nan" is not a number)");
  EXPECT_EQ(error("pointer_x,click\n1\n"), R"(line 2, column click: "" is not a number)");
  EXPECT_EQ(error("pointer_x,click\n1,2\n"), R"(line 2, column click: "2" should be 0 or 1)");
  EXPECT_EQ(error("pointer_x,click\n1e9,0\n"), R"(line 2, column pointer_x: "1e9" is beyond 1000)");
  EXPECT_EQ(error("pointer_x,click\n1,1,0\n"), "line 2: 3 cells under a header of 2");
  EXPECT_EQ(error("pointer_x,click\n\"1,0\n"), "line 2: a quote is never closed");
  EXPECT_NE(error("pointer_x;click\n1,000;0\n").find("thousands or decimals"), std::string::npos);
}

}  // namespace
