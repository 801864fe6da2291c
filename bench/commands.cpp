// Each subcommand as a user runs it, from starting the process, on a small input and a large one.
#include <fmt/core.h>

#include "desktop/folder_storage.h"
#include "measure.h"
#include "support/instance.h"
#include "support/process.h"

namespace bench {
namespace {

class Terminal {
 public:
  // `before` is not timed.
  void time(const std::string& what, const std::string& arguments, const std::string& before = "true") const {
    std::vector<double> samples(5);
    for (double& sample : samples) {
      support::run(folder.path, before);
      sample = milliseconds_of([&] {
        const auto finished = support::run(folder.path, "XDG_DATA_HOME=$PWD " PROGRAM " " + arguments + " >/dev/null");
        if (finished.status != 0) throw std::runtime_error(arguments + ": " + finished.err);
      });
    }
    report("afterflash " + what, percentile(samples, 0.5), "ms");
  }
  void write(const char* name, const std::string& bytes) const { desktop::write_file(folder.path / name, bytes); }

  support::TemporaryFolder folder;
};

void time_games(const Terminal& terminal, core::Seed seed) {
  for (const play::Game* game : support::listed_games()) {
    for (const auto& [length, flag] : {std::pair("ten seconds", "--seconds 10"), std::pair("a whole game", "")}) {
      terminal.time(fmt::format("demo {}, {}", game->id, length),
                    fmt::format("demo {} --seed {} {} --record game.afreplay", game->id, seed, flag));
      terminal.time("verify, that run", "verify game.afreplay");
    }
  }
  for (const char* size : {"1280x720", "3840x2160"})
    terminal.time(fmt::format("demo bat --screenshot, {}", size),
                  fmt::format("demo bat --seconds 10 --screenshot bat.png --size {}", size));
}

void time_labs(const Terminal& terminal, core::Random& random) {
  for (const int rows : {54'000, 540'000}) {
    std::string csv = "pointer_x,pointer_y,click\n";
    for (int row = 0; row < rows; ++row) csv += fmt::format("{},{},0\n", random.between(0, 349), row % 250);
    terminal.write("input.csv", csv);
    terminal.time(fmt::format("lab curveball, {} rows", rows), "lab curveball input.csv");
  }
  for (const int side : {64, 2048}) {
    std::string map = fmt::format("type octile\nheight {0}\nwidth {0}\nmap\n", side);
    for (int y = 0; y < side; ++y, map += '\n') {
      for (int x = 0; x < side; ++x) map += x != y && random.chance(0.15) ? '@' : '.';
    }
    std::string routes = "version 1\n";
    for (int route = 1; route <= 10; ++route)
      routes += fmt::format("0\tm\t{0}\t{0}\t0\t0\t{1}\t{1}\t0\n", side, route * (side - 1) / 10);
    terminal.write("noise.map", map);
    terminal.write("noise.scen", routes);
    terminal.time(fmt::format("lab path, ten routes on {0}x{0} noise", side), "lab path noise.map noise.scen");
  }
  for (const int shots : {100, 10'000}) {
    std::string lines;
    for (int shot = 0; shot < shots; ++shot) {
      lines += fmt::format(R"({{"id":{},"balls":[{{"pos":[0.6,0.5],"vel":[{},4]}},{{"pos":[0.6,1.2]}}]}})", shot,
                           random.real(-0.3, 0.3));
      lines += '\n';
    }
    terminal.write("shots.jsonl", lines);
    terminal.time(fmt::format("lab pool, {} shots", shots), "lab pool shots.jsonl");
  }
}

void time_data(const Terminal& terminal) {
  for (const int scores : {1, 10}) {
    {
      support::Instance<desktop::FolderStorage, const std::filesystem::path&, &desktop::FolderStorage::finish> instance(
          terminal.folder.path / "afterflash");
      for (const play::Game* game : support::listed_games()) {
        for (int i = 1; i <= scores; ++i) support::finish_run(instance.library.saves(*game), scores + i, i, 18'000);
      }
      instance.settle();
    }
    const std::string size = fmt::format(", {} for each game", scores == 1 ? "a score" : "a full table");
    terminal.time("scores" + size, "scores");
    terminal.time("export" + size, "export all.afbackup", "rm -f all.afbackup");
    terminal.time("import" + size, "import all.afbackup", "rm -r afterflash");
  }
}

}  // namespace

void measure_commands(core::Seed seed) {
  const Terminal terminal;
  core::Random random(seed);
  terminal.time("--version", "--version");
  time_games(terminal, seed);
  time_labs(terminal, random);
  time_data(terminal);
}

}  // namespace bench
