#include "minimize/method.hpp"

#include <fmt/core.h>

#include <array>
#include <tuple>
#include <vector>

#include "base/text.hpp"
#include "lightsout/error.hpp"

namespace lightsout {
namespace {

constexpr std::array kMethods{&kGrayMethod, &kWalshMethod};

}  // namespace

std::span<const SearchMethodInfo> search_methods() {
  static const std::vector<SearchMethodInfo> kInfos = [] {
    std::vector<SearchMethodInfo> infos;
    infos.reserve(kMethods.size());
    for (const Method* method : kMethods) {
      infos.push_back(method->info);
    }
    return infos;
  }();
  return kInfos;
}

const Method* forced_method(std::string_view name, const Rules& rules) {
  if (name.empty()) {
    return nullptr;
  }
  for (const Method* method : kMethods) {
    if (method->info.name != name) {
      continue;
    }
    if (const std::string_view need = method->unmet_need(rules); !need.empty()) {
      throw Error(fmt::format("the method {} does not serve these rules: it needs {}", name, need));
    }
    return method;
  }
  throw Error(fmt::format("there is no search method {}", quoted_text(name)));
}

Choice choose_method(const Rules& rules, const Coset& coset, const Method* forced, double bytes) {
  const auto rank = [&](const Choice& choice) {
    const Estimate& cost = choice.estimate;
    return std::tuple(cost.shared_bytes + cost.bytes_per_thread > bytes, choice.method != forced,
                      cost.seconds);
  };
  Choice best;
  for (const Method* method : kMethods) {
    const auto estimate =
        method->unmet_need(rules).empty() ? method->estimate(coset) : std::nullopt;
    if (estimate && (best.method == nullptr || rank({method, *estimate}) < rank(best))) {
      best = {method, *estimate};
    }
  }
  return best;
}

}  // namespace lightsout
