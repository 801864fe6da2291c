#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <csignal>

#include "app/commands.h"
#include "app/games.h"
#include "core/text.h"
#include "curveball/rules/levels.h"

namespace {

constexpr int exit_refused = 1;
constexpr int exit_usage = 2;
constexpr int largest_picture_side = 8192;

// Stricter than CLI11's own, which takes "-1" as a huge seed, "010" as octal and "nan" as within any range.
template <class Number>
Number parse_number(std::string_view text, const std::string& option, Number least, Number most) {
  Number number{};
  const auto [end, problem] = std::from_chars(text.begin(), text.end(), number);
  if (problem == std::errc() && end == text.end() && number >= least && number <= most) return number;
  throw CLI::ValidationError(option, fmt::format(R"("{}" is not a {}number from {} to {})", text,
                                                 std::is_integral_v<Number> ? "whole " : "", least, most));
}

template <class Number, class Target>
void add_number(CLI::App& command, const std::string& option, Target& target, Number least, Number most,
                const std::string& help) {
  const auto parse = [=, &target](const std::string& text) { target = parse_number(text, option, least, most); };
  command.add_option_function<std::string>(option, parse, help)->type_name(std::is_integral_v<Number> ? "N" : "T");
}

void add_seed(CLI::App& command, auto& seed, const std::string& help) {
  add_number(command, "--seed", seed, core::Seed{0}, std::numeric_limits<core::Seed>::max(), help);
}

CLI::Option* add_game(CLI::App& command, const play::Game*& game) {
  std::string ids;
  for (const play::Game* each : app::games()) ids += fmt::format("{}{}", ids.empty() ? "" : ", ", each->id);
  const auto parse = [ids, &game](const std::string& id) {
    game = play::find_game(app::games(), core::lower_case(id));
    if (!game) throw CLI::ValidationError(fmt::format(R"("{}" is not a game or command; the games are: {})", id, ids));
  };
  return command.add_option_function<std::string>("GAME", parse, "One of: " + ids)->type_name("");
}

CLI::Option* add_path(CLI::App& command, const std::string& name, auto& path, const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&path](const std::string& text) { path = text; }, help)
      ->type_name(name.starts_with("--") ? "FILE" : "");
}

struct Arguments {
  app::PlayRequest play;
  app::DemoRequest demo;
  const play::Game* game = nullptr;
  std::string file;
  std::string scenario;
  std::string moves = "8";
  int level = 1;
  int repeats = 1;
  bool paddle_first = false;
  std::function<void()> action = [this] { app::play(play); };
};

// Commands run only once every argument has been accepted.
CLI::App& add_command(CLI::App& parent, Arguments& arguments, const std::string& name, const std::string& help,
                      const std::function<void()>& action) {
  return *parent.add_subcommand(name, help)->callback([&arguments, action] { arguments.action = action; });
}

void add_demo(CLI::App& cli, Arguments& arguments) {
  app::DemoRequest& request = arguments.demo;
  CLI::App& demo =
      add_command(cli, arguments, "demo", "Let the bot play, and print the result", [&request] { app::demo(request); });
  add_game(demo, request.game)->required();
  add_seed(demo, request.seed, "Seed of the game and the bot (default 1)");
  add_number(demo, "--seconds", request.seconds, 0.0, 1e9, "Stop after this much game time");
  add_path(demo, "--record", request.record, "Write the replay");
  add_path(demo, "--screenshot", request.screenshot, "Write the last frame as a PNG");
  const auto parse_size = [&request](const std::string& text) {
    const std::size_t cross = core::lower_case(text).find('x');
    if (cross == std::string::npos)
      throw CLI::ValidationError("--size", fmt::format(R"("{}" is not WIDTHxHEIGHT)", text));
    request.size = {parse_number(text.substr(0, cross), "--size", 1, largest_picture_side),
                    parse_number(text.substr(cross + 1), "--size", 1, largest_picture_side)};
  };
  demo.add_option_function<std::string>("--size", parse_size, "Of the screenshot (default 1280x720)")->type_name("WxH");
}

