#include "core/text.h"

#include <fmt/core.h>
#include <utf8.h>

#include <cstdint>

namespace core {

std::u32string decode_utf8(std::string_view text) {
  // The padding lets the library replace a sequence cut short at the end, where it would throw.
  const std::string padded = utf8::replace_invalid(std::string(text) + ' ');
  std::u32string decoded = utf8::utf8to32(padded);
  decoded.pop_back();
  return decoded;
}

std::string encode_utf8(std::u32string_view text) { return utf8::utf32to8(text); }

bool is_control(char32_t character) {
  const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
  const bool changes_direction = within(0x202a, 0x202e) || within(0x2066, 0x2069) || within(0x200e, 0x200f);
  return character < 0x20 || within(0x7f, 0x9f) || within(0x2028, 0x2029) || changes_direction;
}

std::string printable(std::string_view text, std::size_t most) {
  constexpr std::size_t longest_sequence = 4;
  const std::u32string characters = decode_utf8(text.substr(0, (most + 1) * longest_sequence));
  std::string result;
  for (const char32_t character : characters.substr(0, most)) {
    result += is_control(character) ? fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character))
                                    : encode_utf8({&character, 1});
  }
  return characters.size() > most ? result + "..." : result;
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

std::string_view take_line(std::string_view& text, std::size_t length) {
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

}  // namespace core
