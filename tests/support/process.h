#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "desktop/files.h"

namespace support {

namespace fs = std::filesystem;

class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::string name = fs::temp_directory_path() / "afterflash-XXXXXX";
    path = mkdtemp(name.data());
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() { fs::remove_all(path); }

  fs::path path;
};

struct Finished {
  int status;
  std::string out;
  std::string err;
};

// Runs a shell command in a folder.
inline Finished run(const fs::path& folder, const std::string& command) {
  const int status = std::system(("cd '" + folder.string() + "' && (" + command + ") >.out 2>.err").c_str());
  return {WEXITSTATUS(status), desktop::read_file(folder / ".out", SIZE_MAX),
          desktop::read_file(folder / ".err", SIZE_MAX)};
}

// Runs a function in a process of its own, whose exit status is what it returns.
inline pid_t spawn(const auto& work) {
  const pid_t child = fork();
  if (child == 0) _exit(work());
  return child;
}

inline int status_of(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

}  // namespace support
