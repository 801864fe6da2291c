#pragma once

#include <functional>

#include "core/error.h"
#include "play/archive.h"

// Values as JSON text, bare or in a versioned envelope. Readers throw core::Refusal.
namespace play {

constexpr std::size_t mebibyte = 1 << 20;
constexpr int deepest_nesting = 32;
constexpr std::size_t most_values = 1'000'000;

struct Format {
  std::string_view name;
  int version = 1;
  std::size_t most_bytes = mebibyte;
  bool checksummed = false;
  bool hand_editable = false;  // Indented, and a missing field keeps its default.
};

// Not damaged, only beyond us: leave it as it is.
class NewerFormat : public core::Refusal {
 public:
  using Refusal::Refusal;
};

enum class Missing { is_refused, keeps_default };

namespace detail {

using Visit = std::function<void(Archive&)>;
Json write_json(const Visit& visit);
void read_json(const Json& json, Missing missing, const Visit& visit);
std::string write_document(const Format& format, const Visit& visit);
void read_document(const Format& format, std::string_view text, const Visit& visit);

// fields() serves both directions, so it cannot be const; a writer changes nothing.
template <class Value>
Visit visitor(const Value& value) {
  return [&value](Archive& archive) { archive.visit(const_cast<Value&>(value)); };
}

}  // namespace detail

// Equal values give equal text.
template <class Value>
Json to_json(const Value& value) {
  return detail::write_json(detail::visitor(value));
}

template <class Value>
Value from_json(const Json& json, Missing missing = Missing::is_refused) {
  Value value{};
  detail::read_json(json, missing, [&value](Archive& archive) { archive.visit(value); });
  return value;
}

// A document type has `static constexpr Format format`.
template <class Document>
std::string to_text(const Document& document) {
  return detail::write_document(Document::format, detail::visitor(document));
}

template <class Document>
Document from_text(std::string_view text) {
  Document document{};
  detail::read_document(Document::format, text, [&document](Archive& archive) { archive.visit(document); });
  return document;
}

// Sixteen hexadecimal digits.
std::string checksum_of(const Json& json);

}  // namespace play
