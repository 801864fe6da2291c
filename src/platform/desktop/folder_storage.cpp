#include "desktop/folder_storage.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <charconv>
#include <random>
#include <utility>

#include "core/text.h"

namespace desktop {
namespace {

using namespace std::chrono_literals;
using shell::Outcome;
using Change = shell::Transaction::Change;

constexpr off_t transaction_byte = 0;
constexpr auto longest_wait_for_lock = 3s;

off_t byte_of(std::string_view instance) {
  off_t byte = 0;
  std::from_chars(instance.begin(), instance.end(), byte, 16);
  return byte + 1;
}

bool set_lock(int file, off_t byte, short type) {
  const struct flock lock { .l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1 };
  return ::fcntl(file, F_OFD_SETLK, &lock) == 0;
}

bool is_locked(int file, off_t byte) {
  struct flock lock {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1
  };
  return ::fcntl(file, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

// Gives up in the end, so that an instance stopped in mid-save cannot hang the others.
bool wait_for_lock(int file, std::chrono::seconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!set_lock(file, transaction_byte, F_WRLCK)) {
    const bool taken = errno == EAGAIN || errno == EACCES;
    if (!taken) return true;  // This file system has no locks; saving matters more.
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(500us);
  }
  return true;
}

// An entry that cannot be looked at is passed over, so that it does not keep the rest from loading.
std::vector<fs::path> files_under(const fs::path& top, int depth) {
  std::vector<fs::path> files;
  std::vector<fs::path> folders{top};
  for (; depth >= 0; --depth) {
    for (const fs::path& folder : std::exchange(folders, {})) {
      std::error_code ignored;
      for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        (entry.is_regular_file(ignored) ? files : folders).push_back(entry.path());
      }
    }
  }
  return files;
}

Outcome failure(std::error_code code, const fs::path& folder) {
  const bool full =
      code == std::errc::no_space_on_device || code == std::errc::file_too_large || code.value() == EDQUOT;
  return {full ? Outcome::Kind::full : Outcome::Kind::refused,
          fmt::format("{} in {}", core::lower_case(code.message()), core::printable(folder.string()))};
}

}  // namespace

FolderStorage::FolderStorage(fs::path folder) : folder_(std::move(folder)) {
  std::random_device entropy;
  instance_ = fmt::format("{:x}", std::uniform_int_distribution<std::uint64_t>(1, std::uint64_t{1} << 48)(entropy));
  worker_ = std::thread([this] { work(); });
}

FolderStorage::~FolderStorage() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  worker_.join();
  if (lock_file_ >= 0) ::close(lock_file_);
}

void FolderStorage::submit(shell::Job job) {
  const std::lock_guard lock(mutex_);
  ++undelivered_;
  waiting_.push_back(std::move(job));
  changed_.notify_all();
}

void FolderStorage::deliver() {
  std::unique_lock lock(mutex_);
  const auto ready = std::exchange(finished_, {});
  undelivered_ -= static_cast<int>(ready.size());
  lock.unlock();
  for (const auto& done : ready) done();
}

void FolderStorage::finish() {
  while (true) {
    std::unique_lock lock(mutex_);
    if (undelivered_ == 0) return;
    changed_.wait(lock, [this] { return !finished_.empty(); });
    lock.unlock();
    deliver();
  }
}

void FolderStorage::work() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    shell::Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    const Outcome outcome = run(job);
    lock.lock();
    finished_.emplace_back([done = std::move(job.done), outcome] { done(outcome); });
    changed_.notify_all();
  }
}

// Without the lock, as in a read-only folder, files are still read, but none is changed.
Outcome FolderStorage::run(const shell::Job& job) {
  bool may_write = open_lock_file();
  if (may_write) {
    // Once is enough to wait for an instance that is stuck.
    may_write = wait_for_lock(lock_file_, lock_problem_ ? 0s : longest_wait_for_lock);
    lock_problem_ = may_write ? std::error_code() : std::make_error_code(std::errc::device_or_resource_busy);
  }
  Outcome outcome;
  try {
    shell::Transaction files;
    read(job, files);
    job.edit(files);
    if (!may_write && !files.changes.empty()) throw std::system_error(lock_problem_);
    for (const Change& change : files.changes) apply(change);
  } catch (const std::system_error& error) {
    outcome = failure(error.code(), folder_);
  }
  set_lock(lock_file_, transaction_byte, F_UNLCK);
  return outcome;
}

bool FolderStorage::open_lock_file() {
  if (lock_file_ >= 0) return true;
  fs::create_directories(folder_, lock_problem_);
  if (lock_problem_) return false;
  lock_file_ = ::open((folder_ / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (lock_file_ < 0) lock_problem_ = {errno, std::generic_category()};
  set_lock(lock_file_, byte_of(instance_), F_WRLCK);
  return lock_file_ >= 0;
}

void FolderStorage::read(const shell::Job& job, shell::Transaction& files) const {
  files.is_running = [this](std::string_view instance) { return is_locked(lock_file_, byte_of(instance)); };
  for (const fs::path& path : files_under(folder_, 2)) {
    const std::string name = path.lexically_relative(folder_).generic_string();
    if (name.starts_with('.')) continue;
    files.names.push_back(name);
    if (!job.reads(name)) continue;
    try {
      files.contents[name] = read_file(path, shell::largest_file);
    } catch (const std::runtime_error&) {
      files.contents[name] = std::nullopt;
    }
  }
}

void FolderStorage::apply(const Change& change) const {
  const fs::path path = folder_ / change.name;
  switch (change.kind) {
    case Change::Kind::write:
      fs::create_directories(path.parent_path());
      // One temporary name serves for all, under the lock, so a kill leaves no litter to build up.
      return replace_file(path, change.argument, folder_ / ".writing");
    case Change::Kind::remove: fs::remove(path); return;
    case Change::Kind::rename: return fs::rename(path, folder_ / change.argument);
  }
}

}  // namespace desktop
