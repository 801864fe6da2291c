#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <csignal>
#include <future>

#include "desktop/folder_storage.h"
#include "support/instance.h"
#include "support/process.h"

namespace {

namespace fs = std::filesystem;
using Instance =
    support::Instance<desktop::FolderStorage, const std::filesystem::path&, &desktop::FolderStorage::finish>;
using Scores = std::vector<std::int64_t>;

class Folder : public testing::Test {
 protected:
  void store_first_score() const {
    Instance instance(folder.path);
    support::finish_run(instance.saves, 1, 10);
    instance.settle();
  }
  // Exit status 0 if the save failed in those words, and play went on from memory.
  int fail_to_store_second_score(std::string_view words) const {
    Instance instance(folder.path);
    support::finish_run(instance.saves, 2, 20);
    instance.settle();
    return instance.was_told(words) && instance.scores() == Scores{20, 10} ? 0 : 1;
  }

  support::TemporaryFolder folder;
};

// What the victim has been told is safely stored. It lives in memory shared with the test.
struct Acknowledged {
  std::atomic<int> suspended_run;
  std::atomic<int> scored_run;
  std::atomic<bool> saving;
};

int save_for_ever(const fs::path& folder, int first_number, Acknowledged& acknowledged) {
  Instance instance(folder);
  acknowledged.saving = true;
  for (int number = first_number;; ++number) {
    support::suspend_run(instance.saves, number, 100);
    instance.library.settings().change([number](shell::Settings& settings) { settings.music_volume = number % 100; });
    instance.settle();
    acknowledged.suspended_run = number;
    support::finish_run(instance.saves, number, number);
    instance.settle();
    acknowledged.scored_run = number;
  }
}

TEST_F(Folder, TwoHundredKillsAtRandomMomentsLoseAndDamageNothing) {
  void* shared = mmap(nullptr, sizeof(Acknowledged), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  Acknowledged& acknowledged = *new (shared) Acknowledged{};
  core::Random random(9);
  for (int kill_number = 1; kill_number <= 200; ++kill_number) {
    acknowledged.saving = false;
    const pid_t victim = support::spawn([&] { return save_for_ever(folder.path, kill_number * 10'000, acknowledged); });
    // The first victim is spared until it has stored something, so that there is always something to lose.
    while (!acknowledged.saving || acknowledged.scored_run == 0) usleep(100);
    usleep(random.between(0, 20'000));
    kill(victim, SIGKILL);
    ASSERT_TRUE(WIFSIGNALED(support::status_of(victim)));

    Instance survivor(folder.path);
    ASSERT_EQ(survivor.notices, std::vector<std::string>());
    ASSERT_GE(survivor.scores().at(0), acknowledged.scored_run);
    const auto& run = survivor.saves.suspended().run();
    if (survivor.scores().at(0) < acknowledged.suspended_run) {
      ASSERT_GE(run.value().replay->seed, static_cast<core::Seed>(acknowledged.suspended_run));
    }
    survivor.saves.read_replays(survivor.saves.scores().ids(), [&survivor](const auto& replays) {
      for (const std::string& id : survivor.saves.scores().ids()) ASSERT_NO_THROW(support::verified(replays.at(id)));
    });
    survivor.settle();
    if (run)
      support::finish_run(survivor.saves, static_cast<int>(run->replay->seed), static_cast<int>(run->replay->seed));
    survivor.settle();
  }
  EXPECT_LT(std::distance(fs::recursive_directory_iterator(folder.path), {}), 24) << "kills should leave no litter";
  munmap(shared, sizeof(Acknowledged));
}

TEST_F(Folder, TwoProcessesSavingAtOnceLoseNoScore) {
  const auto save_five = [this](int first) {
    return support::spawn([this, first] {
      Instance instance(folder.path);
      for (int number = first; number <= 10; number += 2, instance.settle())
        support::finish_run(instance.saves, number, number);
      return 0;
    });
  };
  for (const pid_t child : {save_five(1), save_five(2)}) EXPECT_EQ(support::status_of(child), 0);
  EXPECT_EQ(Instance(folder.path).scores(), (Scores{10, 9, 8, 7, 6, 5, 4, 3, 2, 1}));
}

TEST_F(Folder, ARunIsOfferedOnlyOnceItsInstanceIsGone) {
  auto owner = std::make_unique<Instance>(folder.path);
  support::suspend_run(owner->saves, 1, 100);
  owner->settle();
  EXPECT_FALSE(Instance(folder.path).saves.suspended().run());
  owner.reset();
  EXPECT_TRUE(Instance(folder.path).saves.suspended().run());
}

TEST_F(Folder, AWriteThatRunsOutOfRoomKeepsTheOldFile) {
  store_first_score();
  const pid_t child = support::spawn([this] {
    const rlimit tiny{100, 100};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    return fail_to_store_second_score("file too large");
  });
  EXPECT_EQ(support::status_of(child), 0);
  EXPECT_EQ(Instance(folder.path).scores(), Scores{10});
}

TEST_F(Folder, AReadOnlyFolderIsStillReadAndSaysThatItCannotSave) {
  store_first_score();
  ASSERT_EQ(std::system(("chmod -R a=rX " + folder.path.string()).c_str()), 0);
  const pid_t child = support::spawn([this] {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0) return 2;
    return fail_to_store_second_score("permission denied");
  });
  EXPECT_EQ(support::status_of(child), 0);
  ASSERT_EQ(std::system(("chmod -R u+w " + folder.path.string()).c_str()), 0);
  EXPECT_EQ(Instance(folder.path).scores(), Scores{10});
}

TEST_F(Folder, AStrayLinkDoesNotKeepTheRestFromLoading) {
  store_first_score();
  fs::create_symlink("self", folder.path / "self");
  EXPECT_EQ(Instance(folder.path).scores(), Scores{10});
}

TEST_F(Folder, AnInstanceStuckInMidSaveDoesNotKeepOthersFromLoading) {
  store_first_score();
  std::promise<void> stuck;
  std::promise<void> released;
  desktop::FolderStorage other(folder.path);
  other.submit({{},
                [&](shell::Transaction&) { stuck.set_value(), released.get_future().wait(); },
                [](const shell::Outcome&) {}});
  stuck.get_future().wait();
  EXPECT_EQ(fail_to_store_second_score("busy"), 0);
  released.set_value();
}

TEST_F(Folder, AnExportNeverReplacesAFile) {
  EXPECT_EQ(desktop::write_new_file(folder.path / "run.afreplay", "first").filename(), "run.afreplay");
  EXPECT_EQ(desktop::write_new_file(folder.path / "run.afreplay", "second").filename(), "run-2.afreplay");
  EXPECT_EQ(desktop::read_file(folder.path / "run.afreplay", 100), "first");
}

}  // namespace
