#include "desktop/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <span>

#include "core/error.h"

namespace desktop {
namespace {

template <class Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class File {
 public:
  File(const fs::path& path, int flags) : descriptor_(checked(::open(path.c_str(), flags | O_CLOEXEC, 0666))) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { ::close(descriptor_); }

  std::string_view read(std::span<char> buffer) const {
    return {buffer.data(), static_cast<std::size_t>(checked(::read(descriptor_, buffer.data(), buffer.size())))};
  }
  void write(std::string_view bytes) const {
    while (!bytes.empty()) bytes.remove_prefix(checked(::write(descriptor_, bytes.data(), bytes.size())));
  }
  void sync() const { checked(::fsync(descriptor_)); }

 private:
  int descriptor_;
};

fs::path from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value ? value : "";
}

fs::path base_folder(const char* variable, const char* within_home) {
  const fs::path chosen = from_environment(variable);
  return chosen.empty() ? from_environment("HOME") / within_home : chosen;
}

}  // namespace

fs::path data_folder() { return base_folder("XDG_DATA_HOME", ".local/share") / "afterflash"; }
fs::path config_folder() { return base_folder("XDG_CONFIG_HOME", ".config"); }

fs::path downloads_folder() {
  std::error_code ignored;
  const fs::path home = from_environment("HOME");
  return fs::is_directory(home / "Downloads", ignored) ? home / "Downloads" : home;
}

std::string read_file(const fs::path& path, std::size_t most_bytes) {
  const auto refuse_if_over = [most_bytes](std::uintmax_t size) {
    if (size > most_bytes) throw core::Refusal(fmt::format("it is over {} MiB", most_bytes >> 20));
  };
  const File file(path, O_RDONLY);
  std::string bytes;
  if (fs::is_regular_file(path)) {
    refuse_if_over(fs::file_size(path));
    bytes.reserve(fs::file_size(path));
  }
  std::array<char, 1 << 16> buffer{};
  for (std::string_view chunk; !(chunk = file.read(buffer)).empty(); bytes += chunk)
    refuse_if_over(bytes.size() + chunk.size());
  return bytes;
}

void replace_file(const fs::path& path, std::string_view bytes, const fs::path& temporary) {
  try {
    const File file(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    file.write(bytes);
    file.sync();
    fs::rename(temporary, path);
  } catch (const std::system_error&) {
    ::unlink(temporary.c_str());
    throw;
  }
  // The rename itself survives a power cut only once its folder is synced.
  File(fs::absolute(path).parent_path(), O_RDONLY | O_DIRECTORY).sync();
}

void write_file(const fs::path& path, std::string_view bytes) {
  if (fs::is_symlink(path) || (fs::exists(path) && !fs::is_regular_file(path))) {
    return File(path, O_WRONLY | O_CREAT | O_TRUNC).write(bytes);
  }
  replace_file(path, bytes, fmt::format("{}.{}.tmp", path.string(), ::getpid()));
}

fs::path write_new_file(const fs::path& path, std::string_view bytes) {
  fs::path unused = path;
  for (int number = 2; fs::exists(fs::symlink_status(unused)); ++number) {
    unused.replace_filename(fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
  }
  write_file(unused, bytes);
  return unused;
}

}  // namespace desktop
