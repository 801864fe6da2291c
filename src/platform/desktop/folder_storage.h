#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "desktop/files.h"
#include "shell/saves/storage.h"

namespace desktop {

// Storage in a folder, worked on by a thread of its own so that a slow disk never costs a frame.
//
// Instances meet in one lock file. Its first byte is locked for each transaction, and each instance holds the byte
// that its name points to for as long as it lives; the kernel lets go of both however a process ends.
class FolderStorage final : public shell::Storage {
 public:
  explicit FolderStorage(fs::path folder);
  ~FolderStorage() override;

  void submit(shell::Job job) override;
  const std::string& instance() const override { return instance_; }

  // Runs the `done` of finished jobs, on the caller's thread.
  void deliver();
  // The same, until no job is left.
  void finish();

 private:
  void work();
  shell::Outcome run(const shell::Job& job);
  bool open_lock_file();
  void read(const shell::Job& job, shell::Transaction& files) const;
  void apply(const shell::Transaction::Change& change) const;

  fs::path folder_;
  std::string instance_;
  int lock_file_ = -1;
  std::error_code lock_problem_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<shell::Job> waiting_;
  std::deque<std::function<void()>> finished_;
  int undelivered_ = 0;
  bool stopping_ = false;
  std::thread worker_;
};

}  // namespace desktop
