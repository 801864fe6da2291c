#pragma once

#include "shell/shell.h"

namespace web {

// What the canvas shows, as JSON: the screen's name, its text, and where its widgets are in pixels. A canvas is
// opaque to anything outside it, so this is how a script that drives the page reads it.
std::string describe(shell::Shell& shell);

}  // namespace web
