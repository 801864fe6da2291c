#include "desktop/system_preferences.h"

#include <algorithm>
#include <fstream>

#include "desktop/files.h"

namespace desktop {
namespace {

bool has_line(const fs::path& file, std::initializer_list<std::string_view> spellings) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    std::erase(line, ' ');
    if (std::find(spellings.begin(), spellings.end(), line) != spellings.end()) return true;
  }
  return false;
}

}  // namespace

bool system_prefers_reduced_motion() {
  const auto off_in_gtk = [](const char* file) {
    return has_line(config_folder() / file, {"gtk-enable-animations=0", "gtk-enable-animations=false"});
  };
  return off_in_gtk("gtk-4.0/settings.ini") || off_in_gtk("gtk-3.0/settings.ini") ||
         has_line(config_folder() / "kdeglobals", {"AnimationDurationFactor=0"});
}

}  // namespace desktop
