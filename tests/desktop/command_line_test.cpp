#include <gtest/gtest.h>

#include "desktop/folder_storage.h"
#include "support/instance.h"
#include "support/process.h"

namespace {

class CommandLine : public testing::Test {
 protected:
  support::Finished run(const std::string& arguments, const std::string& environment = "") const {
    return support::run(
        folder.path, "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_DATA_HOME=\"$PWD/data\" " + environment +
                         " " PROGRAM " " + arguments);
  }
  void write(const std::string& name, std::string_view bytes) const { desktop::write_file(folder.path / name, bytes); }

  void expect_error(const std::string& arguments, int status, const std::string& words,
                    const std::string& environment = "") const {
    const support::Finished result = run(arguments, environment);
    EXPECT_EQ(result.status, status) << arguments;
    EXPECT_EQ(result.out, "") << arguments;
    EXPECT_EQ(std::count(result.err.begin(), result.err.end(), '\n'), 1) << result.err;
    EXPECT_NE(result.err.find(words), std::string::npos) << result.err;
  }

  support::TemporaryFolder folder;
};

TEST_F(CommandLine, AnswersHelpAndVersion) {
  EXPECT_NE(run("--help").out.find("verify"), std::string::npos);
  EXPECT_NE(run("demo --help").out.find("--screenshot"), std::string::npos);
  EXPECT_TRUE(run("--version").out.starts_with("afterflash 0."));
}

TEST_F(CommandLine, WrongUsageGetsOneLineAndStatusTwo) {
  expect_error("--bogus", 2, "--bogus");
  expect_error("pong", 2, R"("pong" is not a game)");
  expect_error("demo", 2, "GAME");
  expect_error("demo curveball --seed -1", 2, "--seed");
  expect_error("demo curveball --seconds nan", 2, "--seconds");
  expect_error("demo curveball --size 0x5", 2, "--size");
  expect_error("--seed 3 demo curveball", 2, "--seed");
  expect_error("lab curveball a.csv --level 0", 2, "--level");
  expect_error("lab curveball a.csv --lvl 2", 2, "--lvl");
}

TEST_F(CommandLine, SaysInOneLineThatThereIsNoDisplayOrNoGl) {
  expect_error("", 1, "no display");
  expect_error("curveball", 1, "OpenGL 3.3 is not available", "SDL_VIDEODRIVER=dummy");
}

TEST_F(CommandLine, DemoAndVerifyPrintTheSameLineAndStoreNothing) {
  const support::Finished demo =
      run("demo curveball --seed 7 --seconds 10 --record run.afreplay --screenshot last.png --size 320x200");
  EXPECT_TRUE(demo.out.starts_with(R"({"game":"curveball","seed":7,"ticks":300,"score":)")) << demo.err;
  EXPECT_EQ(run("verify run.afreplay").out, demo.out);
  EXPECT_EQ(run("demo curveball --seed 7 --seconds 10").out, demo.out);
  EXPECT_EQ(desktop::read_file(folder.path / "last.png", SIZE_MAX).substr(12, 12),
            std::string("IHDR\0\0\x01\x40\0\0\0\xc8", 12));
  EXPECT_FALSE(std::filesystem::exists(folder.path / "data"));
}

TEST_F(CommandLine, ABadReplayGetsOneLineAndStatusOne) {
  write("cut.afreplay", support::stored_replay(support::game("curveball")).substr(0, 999));
  expect_error("verify cut.afreplay", 1, "cut.afreplay: it is cut short");
  expect_error("replay cut.afreplay", 1, "cut.afreplay: it is cut short");
  expect_error("verify missing", 1, "missing: no such file");
  expect_error("verify /dev/zero", 1, "it is over 32 MiB");
}

TEST_F(CommandLine, LabReadsASpreadsheetsFileAsTheCleanOne) {
  const std::string clean = support::source_file("tests/data/curveball/level_05.csv");
  std::string saved = "\xef\xbb\xbf";
  for (const char byte : clean) saved += byte == '\n' ? "\r\n" : std::string(1, byte);
  write("clean.csv", clean);
  write("saved.csv", saved + ",,,\r\n\r\n");
  EXPECT_EQ(run("lab curveball clean.csv --level 5").out, clean);
  EXPECT_EQ(run("lab curveball saved.csv --level 5").out, clean);
  EXPECT_NE(run("lab curveball clean.csv --level 5 --paddle-first").out, clean);

  write("bad.csv", "pointer_x,pointer_y,click\n1,2,0\n1,two,0\n");
  expect_error("lab curveball bad.csv", 1, R"(bad.csv: line 3, column pointer_y: "two" is not a number)");
}

TEST_F(CommandLine, ScoresArePrintedHarmlesslyAndSurviveExportAndImport) {
  {
    support::Instance<desktop::FolderStorage, const std::filesystem::path&, &desktop::FolderStorage::finish> instance(
        folder.path / "data/afterflash");
    instance.saves.rename(support::finish_run(instance.saves, 1, 1234).id, "Zoë\x1b[2J李");
    instance.settle();
  }
  const std::string table = run("scores curveball").out;
  EXPECT_EQ(table,
            "curveball: classic\n   1      1234  level 1   2027-01-15  Zoë\\u001b[2J李\ncurveball: beyond\n  no scores "
            "yet\n");
  EXPECT_EQ(run("export all.afbackup").status, 0);
  std::filesystem::remove_all(folder.path / "data");
  expect_error("export all.afbackup", 1, "exists already");
  EXPECT_EQ(run("import all.afbackup").status, 0);
  EXPECT_TRUE(run("scores").out.starts_with(table));
}

}  // namespace
