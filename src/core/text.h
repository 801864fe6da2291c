#pragma once

#include <string>
#include <string_view>

namespace core {

// Invalid sequences become U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

// True for characters that act on a terminal or on the text around them instead of being shown.
bool is_control(char32_t character);

// Text from outside, made safe to print: control characters are spelled out as \u001b, and text longer than
// `most` characters is cut.
std::string printable(std::string_view text, std::size_t most = 200);

std::string_view without_byte_order_mark(std::string_view text);
// Takes a line of that length off the front of some text, and its line end with it.
std::string_view take_line(std::string_view& text, std::size_t length);
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

}  // namespace core
