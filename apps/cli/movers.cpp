#include "apps/cli/movers.hpp"

#include <fmt/core.h>

#include <memory>

#include "apps/cli/opening.hpp"
#include "apps/host/clock.hpp"
#include "apps/host/pipes.hpp"
#include "engine/core/text.hpp"

namespace ply::cli {
namespace {

/// For another program, where --ms is not given.
constexpr int usual_milliseconds = 1'000;

Expected<std::string> random_move(const AnyMatch& match, Seat seat, Random& random) {
  const auto moves = match.position().moves(seat);
  return moves.empty() ? match.position().default_move(seat) : random.pick(moves);
}

Mover bot_mover(int level, std::optional<int> milliseconds) {
  // Only a limit that was asked for brings in the clock, so that a seed repeats on any machine.
  const Clock clock = milliseconds ? steady_milliseconds : nullptr;
  return [=](const AnyMatch& match, Seat seat, Random& random) -> Expected<std::string> {
    return match.best(seat, {level, random.next(), clock, milliseconds}).value().move;
  };
}

/// The program is started for one game, so that nothing it does can spoil the next.
Mover program_mover(const Protocol& protocol, const std::string& path, int milliseconds) {
  struct Session {
    std::unique_ptr<ChildProgram> program;
    Consultation consultation;
  };
  const auto session = std::make_shared<Session>();
  return [=, &protocol](const AnyMatch& match, Seat /*seat*/,
                        Random& /*random*/) -> Expected<std::string> {
    if (!session->program) {
      auto started = ChildProgram::start(path);
      if (!started) return failure(started);
      session->program = std::move(*started);
      session->consultation =
          protocol.consult(*session->program, steady_milliseconds, milliseconds);
    }
    return session->consultation(match);
  };
}

}  // namespace

Entrant entrant_named(std::string_view name, const AnyGame& game, std::optional<int> milliseconds) {
  const std::string word = lower_case(trimmed(name));
  if (word == "random") return {.make_mover = [] { return random_move; }};
  if (const auto player = parse_player(name); player && player->is_bot()) {
    return {*player, [=] { return bot_mover(player->level, milliseconds); }};
  }
  std::string forms = "random, bot:N";
  for (const Protocol& protocol : game.protocols) {
    const std::string prefix = std::string(protocol.name) + ':';
    forms += fmt::format(", {}PATH", prefix);
    if (!word.starts_with(prefix)) continue;
    const std::string path(trimmed(name).substr(prefix.size()));
    accepted(ChildProgram::check(path), Texts(), fmt::format("--seat {}", name));
    const int allowed = milliseconds.value_or(usual_milliseconds);
    return {.make_mover = [=, &protocol] { return program_mover(protocol, path, allowed); },
            .protocol = &protocol};
  }
  throw BadInput("--seat", fmt::format("“{}” cannot play here: write {} or bot:max", name, forms));
}

}  // namespace ply::cli
