// The real program, as a user starts it. It needs a display; scripts/bench supplies a virtual one.
#include <fmt/core.h>

#include <csignal>
#include <thread>

#include "measure.h"
#include "support/process.h"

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

void measure_idle(std::string_view what, const std::filesystem::path& folder, const char* game, const std::string& keys,
                  std::optional<Target> target) {
  const support::TemporaryFolder data;
  const pid_t program = start(data.path, game);
  support::run(folder,
               "sleep 1; xdotool search --sync --name Afterflash windowfocus --sync sleep 0.5 " + keys + " sleep 1");
  const double before = seconds_of_cpu(program);
  std::this_thread::sleep_for(5s);
  report(what, (seconds_of_cpu(program) - before) / 5 * 100, "%", target);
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

void measure_commands(const std::filesystem::path& folder, core::Seed seed) {
  const auto time = [&folder](std::string_view what, const std::string& arguments) {
    report(what,
           median_milliseconds(5,
                               [&] {
                                 if (support::run(folder, PROGRAM " " + arguments + " >/dev/null").status != 0)
                                   throw std::runtime_error(arguments + " failed");
                               }),
           "ms");
  };
  time("afterflash --version", "--version");
  time("afterflash demo curveball, a whole game", fmt::format("demo curveball --seed {} --record game.afreplay", seed));
  time("afterflash verify, that game", "verify game.afreplay");
  core::Random random(seed);
  for (const int rows : {54'000, 540'000}) {
    std::string csv = "pointer_x,pointer_y,click\n";
    for (int row = 0; row < rows; ++row) csv += fmt::format("{},{},0\n", random.below(350), random.below(250));
    desktop::write_file(folder / "input.csv", csv);
    time(fmt::format("afterflash lab curveball, {} rows", rows), "lab curveball input.csv");
  }
}

}  // namespace

void measure_program(core::Seed seed) {
  const support::TemporaryFolder folder;
  report("first frame, launcher (warm shader cache)", first_frame_ms(folder.path, nullptr), "ms", at_most(300));
  report("first frame, curveball (warm shader cache)", first_frame_ms(folder.path, "curveball"), "ms", at_most(300));
  measure_idle("CPU while paused", folder.path, "curveball", "key Return sleep 1 key p", at_most(1));
  measure_idle("CPU in a still menu, with music", folder.path, nullptr,
               "key Down key Down key Left key Left key Return", at_most(1));
  measure_commands(folder.path, seed);
}

}  // namespace bench
