#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <glm/vec3.hpp>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace play {

// A value already written as JSON, carried inside a document by code that does not know its type.
struct Json {
  std::string text;
  bool operator==(const Json&) const = default;
};

// The enumerator of that name.
template <class Enum>
std::optional<Enum> named(std::string_view name) {
  constexpr auto all = names(Enum{});
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

// The one serialiser. A type names its fields once, and that serves for both reading and writing:
//
//   void fields(auto& field) { field("x", x); field("y", y); }
//
// An enum is stored by name, from a function `names(Enum)` beside it. The JSON library stays behind this class, in
// one source file, because it is slow to compile and large in WebAssembly.
class Archive {
 public:
  virtual ~Archive() = default;

  template <class Value>
  void operator()(std::string_view name, Value& value) {
    if (!enter(name)) return;
    visit(value);
    leave();
  }

  template <class Record>
  requires requires(Record& record, Archive& archive) { record.fields(archive); }
  void visit(Record& record) { record.fields(*this); }

  virtual void visit(bool& value) = 0;
  virtual void visit(double& value) = 0;
  virtual void visit(std::uint64_t& value) = 0;
  virtual void visit(std::string& value) = 0;
  virtual void visit(Json& value) = 0;

  template <std::integral Integer>
  void visit(Integer& value) {
    value =
        static_cast<Integer>(integer(value, std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()));
  }

  template <class Enum>
  requires std::is_enum_v<Enum>
  void visit(Enum& value) {
    std::string name(names(value)[static_cast<std::size_t>(value)]);
    visit(name);
    if (!named<Enum>(name)) refuse("is not a known name");
    value = *named<Enum>(name);
  }

  template <class Value>
  void visit(std::optional<Value>& value) {
    if (!present(value.has_value())) return value.reset();
    if (!value) value = Value{};
    visit(*value);
  }

  template <class Value>
  void visit(std::vector<Value>& values) {
    values.resize(length(values.size()));
    visit_each(values);
  }

  template <class Value, std::size_t count>
  void visit(std::array<Value, count>& values) {
    if (length(count) != count) refuse("has the wrong length");
    visit_each(values);
  }

  void visit(glm::dvec3& point) {
    std::array coordinates{point.x, point.y, point.z};
    visit(coordinates);
    point = {coordinates[0], coordinates[1], coordinates[2]};
  }

  template <class Value>
  void visit(std::map<std::string, Value, std::less<>>& values) {
    for (const std::string& key : keys()) values.try_emplace(key);
    for (auto& [key, value] : values) (*this)(key, value);
  }

 protected:
  // Returns false for a field that a lenient reader finds missing.
  virtual bool enter(std::string_view name) = 0;
  virtual void enter(std::size_t index) = 0;
  virtual void leave() = 0;

  // Each takes what there is to write, and returns what was read.
  virtual std::int64_t integer(std::int64_t value, std::int64_t least, std::int64_t most) = 0;
  virtual bool present(bool has_value) = 0;
  virtual std::size_t length(std::size_t count) = 0;
  virtual std::vector<std::string> keys() = 0;

  // Throws a Refusal that names the field being visited.
  [[noreturn]] virtual void refuse(std::string_view problem) const = 0;

 private:
  void visit_each(auto& values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      enter(i);
      visit(values[i]);
      leave();
    }
  }
};

template <class Value>
using Named = std::map<std::string, Value, std::less<>>;

}  // namespace play
