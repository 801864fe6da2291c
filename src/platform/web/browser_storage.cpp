#include "web/browser_storage.h"

#include "web/host.h"

namespace web {

void BrowserStorage::submit(shell::Job job) {
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) begin();
}

bool BrowserStorage::list(std::string name) { return jobs_.front().reads(files_.names.emplace_back(std::move(name))); }

void BrowserStorage::edit() {
  files_.is_running = [](std::string_view instance) { return host::host_is_running(instance); };
  jobs_.front().edit(files_);
  for (const shell::Transaction::Change& change : files_.changes) {
    host::host_change(static_cast<int>(change.kind), {change.name}, {change.argument});
  }
}

void BrowserStorage::finish(const shell::Outcome& outcome) {
  const shell::Job job = std::move(jobs_.front());
  jobs_.pop_front();
  files_ = {};
  if (!jobs_.empty()) begin();
  job.done(outcome);
}

void BrowserStorage::begin() { host::host_begin_job(!jobs_.front().prefixes.empty()); }

}  // namespace web
