#pragma once

#include "shell/saves/library.h"

// All saved data as one file, for moving between machines and browsers.
namespace shell {

constexpr std::string_view backup_extension = ".afbackup";

// By its first line, whatever the file is called.
bool is_backup(std::string_view text);

void export_backup(Library& library, const std::function<void(std::string text)>& done);

// Merges the file's scores, replays, progress and suspended runs with those here, and takes its settings.
// Throws core::Refusal, having changed nothing, if any part is wrong.
void import_backup(Library& library, std::string_view text);

}  // namespace shell
