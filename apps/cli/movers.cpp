#include "apps/cli/movers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "apps/cli/opening.hpp"
#include "apps/host/clock.hpp"
#include "apps/host/pipes.hpp"
#include "engine/core/text.hpp"
#include "engine/match/clocks.hpp"

namespace ply::cli {
namespace {

/// For another program, where no time is given.
constexpr int usual_milliseconds = 1'000;

Expected<std::string> random_move(const AnyMatch& match, Seat seat, Random& random) {
  const auto moves = match.position().moves(seat);
  return moves.empty() ? match.position().default_move(seat) : random.pick(moves);
}

/// A mover that is told its time. On a clock, the first move is free, since a program starts up in
/// it. Nobody loses on time, which on a busy machine would be luck: an overdraft comes out of the
/// later moves.
template <class TimedMover>
Mover paced(const Pace& pace, const TimedMover& mover) {
  if (!pace.clock) {
    const MoveTime move_time{pace.milliseconds.value_or(usual_milliseconds)};
    return [=](const AnyMatch& match, Seat seat, Random& random) {
      return mover(match, seat, random, move_time);
    };
  }
  const int increment = pace.clock->increment_ms;
  return [=, left = static_cast<double>(pace.clock->start_ms), is_first = true](
             const AnyMatch& match, Seat seat, Random& random) mutable {
    const TimeControl clock{static_cast<int>(std::clamp<double>(left, 1, TimeControl::max_ms)),
                            increment};
    const double began = steady_milliseconds();
    auto move =
        mover(match, seat, random, MoveTime{std::max(Clocks(clock).move_time_ms(seat), 1), clock});
    if (!std::exchange(is_first, false)) left += increment - (steady_milliseconds() - began);
    return move;
  };
}

Mover bot_mover(std::optional<int> level, const Pace& pace) {
  const bool is_timed = pace.milliseconds || pace.clock;
  return paced(pace,
               [=](const AnyMatch& match, Seat seat, Random& random,
                   const MoveTime& move_time) -> Expected<std::string> {
                 // Only a limit that was asked for brings in the clock, so that a seed repeats on
                 // any machine.
                 const BotRequest effort{level, random.next(),
                                         is_timed ? steady_milliseconds : nullptr,
                                         move_time.milliseconds};
                 return match.best(seat, effort).value().move;
               });
}

/// The program is started for one game, so that nothing it does can spoil the next.
Mover program_mover(const Protocol& protocol, const std::string& path, const Pace& pace) {
  struct Session {
    std::unique_ptr<ProcessChannel> program;
    EngineClient client;
  };
  const auto session = std::make_shared<Session>();
  return paced(pace,
               [=, &protocol](const AnyMatch& match, Seat /*seat*/, Random& /*random*/,
                              const MoveTime& move_time) -> Expected<std::string> {
                 if (!session->program) {
                   auto started = ProcessChannel::start(path);
                   if (!started) return failure(started);
                   session->program = std::move(*started);
                   session->client = protocol.connect(*session->program, steady_milliseconds);
                 }
                 return session->client(match, move_time);
               });
}

}  // namespace

Entrant entrant_named(std::string_view name, const AnyGame& game, const Pace& pace) {
  const std::string word = lower_case(trimmed(name));
  if (word == "random") return {.make_mover = [] { return random_move; }};
  if (const auto player = parse_player(name);
      player && std::holds_alternative<BotPlayer>(*player)) {
    return {*player, [=] { return bot_mover(std::get<BotPlayer>(*player).level, pace); }};
  }
  std::string forms = "random, bot:N";
  for (const Protocol& protocol : game.protocols) {
    const std::string prefix = std::string(protocol.name) + ':';
    forms += fmt::format(", {}PATH", prefix);
    if (!word.starts_with(prefix)) continue;
    const std::string path(trimmed(name).substr(prefix.size()));
    accepted(ProcessChannel::check(path), Texts(), fmt::format("--seat {}", name));
    return {.make_mover = [=, &protocol] { return program_mover(protocol, path, pace); },
            .protocol = &protocol};
  }
  throw BadInput("--seat", fmt::format("“{}” cannot play here: write {} or bot:max", name, forms));
}

}  // namespace ply::cli
