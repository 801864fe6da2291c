#include <gtest/gtest.h>

#include <filesystem>

#include "shell/saves/backup.h"
#include "support/instance.h"
#include "support/memory_storage.h"

namespace {

using Instance = support::Instance<support::MemoryStorage, support::Disk&, &support::MemoryStorage::pump>;
using Scores = std::vector<std::int64_t>;
using support::finish_run;
using support::suspend_run;

class Saves : public testing::Test {
 protected:
  void finish(int number, std::int64_t score, std::int64_t ticks = 100) {
    finish_run(first.saves, number, score, ticks);
    first.settle();
  }
  std::string backup() {
    std::string text;
    shell::export_backup(first.library, [&text](std::string exported) { text = std::move(exported); });
    first.settle();
    return text;
  }

  support::Disk disk;
  Instance first{disk};
};

TEST_F(Saves, ATableKeepsTheBestTenAndOnlyTheirReplaysAndTheLastFew) {
  for (int i = 1; i <= 30; ++i) finish(i, i <= 15 ? i * 10 : 1);
  const Instance later(disk);
  EXPECT_EQ(later.scores(), (Scores{150, 140, 130, 120, 110, 100, 90, 80, 70, 60}));
  EXPECT_EQ(disk.names_with("/replays/").size(), shell::table_rows + shell::recent_runs_kept);
  for (const std::string& id : later.saves.scores().ids()) EXPECT_TRUE(later.saves.has_replay(id));
}

TEST_F(Saves, TwoInstancesLoseNoScoreSettingOrProgress) {
  Instance second(disk);
  finish_run(first.saves, 1, 10);
  finish_run(second.saves, 2, 20);
  first.library.settings().change([](shell::Settings& settings) { settings.mute = true; });
  second.library.settings().change([](shell::Settings& settings) { settings.music_volume = 5; });
  first.saves.raise({{{"level", 7}}});
  second.saves.raise({{{"level", 4}, {"beyond_level", 10}}});
  first.settle();
  second.settle();

  Instance later(disk);
  EXPECT_EQ(later.scores(), (Scores{20, 10}));
  EXPECT_EQ(disk.names_with("/replays/").size(), 2U);
  EXPECT_TRUE(later.library.settings()->mute);
  EXPECT_EQ(later.library.settings()->music_volume, 5);
  EXPECT_EQ(later.saves.profile(), (play::Profile{{{"level", 7}, {"beyond_level", 10}}}));
}

TEST_F(Saves, ASuspendedRunBelongsToItsInstanceUntilThatIsGone) {
  {
    Instance second(disk);
    suspend_run(second.saves, 2, 200);
    second.settle();
    first.refresh();
    EXPECT_FALSE(first.saves.suspended().run());
    suspend_run(first.saves, 1, 100);
    finish(1, 10);
  }
  first.refresh();
  EXPECT_EQ(first.saves.suspended().run().value().replay->ticks, 200);
}

TEST_F(Saves, ARunWhoseScoreWasStoredJustBeforeAKillDoesNotComeBack) {
  {
    Instance victim(disk);
    suspend_run(victim.saves, 1, 100);
    victim.settle();
    const auto with_suspended_run = disk.files;
    finish_run(victim.saves, 1, 10);
    victim.settle();
    disk.files.insert(with_suspended_run.begin(), with_suspended_run.end());
  }
  EXPECT_FALSE(Instance(disk).saves.suspended().run());
  EXPECT_TRUE(disk.names_with("suspended").empty());
}

TEST_F(Saves, ShortOfSpaceTheLastFewRunsGoFirstAndScoresNever) {
  finish(1, 50, 2000);
  for (int i = 2; i <= 4; ++i) finish(i, 0, 2000);
  disk.capacity = disk.used();
  finish(5, 60, 2000);
  EXPECT_EQ(disk.names_with("/replays/").size(), 2U);
  EXPECT_TRUE(first.notices.empty());

  disk.capacity = disk.used() + 3000;
  finish(6, 70, 2000);
  EXPECT_EQ(Instance(disk).scores(), (Scores{70, 60, 50}));
  EXPECT_EQ(disk.names_with("/replays/").size(), 2U);
  EXPECT_TRUE(first.was_told("without their replays"));
}

TEST_F(Saves, ARefusedWriteKeepsTheOldDataSaysSoOnceAndIsTriedAgain) {
  finish(1, 10);
  const auto before = disk.files;
  disk.read_only = true;
  finish(2, 20);
  finish(3, 30);
  EXPECT_EQ(disk.files, before);
  EXPECT_EQ(first.notices.size(), 1U);
  EXPECT_TRUE(first.was_told("read-only"));
  EXPECT_EQ(first.scores(), (Scores{30, 20, 10})) << "play goes on from memory";

  disk.read_only = false;
  first.refresh();
  EXPECT_EQ(Instance(disk).scores(), (Scores{30, 20, 10}));
  EXPECT_EQ(disk.names_with("/replays/").size(), 3U);
}

TEST_F(Saves, ADamagedFileIsSetAsideWithItsReplaysAndTheRestLoads) {
  finish(1, 10);
  first.saves.raise({{{"level", 4}}});
  first.settle();
  for (const std::string damage : {"{\"format\":", "again"}) {
    disk.files["curveball/scores.json"] = damage;
    disk.files["curveball/suspended-1-0.afreplay"] = damage;
    Instance later(disk);
    EXPECT_TRUE(later.was_told("set aside as curveball/scores.json.damaged-"));
    EXPECT_EQ(later.saves.profile().mark("level"), 4);
    finish_run(later.saves, 2, 20);
    later.settle();
  }
  EXPECT_EQ(disk.files.at("curveball/scores.json.damaged-1"), "{\"format\":");
  EXPECT_EQ(disk.files.at("curveball/scores.json.damaged-2"), "again");
  EXPECT_EQ(disk.names_with("afreplay.damaged").size(), 2U);
  EXPECT_EQ(disk.names_with("/replays/").size(), 2U);
}

TEST_F(Saves, FilesFromANewerReleaseAreLeftUntouched) {
  disk.files = {{"settings.json", R"({"format":"afterflash-settings","version":99})"},
                {"curveball/scores.json", R"({"format":"afterflash-scores","version":99})"},
                {"curveball/suspended-1-0.afreplay", R"({"format":"afterflash-replay","version":99})"},
                {"curveball/replays/1-1.afreplay", "whatever it holds"}};
  const auto before = disk.files;
  first.refresh();
  first.library.settings().change([](shell::Settings& settings) { settings.mute = true; });
  finish(2, 20);
  EXPECT_EQ(disk.files, before);
  EXPECT_TRUE(first.was_told("newer release"));
  EXPECT_EQ(first.scores(), Scores{20});
}

TEST_F(Saves, HandEditedSettingsKeepWhatTheySayAndDefaultTheRest) {
  disk.files["settings.json"] =
      "\xef\xbb\xbf{\"format\": \"afterflash-settings\", \"version\": 1,\r\n"
      R"("data": {"music_volume": 900, "overlay": {"interval_ms": 333}}})";
  first.refresh();
  EXPECT_EQ(first.library.settings()->music_volume, 100);
  EXPECT_EQ(first.library.settings()->overlay.interval_ms, 333);
  EXPECT_EQ(first.library.settings()->name, "Player");
}

TEST_F(Saves, ABackupMergesIntoOtherSavesAndTwiceIsTheSameAsOnce) {
  finish(1, 10);
  suspend_run(first.saves, 3, 300);
  first.saves.raise({{{"level", 6}}});
  first.library.settings().change([](shell::Settings& settings) { settings.name = "Zoë"; });
  const std::string text = backup();

  support::Disk other_disk;
  Instance other(other_disk);
  finish_run(other.saves, 2, 20);
  for (int i = 0; i < 2; ++i, other.settle()) shell::import_backup(other.library, text);
  Instance later(other_disk);
  EXPECT_EQ(later.scores(), (Scores{20, 10}));
  EXPECT_EQ(other_disk.names_with(".afreplay").size(), 3U);
  for (const std::string& name : other_disk.names_with(".afreplay"))
    EXPECT_NO_THROW(support::verified(other_disk.files[name]));
  EXPECT_EQ(later.saves.suspended().run().value().replay->ticks, 300);
  EXPECT_EQ(later.saves.profile().mark("level"), 6);
  EXPECT_EQ(later.library.settings()->name, "Zoë");
}

TEST_F(Saves, ABackupHoldsWhatStorageRefused) {
  disk.read_only = true;
  finish(1, 10);
  support::Disk other_disk;
  Instance other(other_disk);
  shell::import_backup(other.library, backup());
  other.settle();
  EXPECT_EQ(other.scores(), Scores{10});
  EXPECT_EQ(other_disk.names_with("/replays/").size(), 1U);
}

TEST_F(Saves, OfTwoCopiesOfARunTheOneThatHasGotFurtherIsKept) {
  const auto ticks_after_import = [this](std::int64_t ticks_there, bool read_only = false) {
    support::Disk other_disk;
    {
      Instance earlier(other_disk);
      if (ticks_there > 0) suspend_run(earlier.saves, 1, ticks_there);
      earlier.settle();
    }
    other_disk.read_only = read_only;
    Instance other(other_disk);
    shell::import_backup(other.library, backup());
    other.settle();
    const auto& run = other.saves.suspended().run();
    return run ? run->replay->ticks : 0;
  };
  suspend_run(first.saves, 1, 300);
  EXPECT_EQ(ticks_after_import(200), 300);
  EXPECT_EQ(ticks_after_import(400), 400);
  EXPECT_EQ(ticks_after_import(0, true), 300) << "with storage refused, it is played from memory";
  finish(1, 10, 300);
  EXPECT_EQ(ticks_after_import(200), 0);
  EXPECT_EQ(ticks_after_import(400), 400);
}

TEST_F(Saves, AnIdCannotNameAFileElsewhere) {
  shell::ScoreBook book;
  book.add_recent({.id = "../../evil"});
  EXPECT_THROW(shell::Synced<shell::ScoreBook>::parse(play::to_text(book)), core::Refusal);
}

// These files were written by the first release, and must open in every later one.
TEST_F(Saves, TheStoredSamplesOfFormatOneOpenWhole) {
  const std::filesystem::path folder = SOURCE_FOLDER "/tests/data/saves-1";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder);
    if (entry.is_regular_file()) disk.files[name] = support::source_file("tests/data/saves-1/" + name);
  }
  support::Disk other_disk;
  Instance imported(other_disk);
  shell::import_backup(imported.library, support::source_file("tests/data/saves-1.afbackup"));
  for (Instance* instance : {&first, &imported}) {
    instance->refresh();
    EXPECT_EQ(instance->notices, std::vector<std::string>());
    const shell::Result& best = instance->saves.scores().table("classic").at(0);
    EXPECT_EQ(std::tuple(best.name, best.score, best.stage, best.date), std::tuple("Zoë", 100, 1, "2027-01-02"));
    EXPECT_TRUE(instance->saves.has_replay(best.id));
    EXPECT_EQ(instance->saves.profile().mark("level"), 2);
    EXPECT_EQ(instance->library.settings()->music_volume, 40);
    EXPECT_EQ(instance->library.settings()->choices.at("curveball").at("trail"), 0);
    EXPECT_NO_THROW(support::verified(play::to_text(*instance->saves.suspended().run().value().replay)));
  }
}

}  // namespace
