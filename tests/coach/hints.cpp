#include "tests/coach/hints.hpp"

#include <iostream>

#include "apps/host/texts.hpp"
#include "games/registry.hpp"
#include "tests/coach/proofs.hpp"

namespace ply::testing {
namespace {

constexpr int large_sample = 1'000;

/// True if the reason only states the result of the search, which `check_proof` checks.
bool is_search_result(const Advice& advice) {
  const AnyAssessment& value = advice.assessment;
  const std::string_view code = advice.reason.code;
  if (code == "estimate") return !value.is_proven;
  if (code == "draws") return value.is_proven && value.score == 0;
  if (code == "wins" || code == "forced_win") return value.is_won();
  return (code == "loses" || code == "forced_loss") && value.is_lost();
}

bool has_a_choice(const AnyMatch& match) {
  return !match.turn().is_chance() && match.position().moves(match.turn().must.first()).size() > 1;
}

class HintChecker {
 public:
  HintChecker(const ReasonCheck& check, bool is_large) : check_(check), is_large_(is_large) {}

  int asked() const { return asked_; }

  void check_hint(const AnyMatch& match, const std::string& options) {
    const AnyPosition& position = match.position();
    Budget budget(position.coach()->traits().nodes / (is_large_ ? 8 : 100));
    const Advice advice = hint(position, budget);
    const std::string words = Texts(match).reason(advice, advice.seat);
    std::string place = words + "\n--set " + options + " --moves '";
    for (const Step& step : match.line().steps()) place += step.entry.move + ' ';
    SCOPED_TRACE(place + "'");
    ++asked_;
    ++codes_[advice.reason.code];
    EXPECT_TRUE(words.ends_with('.') && words.find_first_of("{_") == std::string::npos);

    AnyMatch line = match.fork();
    for (const std::string& move : advice.assessment.line)
      EXPECT_EQ(code_of(line.play(move)), "ok");
    if (advice.assessment.is_proven) {
      const ProofCheck proof =
          check_proof(position, advice.assessment, is_large_ ? 300'000 : 3'000);
      EXPECT_NE(proof, ProofCheck::refuted);
      ++proofs_[proof];
    }
    if (is_search_result(advice)) return;
    ++specific_;
    EXPECT_EQ(check_(match, advice), true) << advice.reason.code;
  }

  void check_totals() {
    EXPECT_GE(100 * specific_, 70 * asked_);
    // A check that never finishes could never fail.
    if (is_large_ && proofs_[ProofCheck::unfinished] > 10) {
      EXPECT_GE(proofs_[ProofCheck::confirmed], proofs_[ProofCheck::unfinished]);
    }
    std::cout << asked_ << " hints, " << specific_
              << " specific; proofs: " << proofs_[ProofCheck::confirmed] << " whole, "
              << proofs_[ProofCheck::unfinished] << " in part;";
    for (const auto& [code, count] : codes_) std::cout << ' ' << code << ' ' << count;
    std::cout << '\n';
  }

 private:
  const ReasonCheck& check_;
  bool is_large_;
  int asked_ = 0;
  int specific_ = 0;
  std::map<std::string_view, int> codes_;
  std::map<ProofCheck, int> proofs_;
};

}  // namespace

void play_next_move(AnyMatch& match, Random& random, int level) {
  if (match.turn().is_chance()) {
    RandomBits draw{};
    for (auto& byte : draw) byte = static_cast<std::uint8_t>(random.next());
    return must(match.append(must(match.entry_for(draw))));
  }
  must(match.play(must(match.best(match.turn().must.first(), {level, random.next()})).move));
}

AnyMatch match_of(std::string_view game, std::string_view moves, std::string_view options,
                  std::string_view position, int seats) {
  AnyMatch match =
      must(AnyMatch::open(registered_games(), {.game = std::string(game),
                                               .options = must(parse_settings(options)),
                                               .seats = std::vector<Participant>(seats),
                                               .position = std::string(position)}));
  must(match.play_all(moves));
  return match;
}

std::string hint_text(const AnyMatch& match) {
  Budget budget(match.position().coach()->traits().nodes / 10);
  const Advice advice = hint(match.position(), budget);
  return Texts(match).reason(advice, advice.seat);
}

std::string_view reason_for(const AnyMatch& match, const std::string& move) {
  return advice_for(match.position(), {{move}}).reason.code;
}

void check_hints(const HintSample& sample, const ReasonCheck& check) {
  HintChecker checker(check, sample.positions >= large_sample);
  Random random(8);
  for (std::size_t game = 0; checker.asked() < sample.positions; ++game) {
    const std::string& options = sample.options[game % sample.options.size()];
    AnyMatch match = match_of(sample.game, "", options);
    // The top levels are left out, because they would take most of the time.
    const int levels = std::max(static_cast<int>(match.levels().size()) - 2, 2);
    const int level = 1 + random.below(levels + (match.game().has_chance ? 1 : 0));
    while (!match.turn().is_over() && checker.asked() < sample.positions) {
      if (has_a_choice(match) && random.below(sample.spacing) == 0)
        checker.check_hint(match, options);
      play_next_move(match, random, level);
    }
  }
  checker.check_totals();
}

}  // namespace ply::testing
