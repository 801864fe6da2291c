#include "play/input_log.h"

#include "core/error.h"

namespace play {
namespace {

// Each character carries five bits of a number, low bits first, and a sixth that says more follow.
constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint32_t more = 32;
constexpr std::uint8_t not_a_digit = 0xff;

constexpr auto digit_values = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(not_a_digit);
  for (std::size_t i = 0; i < digits.size(); ++i) values[digits[i]] = static_cast<std::uint8_t>(i);
  return values;
}();

void write_number(std::string& text, std::uint32_t number) {
  for (; number >= more; number /= more) text += digits[number % more + more];
  text += digits[number];
}

void write_repeats(std::string& text, std::uint32_t repeats) {
  if (repeats == 0) return;
  write_number(text, 0);
  write_number(text, repeats - 1);
}

// Differences wrap round, and fold their sign into the lowest bit so that small ones stay short.
std::uint32_t difference(std::int32_t from, std::int32_t to) {
  const std::uint32_t change = static_cast<std::uint32_t>(to) - static_cast<std::uint32_t>(from);
  return (change << 1) ^ (0 - (change >> 31));
}

std::int32_t changed(std::int32_t from, std::uint32_t folded) {
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(from) + ((folded >> 1) ^ (0 - (folded & 1))));
}

[[noreturn]] void refuse() { throw core::Refusal("its inputs are malformed or too few"); }

}  // namespace

InputWriter::InputWriter(std::string_view text) {
  text_.reserve(text.size());
  for (InputReader reader(text); !reader.at_end();) append(reader.next());
}

void InputWriter::append(const InputCode& code) {
  if (code == last_) {
    ++repeats_;
    return;
  }
  write_repeats(text_, repeats_);
  repeats_ = 0;
  std::uint32_t changed_fields = 0;
  for (std::size_t i = 0; i < code.size(); ++i) changed_fields |= code[i] != last_[i] ? 1U << i : 0;
  write_number(text_, changed_fields);
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i] != last_[i]) write_number(text_, difference(last_[i], code[i]));
  }
  last_ = code;
}

std::string InputWriter::text() const {
  std::string whole = text_;
  write_repeats(whole, repeats_);
  return whole;
}

const InputCode& InputReader::next() {
  if (repeats_ > 0) {
    --repeats_;
    return last_;
  }
  std::uint32_t changed_fields = read_number();
  if (changed_fields >> last_.size() != 0) refuse();
  if (changed_fields == 0) repeats_ = read_number();
  for (std::size_t i = 0; changed_fields != 0; ++i, changed_fields >>= 1) {
    if ((changed_fields & 1) != 0) last_[i] = changed(last_[i], read_number());
  }
  return last_;
}

std::uint32_t InputReader::read_number() {
  std::uint32_t number = 0;
  for (int shift = 0; shift < 32 && !text_.empty(); shift += 5) {
    const std::uint32_t digit = digit_values[static_cast<unsigned char>(text_.front())];
    if (digit == not_a_digit) break;
    text_.remove_prefix(1);
    number |= (digit % more) << shift;
    if (digit < more) return number;
  }
  refuse();
}

}  // namespace play
