#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <cmath>
#include <limits>
#include <vector>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "base/watch.hpp"
#include "lightsout/error.hpp"
#include "lightsout/factored.hpp"

namespace lightsout {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Error, JoinsPlaceAndCause) {
  EXPECT_STREQ(Error("a.txt, line 3", "too short").what(), "a.txt, line 3: too short");
  EXPECT_STREQ(Error("", "too short").what(), "too short");
}

TEST(Factored, KeepsPrimesInRisingOrder) {
  Factored number;
  EXPECT_EQ(number.decimal(), "1");
  number.multiply(3);
  number.multiply(4, 2);
  number.multiply(7, 0);
  EXPECT_THAT(std::vector(number.factors().begin(), number.factors().end()),
              ElementsAre(PrimePower{2, 4}, PrimePower{3, 1}));
  EXPECT_EQ(number.value(), 48U);
}

TEST(Factored, GivesDigitsUpToTheLimit) {
  Factored number;
  number.multiply(2, 64);
  EXPECT_EQ(number.value(), std::nullopt);
  EXPECT_EQ(number.decimal(), "18446744073709551616");
  number.multiply(2, 332 - 64);
  EXPECT_EQ(number.decimal()->size(), 100U);
  number.multiply(2);
  EXPECT_EQ(number.decimal(), std::nullopt);
}

TEST(Random, GivesTheSameNumbersEverywhere) {
  Random random(0);
  EXPECT_EQ(random.next(), 0x99ec5f36cb75f2b4U);
  EXPECT_EQ(random.next(), 0xbf6e1f784956452aU);
}

TEST(Random, DrawsEvenlyBelowABound) {
  Random random(1);
  std::vector<int> draws(5);
  for (int i = 0; i < 10000; ++i) {
    ++draws.at(random.below(5));
  }
  EXPECT_THAT(draws, testing::Each(testing::AllOf(testing::Gt(1850), testing::Lt(2150))));
  EXPECT_EQ(random.below(1), 0U);
}

TEST(Text, QuotesCannotSteerATerminal) {
  EXPECT_EQ(printable("\xe2\x80\xa8灯\xed\xa0\x80"), R"(\xe2\x80\xa8灯\xed\xa0\x80)");
  EXPECT_EQ(quoted_text("a\x1b[2J\xc2\x9b\xff"), R"('a\x1b[2J\xc2\x9b\xff')");
  EXPECT_EQ(quoted_text("é■🟨"), "'é■🟨'");
  EXPECT_EQ(quoted_text(std::string(41, 'x')), "'" + std::string(40, 'x') + "...'");
}

TEST(Resources, RefusesWorkPastTheMemoryLimit) {
  EXPECT_NO_THROW(require_memory({.max_memory = 1024}, 1024, "this"));
  EXPECT_THAT(
      [] { require_memory({.max_memory = 1024}, 3 << 20, "this"); },
      ThrowsMessage<Error>(HasSubstr("this needs 3.0 MiB of memory, but the limit is 1.0")));
}

TEST(Watch, LimitsOnlyASearchByDefault) {
  const Control control;
  Watch watch(control);
  EXPECT_TRUE(std::isinf(watch.remaining_seconds()));
  watch.begin_search();
  EXPECT_LE(watch.remaining_seconds(), kDefaultSearchSeconds);

  const Control unlimited{.time_limit = 0};
  Watch free_watch(unlimited);
  free_watch.begin_search();
  EXPECT_TRUE(std::isinf(free_watch.remaining_seconds()));
}

TEST(Watch, StaysStoppedOnceCancelled) {
  bool cancel = false;
  const Control control{.cancelled = [&] { return cancel; }};
  Watch watch(control);
  EXPECT_FALSE(watch.should_stop());
  cancel = true;
  EXPECT_TRUE(watch.should_stop());
  cancel = false;
  EXPECT_THROW(watch.throw_if_stopped(), Stopped);
}

TEST(Watch, RefusesATimeLimitThatIsNoDuration) {
  for (const double limit : {-1.0, std::numeric_limits<double>::quiet_NaN()}) {
    const Control control{.time_limit = limit};
    EXPECT_THROW(Watch{control}, Error);
  }
}

TEST(Parallel, RunsEachUnitOnce) {
  std::vector<int> runs(1000);
  for_each_unit(runs.size(), 3, [&](std::uint64_t unit, unsigned worker) {
    ++runs[unit];
    return worker < 3;
  });
  EXPECT_THAT(runs, testing::Each(1));
}

TEST(Parallel, StopsAndPassesOnExceptions) {
  std::atomic<int> runs = 0;
  for_each_unit(1000, 1, [&](std::uint64_t, unsigned) { return ++runs < 5; });
  EXPECT_EQ(runs, 5);
  EXPECT_THROW(for_each_unit(1000, 2, [](std::uint64_t, unsigned) -> bool { throw Error("no"); }),
               Error);
}

}  // namespace
}  // namespace lightsout
