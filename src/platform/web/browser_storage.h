#pragma once

#include <deque>

#include "shell/saves/storage.h"

namespace web {

// Storage in IndexedDB. js/storage.js opens a transaction for each job, and calls back here for each of its steps.
class BrowserStorage final : public shell::Storage {
 public:
  explicit BrowserStorage(std::string instance) : instance_(std::move(instance)) {}

  void submit(shell::Job job) override;
  const std::string& instance() const override { return instance_; }

  // Returns true if the job wants to read that file.
  bool list(std::string name);
  void supply(const std::string& name, std::string bytes) { files_.contents[name] = std::move(bytes); }
  void edit();
  void finish(const shell::Outcome& outcome);

 private:
  void begin();

  std::string instance_;
  std::deque<shell::Job> jobs_;  // The first is under way.
  shell::Transaction files_;
};

}  // namespace web
