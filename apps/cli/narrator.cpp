#include "apps/cli/narrator.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "apps/cli/complaint.hpp"
#include "apps/cli/output.hpp"
#include "engine/match/match_json.hpp"

namespace ply::cli {

void Narrator::introduce() const {
  if (format_ == Format::json) {
    print_json(JsonObject{{"setup", to_json(setup_json(match_))}});
    return;
  }
  fmt::print("{}\n", texts_.find("name").value_or(match_.header().game));
  bool has_people = false;
  for (Seat seat = 0; seat < match_.seat_count(); ++seat) {
    const Participant& player = match_.header().seats[seat];
    std::string who = player.name.empty() ? player_text(player.player) : printable(player.name);
    if (player.is_bot()) {
      const Level& level = match_.levels()[player.bot()->level.value() - 1];
      who += fmt::format(" ({})", texts_.word("level", level.name));
    }
    fmt::print("  {}: {}\n", texts_.seat(seat), who);
    has_people |= !player.is_bot();
  }
  if (has_people) fmt::print("Type a move, or help.\n");
}

void Narrator::tell_step(const JsonArray& events) const {
  if (format_ == Format::json) {
    print_json(
        JsonObject{{"step", to_json(StepJson{entry_json(match_.entries().back()), {events}})}});
    return;
  }
  for (const Json& event : events) {
    if (const auto text = texts_.event(event)) fmt::print("{}\n", *text);
  }
}

void Narrator::show_position() const {
  if (format_ == Format::json) {
    print_json(JsonObject{{"snapshot", to_json(snapshot_json(match_))}});
  } else {
    fmt::print("\n{}", position_text(match_, texts_));
  }
}

void Narrator::prompt(Actor actor) const {
  if (format_ == Format::json) return;
  const auto choices = choices_of(match_, actor);
  // Piped input is not echoed, so nothing else would end the prompt's line.
  fmt::print("{}{}>{}", actor == chance_actor ? "Real dice" : texts_.seat(actor),
             choices.size() == 1 ? fmt::format(" [{}]", choices.front()) : "",
             isatty(STDIN_FILENO) == 1 ? " " : "\n");
  std::fflush(stdout);
}

void Narrator::note(std::string_view text) const {
  if (format_ == Format::json) {
    print_json(JsonObject{{"note", text}});
  } else {
    fmt::print("{}\n", text);
  }
}

void Narrator::refuse(std::string_view reason) const {
  if (format_ == Format::json) {
    print_json(JsonObject{{"refused", printable(reason)}});
  } else {
    fmt::print("Refused: {}.\n", printable(reason));
  }
}

}  // namespace ply::cli
