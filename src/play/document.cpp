#include "play/document.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/checksum.h"
#include "core/text.h"

namespace play {
namespace {

using core::Refusal;
using Node = nlohmann::json;

Json dump(const Node& node, int indent = -1) { return {node.dump(indent, ' ', false, Node::error_handler_t::replace)}; }

// Measured before parsing, because a tree takes far more memory than its text and deep ones overflow the stack.
void refuse_absurd_shape(std::string_view text) {
  int depth = 0;
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char byte = text[i];
    if (byte == '"') in_string = !in_string;
    if (in_string) {
      if (byte == '\\') ++i;
      continue;
    }
    const bool opens = byte == '[' || byte == '{';
    if (opens && ++depth > deepest_nesting) throw Refusal(fmt::format("it nests more than {} deep", deepest_nesting));
    if (byte == ']' || byte == '}') --depth;
    if ((opens || byte == ',') && ++values > most_values) {
      throw Refusal(fmt::format("it holds more than {} values", most_values));
    }
  }
}

Node parse(std::string_view text) {
  if (core::trimmed(text).empty()) throw Refusal("it is empty");
  refuse_absurd_shape(text);
  try {
    return Node::parse(text);
  } catch (const Node::parse_error& error) {
    if (error.byte > text.size()) throw Refusal("it is cut short");
    throw Refusal(fmt::format("it is not valid UTF-8 JSON at byte {}", error.byte));
  } catch (const Node::out_of_range&) {
    throw Refusal("it holds a number that is too large");
  }
}

class Writer final : public Archive {
 public:
  explicit Writer(Node& root) : path_{&root} {}

  void visit(bool& value) override { here() = value; }
  void visit(double& value) override { here() = value; }
  void visit(std::uint64_t& value) override { here() = value; }
  void visit(std::string& value) override { here() = value; }
  void visit(Json& value) override { here() = Node::parse(std::string_view(value.text)); }

 private:
  Node& here() { return *path_.back(); }

  bool enter(std::string_view name) override {
    path_.push_back(&here()[std::string(name)]);
    return true;
  }
  void enter(std::size_t index) override { path_.push_back(&here()[index]); }
  void leave() override { path_.pop_back(); }

  std::int64_t integer(std::int64_t value, std::int64_t /*least*/, std::int64_t /*most*/) override {
    here() = value;
    return value;
  }
  bool present(bool has_value) override { return has_value; }
  std::size_t length(std::size_t count) override {
    here() = Node::array();
    return count;
  }
  std::vector<std::string> keys() override {
    here() = Node::object();
    return {};
  }
  [[noreturn]] void refuse(std::string_view problem) const override { throw std::logic_error(std::string(problem)); }

  std::vector<Node*> path_;
};

class Reader final : public Archive {
 public:
  Reader(const Node& root, bool lenient) : path_{{&root, {}}}, lenient_(lenient) {}

  void visit(bool& value) override { read(value, here().is_boolean(), "should be true or false"); }
  void visit(double& value) override { read(value, here().is_number(), "should be a number"); }
  void visit(std::uint64_t& value) override { read(value, here().is_number_unsigned(), "should be a whole number"); }
  void visit(std::string& value) override { read(value, here().is_string(), "should be text"); }
  void visit(Json& value) override { value = dump(here()); }

 private:
  struct Step {
    const Node* node;
    std::string name;
  };

  const Node& here() const { return *path_.back().node; }
  void require(bool condition, std::string_view problem) const {
    if (!condition) refuse(problem);
  }
  void read(auto& value, bool right_type, std::string_view problem) const {
    require(right_type, problem);
    here().get_to(value);
  }

  bool enter(std::string_view name) override {
    require(here().is_object(), "should be an object");
    const auto found = here().find(name);
    const bool missing = found == here().end();
    if (missing && lenient_) return false;
    path_.push_back({missing ? nullptr : &*found, std::string(name)});
    require(!missing, "is missing");
    return true;
  }
  void enter(std::size_t index) override { path_.push_back({&here()[index], std::to_string(index)}); }
  void leave() override { path_.pop_back(); }

  std::int64_t integer(std::int64_t value, std::int64_t least, std::int64_t most) override {
    read(value, here().is_number_integer(), "should be a whole number");
    const bool wrapped = here().is_number_unsigned() && value < 0;
    require(!wrapped && value >= least && value <= most, "is out of range");
    return value;
  }
  bool present(bool /*has_value*/) override { return !here().is_null(); }
  std::size_t length(std::size_t /*count*/) override {
    require(here().is_array(), "should be a list");
    return here().size();
  }
  std::vector<std::string> keys() override {
    require(here().is_object(), "should be an object");
    std::vector<std::string> all;
    for (auto member = here().begin(); member != here().end(); ++member) all.push_back(member.key());
    return all;
  }

  [[noreturn]] void refuse(std::string_view problem) const override {
    std::string place;
    for (const Step& step : path_) place += (place.empty() ? "" : ".") + core::printable(step.name, 40);
    throw Refusal(fmt::format("{} {}", place.empty() ? "its data" : '"' + place + '"', problem));
  }

  std::vector<Step> path_;
  bool lenient_;
};

Node write_node(const detail::Visit& visit) {
  Node root;
  Writer writer(root);
  visit(writer);
  return root;
}

void check_envelope(const Format& format, const Node& root) {
  if (!root.is_object() || !root.contains("format") || !root["format"].is_string()) {
    throw Refusal("it is not an Afterflash file");
  }
  if (const auto& name = root["format"].get_ref<const std::string&>(); name != format.name) {
    throw Refusal(fmt::format(R"(its format is "{}", not "{}")", core::printable(name, 40), format.name));
  }
  if (!root.contains("version") || !root["version"].is_number_unsigned() || root["version"] == 0) {
    throw Refusal("it has no valid format version");
  }
  if (root["version"].get<std::uint64_t>() > static_cast<std::uint64_t>(format.version)) {
    throw NewerFormat("it comes from a newer release of Afterflash");
  }
  if (!root.contains("data")) throw Refusal("it has no data");
  if (format.checksummed && (!root.contains("checksum") || root["checksum"] != checksum_of(dump(root["data"])))) {
    throw Refusal("its checksum does not match: it was damaged or altered");
  }
}

}  // namespace

Json detail::write_json(const Visit& visit) { return dump(write_node(visit)); }

void detail::read_json(const Json& json, Missing missing, const Visit& visit) {
  const Node root = parse(json.text);
  Reader reader(root, missing == Missing::keeps_default);
  visit(reader);
}

// The envelope is written by hand to put the format first, where a person or file(1) looks.
std::string detail::write_document(const Format& format, const Visit& visit) {
  const Json data = dump(write_node(visit), format.hand_editable ? 2 : -1);
  const std::string checksum = format.checksummed ? fmt::format(R"("checksum":"{}",)", checksum_of(data)) : "";
  return fmt::format(R"({{"format":"{}","version":{},{}"data":{}}}{})", format.name, format.version, checksum,
                     data.text, '\n');
}

void detail::read_document(const Format& format, std::string_view text, const Visit& visit) {
  if (text.size() > format.most_bytes) throw Refusal(fmt::format("it is over {} MiB", format.most_bytes / mebibyte));
  const Node root = parse(text);
  check_envelope(format, root);
  Reader reader(root["data"], format.hand_editable);
  visit(reader);
}

std::string checksum_of(const Json& json) { return fmt::format("{:016x}", core::checksum(json.text)); }

}  // namespace play
