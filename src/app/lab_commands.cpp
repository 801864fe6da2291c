#include "app/commands.h"
#include "app/naming_file.h"
#include "curveball/trace.h"
#include "desktop/files.h"

namespace app {
namespace {

constexpr std::size_t largest_lab_file = std::size_t{512} << 20;

}  // namespace

void lab_curveball(const std::string& path, int level, bool paddle_first) {
  const auto inputs =
      naming_file(path, [&] { return curveball::read_trace_inputs(desktop::read_file(path, largest_lab_file)); });
  curveball::write_trace({.level = level, .paddle_first = paddle_first}, inputs,
                         [](std::string_view row) { std::fwrite(row.data(), 1, row.size(), stdout); });
}

}  // namespace app
