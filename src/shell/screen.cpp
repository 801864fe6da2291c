#include "shell/screen.h"

#include "shell/arcade.h"

namespace shell {

void Screen::back() { arcade_.close(); }

Widget Screen::back_button() {
  return button("back", [this] { back(); });
}

}  // namespace shell
