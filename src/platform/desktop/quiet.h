#pragma once

#include <fcntl.h>
#include <unistd.h>

namespace desktop {

// While SDL tries each driver in turn, ALSA, Wayland and Mesa print complaints that are no use to a player.
class QuietStandardError {
 public:
  QuietStandardError() {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    ::dup2(nowhere, STDERR_FILENO);
    ::close(nowhere);
  }
  QuietStandardError(const QuietStandardError&) = delete;
  QuietStandardError& operator=(const QuietStandardError&) = delete;
  ~QuietStandardError() {
    ::dup2(saved_, STDERR_FILENO);
    ::close(saved_);
  }

 private:
  int saved_ = ::dup(STDERR_FILENO);
};

}  // namespace desktop
