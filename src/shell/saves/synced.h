#pragma once

#include <utility>

#include "shell/saves/store.h"

namespace shell {

// A stored document that several instances may change. A change shows at once, and is then made again on the file as
// it stands, so nobody's work is overwritten. Changes that could not be saved are tried again with the next one.
template <class Document>
class Synced {
 public:
  // Must own what it uses, and be safe to make twice.
  using Change = std::function<void(Document&)>;
  // Writes the document, and any files that go with it.
  using Save = std::function<void(Visit&, const Document& before, const Document& after)>;

  Synced(Store& store, std::string name) : store_(store), name_(std::move(name)) {}
  Synced(const Synced&) = delete;
  Synced& operator=(const Synced&) = delete;

  const Document& operator*() const { return shown_; }
  const Document* operator->() const { return &shown_; }
  const std::string& name() const { return name_; }

  void change(Change change) {
    change(shown_);
    unsaved_.push_back(std::move(change));
    sync();
  }

  // Saves what is unsaved, and takes in what other instances have saved.
  void sync() {
    if (std::exchange(syncing_, true)) {
      sync_again_ = true;
      return;
    }
    auto merged = std::make_shared<std::optional<Document>>();
    store_.visit(
        {name_},
        [name = name_, changes = unsaved_, save = prepare_save(), merged](Visit& visit) {
          Document before;
          merged->reset();
          if (!visit.read(name, [&before](std::string_view text) { before = parse(text); })) return;
          Document& after = merged->emplace(before);
          for (const Change& change : changes) change(after);
          if (!changes.empty()) save(visit, before, after);
        },
        [this, merged, count = unsaved_.size()](bool saved) { finish(*merged, saved ? count : 0); });
  }

  static Document parse(std::string_view text) {
    auto document = play::from_text<Document>(text);
    document.check();
    return document;
  }

  std::function<Save()> prepare_save = [this]() -> Save {
    return [name = name_](Visit& visit, const Document& /*before*/, const Document& after) {
      visit.files.write(name, play::to_text(after));
    };
  };

 private:
  void finish(std::optional<Document>& merged, std::size_t saved) {
    if (merged) {
      unsaved_.erase(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(saved));
      shown_ = std::move(*merged);
      for (const Change& change : unsaved_) change(shown_);
    }
    syncing_ = false;
    if (std::exchange(sync_again_, false)) sync();
  }

  Store& store_;
  std::string name_;
  Document shown_{};
  std::vector<Change> unsaved_;
  bool syncing_ = false;
  bool sync_again_ = false;
};

}  // namespace shell
