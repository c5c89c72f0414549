#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "engine/api/match_operations.hpp"
#include "engine/coach/review.hpp"

// The operations of a game that has a coach. docs/engine-api.md describes each.

namespace ply {

/// An object with `code`, `squares`, and a member for each of the phrase's values.
template <>
struct JsonCodec<Phrase> {
  static constexpr std::string_view typescript = "{ code: string; squares: string[] }";
  static Json write(const Phrase& phrase);
};

}  // namespace ply

namespace ply::api {

enum class ProvenResult : std::uint8_t { win, draw, loss };
BOOST_DESCRIBE_ENUM(ProvenResult, win, draw, loss)

struct AdviceJson {
  static constexpr std::string_view optional_members = "plies";

  std::string move{};
  Score score = 0;  ///< In the game's own units.
  int outlook = 0;
  std::optional<ProvenResult> proven{};
  std::optional<int> plies{};  ///< The most that a forced win or loss takes.
  std::vector<std::string> line{};
  Phrase name{};
  Phrase reason{};
};
BOOST_DESCRIBE_STRUCT(AdviceJson, (), (move, score, outlook, proven, plies, line, name, reason))

struct AnalyseRequest {
  static constexpr std::string_view optional_members = "ms";

  std::optional<int> ms{};
};
BOOST_DESCRIBE_STRUCT(AnalyseRequest, (), (ms))

struct AnalysisJson {
  Seat seat = 0;
  bool final = false;               ///< True if more time would change nothing.
  std::vector<AdviceJson> moves{};  ///< The best first.
};
BOOST_DESCRIBE_STRUCT(AnalysisJson, (), (seat, final, moves))

/// The review of the step that follows so many plies. After the last there are only standings.
struct FindingJson {
  static constexpr std::string_view optional_members = "luck seat loss played better reply";

  std::size_t plies = 0;
  std::vector<int> standings{};
  std::vector<int> luck{};
  std::optional<Seat> seat{};
  std::optional<int> loss{};
  std::optional<AdviceJson> played{};
  std::optional<AdviceJson> better{};
  std::optional<AdviceJson> reply{};
};
BOOST_DESCRIBE_STRUCT(FindingJson, (), (plies, standings, luck, seat, loss, played, better, reply))

AdviceJson advice_json(const Advice& advice);

Expected<AdviceJson> hint(const AnyMatch& match, const Host& host);
Expected<AnalysisJson> analyse(const AnyMatch& match, const AnalyseRequest& request,
                               const Host& host);
Expected<FindingJson> review(const AnyMatch& match, const PliesRequest& request);

inline constexpr std::tuple coach_operations{
    Operation<hint>{"hint"},
    Operation<analyse>{"analyse"},
    Operation<review>{"review"},
};

}  // namespace ply::api
