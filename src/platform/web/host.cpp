#include "web/host.h"

#include <emscripten.h>

#include <deque>

namespace {

std::deque<std::string> arrived;

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE char* afterflash_buffer(std::size_t size) {
  return arrived.emplace_back(size, '\0').data();
}

std::string web::host::take_bytes() {
  std::string bytes = std::move(arrived.front());
  arrived.pop_front();
  return bytes;
}