void add_lab(CLI::App& cli, Arguments& arguments) {
  CLI::App& lab = *cli.add_subcommand("lab", "Run a game's rules on your own data")->require_subcommand(1);
  CLI::App& trace =
      add_command(lab, arguments, "curveball", "Print the trace of a game played from a CSV file",
                  [&arguments] { app::lab_curveball(arguments.file, arguments.level, arguments.paddle_first); });
  add_path(trace, "FILE", arguments.file, "CSV with pointer_x, pointer_y and click")->required();
  add_number(trace, "--level", arguments.level, 1, curveball::highest_starting_level, "Starting level (default 1)");
  trace.add_flag("--paddle-first", arguments.paddle_first, "Move the player's paddle before the ball");

  CLI::App& shots = add_command(lab, arguments, "pool", "Run shots to rest, and print where the balls stop",
                                [&arguments] { app::lab_pool(arguments.file, arguments.repeats); });
  add_path(shots, "FILE", arguments.file, "JSON Lines, a shot on each")->required();
  add_number(shots, "--repeat", arguments.repeats, 1, 1'000'000'000, "Run each shot this many times, for timing");

  CLI::App& routes =
      add_command(lab, arguments, "path", "Print the length of each route of a Moving AI scenario",
                  [&arguments] { app::lab_path(arguments.file, arguments.scenario, arguments.moves == "4"); });
  add_path(routes, "MAP", arguments.file, "A .map file")->required();
  add_path(routes, "SCEN", arguments.scenario, "A .scen file")->required();
  routes.add_option("--moves", arguments.moves, "Without diagonals, or with (the default)")
      ->check(CLI::IsMember({"4", "8"}))
      ->type_name("");
}

void describe(CLI::App& cli, Arguments& arguments) {
  cli.set_version_flag("--version", "afterflash " AFTERFLASH_VERSION);
  cli.require_subcommand(0, 1);
  CLI::Option* game = add_game(cli, arguments.play.game);
  add_seed(cli, arguments.play.seed, "Seed of each new game");
  cli.add_flag("--fullscreen", arguments.play.fullscreen, "Start in full screen");
  cli.add_flag("--mute", arguments.play.mute, "Start with the sound off");

  const auto on_file = [&](const std::string& name, const std::string& help, void (*command)(const std::string&)) {
    CLI::App& added = add_command(cli, arguments, name, help, [&arguments, command] { command(arguments.file); });
    add_path(added, "FILE", arguments.file, "")->required();
  };
  add_demo(cli, arguments);
  add_path(*cli.add_subcommand("replay", "Watch a replay")->fallthrough(), "FILE", arguments.play.replay, "")
      ->required();
  on_file("verify", "Re-simulate a replay, and print its result", app::verify);
  add_game(add_command(cli, arguments, "scores", "Print the high scores",
                       [&arguments] { app::print_scores(arguments.game); }),
           arguments.game);
  on_file("export", "Write all saved data to one file", app::export_data);
  on_file("import", "Merge an exported file into the saved data", app::import_data);
  add_lab(cli, arguments);

  // The window's options would be silently ignored beside any command that opens none.
  for (CLI::App* command : cli.get_subcommands({})) {
    command->excludes(game)->excludes(cli.get_option("--seed"));
    if (command->get_name() != "replay")
      command->excludes(cli.get_option("--fullscreen"))->excludes(cli.get_option("--mute"));
  }
}

int complain(std::string_view message, int status) {
  fmt::print(stderr, "afterflash: {}\n", core::printable(message, 1000));
  return status;
}

}  // namespace

int main(int argc, char** argv) try {
  // A file-size limit should be a failed write that we can report, not the end of the game.
  std::signal(SIGXFSZ, SIG_IGN);
  CLI::App cli("Games from the Flash and Java-applet years, in one arcade.", "afterflash");
  Arguments arguments;
  describe(cli, arguments);
  try {
    cli.parse(argc, argv);
  } catch (const CLI::Success& answered) {
    return cli.exit(answered);
  } catch (const CLI::ParseError& error) {
    return complain(fmt::format("{} (see --help)", error.what()), exit_usage);
  }
  arguments.action();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    return complain("the output could not be written", exit_refused);
  return 0;
} catch (const std::exception& error) {
  return complain(error.what(), exit_refused);
}
