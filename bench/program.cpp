// The real program, as a user starts it. It needs a display; scripts/bench supplies a virtual one.
#include <fmt/core.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "measure.h"
#include "support/process.h"
#include "support/samples.h"

// Last, because its macros have common names.
#include <X11/Xutil.h>

namespace bench {
namespace {

using namespace std::chrono_literals;

// Looks down the middle of the screen until some pixel there is, or no longer is, lit.
void wait_until_lit(Display* display, bool lit) {
  const int screen = XDefaultScreen(display);
  const int height = XDisplayHeight(display, screen);
  for (bool seen = !lit; seen != lit; std::this_thread::sleep_for(1ms)) {
    XImage* column = XGetImage(display, XDefaultRootWindow(display), XDisplayWidth(display, screen) / 2, 0, 1, height,
                               AllPlanes, ZPixmap);
    seen = false;
    for (int y = 0; y < height; ++y) seen = seen || (XGetPixel(column, 0, y) & 0xffffff) != 0;
    XDestroyImage(column);
  }
}

pid_t start(const std::filesystem::path& folder, const char* game) {
  return support::spawn([&] {
    setenv("XDG_DATA_HOME", folder.c_str(), 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    return execl(PROGRAM, PROGRAM, game, nullptr);
  });
}

void stop(pid_t program) {
  kill(program, SIGTERM);
  support::status_of(program);
}

double seconds_of_cpu(pid_t process) {
  clockid_t clock = 0;
  timespec used{};
  clock_getcpuclockid(process, &clock);
  clock_gettime(clock, &used);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

void send_keys(const std::filesystem::path& folder, const std::string& keys) {
  support::run(folder,
               "sleep 1; xdotool search --sync --name Afterflash windowfocus --sync sleep 0.5 " + keys + " sleep 1");
}

void measure_idle(std::string_view what, const char* game, const std::string& keys) {
  const support::TemporaryFolder data;
  const pid_t program = start(data.path, game);
  send_keys(data.path, keys);
  const double before = seconds_of_cpu(program);
  std::this_thread::sleep_for(5s);
  report(what, (seconds_of_cpu(program) - before) / 5 * 100, "%", at_most(1));
  stop(program);
}

// From starting the process until its picture is on the screen.
double first_frame_ms(const std::filesystem::path& folder, const char* game) {
  const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display) throw std::runtime_error("there is no display");
  std::vector<double> samples(7);
  for (double& sample : samples) {
    pid_t program = 0;
    wait_until_lit(display.get(), false);
    sample = milliseconds_of([&] {
      program = start(folder, game);
      wait_until_lit(display.get(), true);
    });
    stop(program);
  }
  return percentile(samples, 0.5);
}

// Three seconds into a game, with music.
double resident_megabytes(const char* game) {
  const support::TemporaryFolder data;
  const pid_t program = start(data.path, game);
  send_keys(data.path, "key Return sleep 0.5 key space sleep 2");
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream(fmt::format("/proc/{}/statm", program)) >> mapped_pages >> resident_pages;
  stop(program);
  return static_cast<double>(resident_pages * sysconf(_SC_PAGESIZE)) / 1e6;
}

}  // namespace

void measure_program() {
  const support::TemporaryFolder folder;
  report("launcher: first frame (warm shader cache)", first_frame_ms(folder.path, nullptr), "ms", at_most(300));
  for (const play::Game* game : support::listed_games()) {
    const std::string id(game->id);
    report(id + ": first frame (warm shader cache)", first_frame_ms(folder.path, id.c_str()), "ms", at_most(300));
    report(id + ": resident memory, software GL included", resident_megabytes(id.c_str()), "MB");
  }
  measure_idle("CPU while paused", "curveball", "key Return sleep 1 key p");
  measure_idle("CPU in a still menu, with music", nullptr, "key Down key Down key Left key Left key Return");
}

}  // namespace bench
