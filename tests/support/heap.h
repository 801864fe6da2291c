#pragma once

#include <malloc.h>

namespace support {

// What is allocated and not yet freed, by glibc's own count.
inline double heap_megabytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

}  // namespace support
