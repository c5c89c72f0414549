#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match/file_format.hpp"
#include "engine/match/host_services.hpp"
#include "engine/match/opponent.hpp"
#include "engine/match/protocol.hpp"
#include "engine/position/any_position.hpp"

namespace ply {

/// Answers the JSON requests of one operation, on a `Subject` such as a match.
template <class Subject>
struct OperationHandler {
  std::string_view operation{};
  Expected<Json> (*answer)(Subject& subject, const Json& request,
                           const HostServices& host) = nullptr;
};

using MatchHandlers = std::vector<OperationHandler<AnyMatch>>;

struct AnyGame;
struct FileGame;
struct FileHints;
using Games = std::span<const AnyGame>;

/// The name of an opening, with its code in the game's usual classification.
struct OpeningName {
  std::string eco{};
  std::string name{};
};

/// The last named opening that a match's line has passed through. `names` is the text of the
/// game's list, or empty for the list that it has.
using OpeningOf = std::optional<OpeningName> (*)(const AnyMatch& match, std::string_view names);

/// A game with its types erased, as hosts know it. `define_game` makes one.
struct AnyGame {
  const GameInfo& info;
  bool has_chance;
  bool has_solver;
  bool has_draw_offers;
  bool has_coach;
  /// The position that `position` describes, or the usual start if that is empty.
  Expected<std::unique_ptr<AnyPosition>> (*start)(const Setup& setup, std::string_view position);
  std::span<const FileFormat> formats{};
  /// Reads and plays the games of a file in one of `formats`. It is null in a game without formats,
  /// whose module then lacks that code.
  void (*read_in_format)(const AnyGame& game, const FileFormat& format, TextStream& text,
                         const FileHints& hints,
                         const std::function<bool(FileGame)>& take) = nullptr;
  std::span<const Protocol> protocols{};
  OpponentSpec opponents{};
  OpeningOf opening_of = nullptr;  ///< Null in a game whose openings have no names.
  /// The operations that not every game has. A module links only those that its game lists here.
  MatchHandlers handlers{};
  /// Returns the game's texts/en.json. The registry sets it, except in a wasm module.
  const JsonObject& (*texts)() = nullptr;
};

Expected<const AnyGame*> find_game(Games games, std::string_view id);

}  // namespace ply
