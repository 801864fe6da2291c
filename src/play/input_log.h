#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

// A run's inputs as compact text. docs/formats.md describes the coding.
namespace play {

// One tick's Input with its type erased: each field as an integer, in the order of fields().
using InputCode = std::array<std::int32_t, 10>;

template <class Input>
InputCode encode(Input input) {
  InputCode code{};
  std::size_t next = 0;
  auto pack = [&](std::string_view /*name*/, auto value) { code.at(next++) = static_cast<std::int32_t>(value); };
  input.fields(pack);
  return code;
}

// Any code gives an Input: an unknown enumerator becomes the first.
template <class Input>
Input decode(const InputCode& code) {
  Input input{};
  std::size_t next = 0;
  auto unpack = [&]<class Field>(std::string_view /*name*/, Field& field) {
    std::int32_t value = code.at(next++);
    if constexpr (std::is_enum_v<Field>) {
      if (static_cast<std::size_t>(value) >= names(Field{}).size()) value = 0;
    }
    field = static_cast<Field>(value);
  };
  input.fields(unpack);
  return input;
}

class InputWriter {
 public:
  InputWriter() = default;
  // Carries on from a log.
  explicit InputWriter(std::string_view text);

  void append(const InputCode& code);
  std::string text() const;

 private:
  std::string text_;
  InputCode last_{};
  std::uint32_t repeats_ = 0;  // Not yet in text_.
};

// Throws core::Refusal for a malformed log. A copy reads on from the same place.
class InputReader {
 public:
  explicit InputReader(std::string_view text) : text_(text) {}

  const InputCode& next();
  bool at_end() const { return text_.empty() && repeats_ == 0; }

 private:
  std::uint32_t read_number();

  std::string_view text_;
  InputCode last_{};
  std::uint32_t repeats_ = 0;
};

}  // namespace play
