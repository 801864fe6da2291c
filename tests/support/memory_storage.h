#pragma once

#include <deque>
#include <set>

#include "shell/saves/storage.h"

namespace support {

// What several instances share.
struct Disk {
  play::Named<std::string> files;
  std::size_t capacity = SIZE_MAX;
  bool read_only = false;
  std::set<std::string, std::less<>> running;
  int instances_ever = 0;

  std::size_t used() const;
  std::vector<std::string> names_with(std::string_view part) const;
};

// Jobs wait until pump(). Destroying it without one is a kill -9.
class MemoryStorage final : public shell::Storage {
 public:
  explicit MemoryStorage(Disk& disk);
  ~MemoryStorage() override { disk_.running.erase(instance_); }

  void submit(shell::Job job) override { jobs_.push_back(std::move(job)); }
  const std::string& instance() const override { return instance_; }
  void pump();

 private:
  shell::Outcome run(const shell::Job& job);

  Disk& disk_;
  std::string instance_;
  std::deque<shell::Job> jobs_;
};

}  // namespace support
