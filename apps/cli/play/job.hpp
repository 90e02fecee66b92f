#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

#include "lightsout/limits.hpp"

namespace lightsout::cli {

/// Work on another thread, so that the keys still answer. Ending the job cancels the work.
template <typename Result>
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job(Job&&) = delete;
  Job& operator=(const Job&) = delete;
  Job& operator=(Job&&) = delete;
  ~Job() { cancel(); }

  /// `work` takes a `Control`. It replaces any earlier work.
  template <typename Work>
  void start(std::optional<double> time_limit, Work work) {
    cancel();
    is_cancelled_ = false;
    const Control control{.time_limit = time_limit,
                          .cancelled = [this] { return is_cancelled_.load(); }};
    result_ = std::async(std::launch::async, std::move(work), control);
  }

  void cancel() {
    is_cancelled_ = true;
    // A future from `async` waits for its thread as it goes.
    result_ = {};
  }

  [[nodiscard]] bool is_running() const { return result_.valid(); }

  void wait_until(std::chrono::steady_clock::time_point end) const {
    if (is_running()) {
      result_.wait_until(end);
    }
  }

  /// The result, once, as soon as it is there. Throws what the work threw.
  [[nodiscard]] std::optional<Result> take() {
    if (!is_running() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return std::nullopt;
    }
    return result_.get();
  }

 private:
  std::atomic<bool> is_cancelled_ = false;
  std::future<Result> result_;
};

}  // namespace lightsout::cli
