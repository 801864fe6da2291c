#include "support/memory_storage.h"

namespace support {

std::size_t Disk::used() const {
  std::size_t total = 0;
  for (const auto& [name, bytes] : files) total += bytes.size();
  return total;
}

std::vector<std::string> Disk::names_with(std::string_view part) const {
  std::vector<std::string> names;
  for (const auto& [name, bytes] : files) {
    if (name.find(part) != std::string::npos) names.push_back(name);
  }
  return names;
}

MemoryStorage::MemoryStorage(Disk& disk) : disk_(disk), instance_(std::to_string(++disk.instances_ever)) {
  disk.running.insert(instance_);
}

void MemoryStorage::pump() {
  while (!jobs_.empty()) {
    const shell::Job job = std::move(jobs_.front());
    jobs_.pop_front();
    job.done(run(job));
  }
}

shell::Outcome MemoryStorage::run(const shell::Job& job) {
  using Kind = shell::Transaction::Change::Kind;
  shell::Transaction files{.names = disk_.names_with("")};
  files.is_running = [this](std::string_view instance) { return disk_.running.contains(instance); };
  for (const auto& [name, bytes] : disk_.files) {
    if (job.reads(name)) files.contents[name] = bytes;
  }
  job.edit(files);
  for (const auto& change : files.changes) {
    if (disk_.read_only) return {shell::Outcome::Kind::refused, "the folder is read-only"};
    if (change.kind == Kind::write) {
      if (disk_.used() + change.argument.size() > disk_.capacity)
        return {shell::Outcome::Kind::full, "the disk is full"};
      disk_.files[change.name] = change.argument;
      continue;
    }
    if (change.kind == Kind::rename) disk_.files[change.argument] = disk_.files.at(change.name);
    disk_.files.erase(change.name);
  }
  return {};
}

}  // namespace support
