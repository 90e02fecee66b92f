#include "minimize/run_proof.hpp"

#include <mutex>
#include <utility>

#include "base/parallel.hpp"

namespace lightsout {

std::uint64_t run_proof(const Proof& proof, const ProofRun& run, Candidate& best, Watch& watch) {
  const std::uint64_t units = proof.units();
  if (units == 1) {
    proof.search(0, best);
    return 1;
  }
  std::mutex mutex;
  std::uint64_t done = 0;
  // The earliest unit with enough wins. Its solution is kept apart from `best`, where it could hide
  // that of an earlier unit still at work, so the answer does not depend on threads.
  std::uint64_t winning_unit = units;
  Candidate winner;

  for_each_unit(units, run.threads, [&](std::uint64_t unit, unsigned /*worker*/) {
    if (watch.should_stop()) {
      return false;
    }
    std::unique_lock lock(mutex);
    Candidate found = best;
    lock.unlock();
    proof.search(unit, found);
    lock.lock();
    const double fraction = static_cast<double>(++done) / static_cast<double>(units);
    if (run.enough && found.count <= *run.enough) {
      if (unit < winning_unit) {
        winning_unit = unit;
        winner = std::move(found);
      }
      return false;
    }
    if (found.beats(best)) {
      best = std::move(found);
    }
    run.report(fraction, best.count);
    return true;
  });
  if (winning_unit < units) {
    best = std::move(winner);
  }
  return done;
}

}  // namespace lightsout
