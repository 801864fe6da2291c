#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Files that are whole or not there at all. Failures are std::system_error.
namespace desktop {

namespace fs = std::filesystem;

// $XDG_DATA_HOME/afterflash
fs::path data_folder();
// $XDG_CONFIG_HOME
fs::path config_folder();
// Where exported files go.
fs::path downloads_folder();

// Throws core::Refusal for a file of more than `most_bytes`.
std::string read_file(const fs::path& path, std::size_t most_bytes);

// Writes `temporary`, syncs it, and renames it over `path`, which on failure is as it was.
void replace_file(const fs::path& path, std::string_view bytes, const fs::path& temporary);
// The same for a path that the user named, which may also be a pipe or a device.
void write_file(const fs::path& path, std::string_view bytes);
// Adds a number to the name instead of replacing a file. Returns the path it used.
fs::path write_new_file(const fs::path& path, std::string_view bytes);

}  // namespace desktop
