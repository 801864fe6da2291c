#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

// SwiftShader, a browser's renderer without a GPU, works on 16 batches of 128 triangles at once, and keeps two pages of
// memory for each that shows. So index buffers alternate runs of real triangles with runs of empty ones.
namespace render {

// Where an index goes in such a buffer.
constexpr std::size_t spaced_place(std::size_t place) {
  constexpr std::size_t triangle = 3;
  constexpr std::size_t run = 64 * triangle;
  constexpr std::size_t batch = 128 * triangle;
  return place / run * batch + place % run;
}

// How much of the buffer holds the first `count` real indices.
constexpr int spaced_count(std::size_t count) { return count == 0 ? 0 : static_cast<int>(spaced_place(count - 1) + 1); }

std::vector<std::uint32_t> spaced_out(std::size_t count, const auto& index_at) {
  std::vector<std::uint32_t> indices(spaced_count(count));
  for (std::size_t i = 0; i < count; ++i) indices[spaced_place(i)] = static_cast<std::uint32_t>(index_at(i));
  return indices;
}

}  // namespace render
