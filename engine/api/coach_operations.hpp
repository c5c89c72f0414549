#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "engine/api/match_operations.hpp"
#include "engine/coach/analysis.hpp"
#include "engine/coach/blunder.hpp"

// The operations of a game that has a coach. docs/engine-api.md describes each.

namespace ply {

BOOST_DESCRIBE_ENUM(Risk, loss, missed_win, draw, setback)
BOOST_DESCRIBE_STRUCT(Blunder, (), (risk, moves, reply, missed))

/// A phrase is written as an object with `code`, `squares`, and a member for each of the phrase's
/// values.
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
  static constexpr std::string_view optional_members = "plies poor";

  Seat seat = 0;
  std::string move{};
  Score score = 0;  ///< The score is in the game's own units.
  int outlook = 0;
  std::optional<ProvenResult> proven{};
  std::optional<int> plies{};  ///< The most plies that a forced win or loss takes.
  std::vector<std::string> line{};
  Phrase name{};
  Phrase reason{};
  bool poor = false;
};
BOOST_DESCRIBE_STRUCT(AdviceJson, (),
                      (seat, move, score, outlook, proven, plies, line, name, reason, poor))

struct AnalyseRequest {
  static constexpr std::string_view optional_members = "ms";

  std::optional<int> ms{};
};
BOOST_DESCRIBE_STRUCT(AnalyseRequest, (), (ms))

struct AnalysisJson {
  Seat seat = 0;
  bool final = false;               ///< True if more time would change nothing.
  std::vector<AdviceJson> moves{};  ///< The best move is first.
};
BOOST_DESCRIBE_STRUCT(AnalysisJson, (), (seat, final, moves))

struct DeepenRequest {
  static constexpr std::string_view optional_members = "restart";

  bool restart = false;  ///< Starts a new analysis at the match's current position.
};
BOOST_DESCRIBE_STRUCT(DeepenRequest, (), (restart))

struct DeepenedJson {
  std::optional<AnalysisJson> analysis{};  ///< Null if there is no new result yet.
  bool done = false;
};
BOOST_DESCRIBE_STRUCT(DeepenedJson, (), (analysis, done))

struct BlunderRequest {
  static constexpr std::string_view optional_members = "move";

  std::string_view move{};  ///< Without a move, the coach only searches ahead.
};
BOOST_DESCRIBE_STRUCT(BlunderRequest, (), (move))

AdviceJson advice_json(const Advice& advice);
AnalysisJson analysis_json(const Analysis& analysis);

Expected<void> check_has_coach(const AnyMatch& match);
/// The result of `analyse`, before it is turned into JSON.
Expected<Analysis> run_analysis(const AnyMatch& match, const AnalyseRequest& request,
                                const HostServices& host);

Expected<AdviceJson> hint(const AnyMatch& match, const HostServices& host);
Expected<AnalysisJson> analyse(const AnyMatch& match, const AnalyseRequest& request,
                               const HostServices& host);
Expected<DeepenedJson> deepen(AnyMatch& match, const DeepenRequest& request,
                              const HostServices& host);
Expected<std::optional<Blunder>> blunder(const AnyMatch& match, const BlunderRequest& request,
                                         const HostServices& host);

inline constexpr std::tuple coach_operations{
    Operation<hint>{"hint"},
    Operation<analyse>{"analyse"},
    Operation<deepen>{"deepen"},
    Operation<blunder>{"blunder"},
};

}  // namespace ply::api
