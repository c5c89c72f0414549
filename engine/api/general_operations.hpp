#pragma once

#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>
#include <vector>

#include "engine/api/match_operations.hpp"
#include "engine/core/error_json.hpp"

// The operations that list games, read files, and open and close matches. docs/engine-api.md
// describes each.

namespace ply::api {

/// The most games that `import` takes from one text.
inline constexpr int max_imported_games = 2'000;

/// The games that an `Api` was given, and the matches that its caller has opened, by their handles.
struct ApiState {
  Games games{};
  std::forward_list<std::pair<int, AnyMatch>> matches{};
  int next_handle = 1;
};

struct MatchHandle {
  int match = 0;
};
BOOST_DESCRIBE_STRUCT(MatchHandle, (), (match))

struct OpenedMatchJson : WholeMatchJson, MatchHandle {};
BOOST_DESCRIBE_STRUCT(OpenedMatchJson, (WholeMatchJson, MatchHandle), ())

struct LoadRequest {
  static constexpr std::string_view optional_members = "id origin";

  Json record{};  ///< An object, or its text.
  // These two replace the record's own.
  std::optional<std::string> id{};
  std::optional<Origin> origin{};
};
BOOST_DESCRIBE_STRUCT(LoadRequest, (), (record, id, origin))

/// The header counts only if `game` is given.
struct ImportRequest : HeaderJson {
  static constexpr std::string_view optional_members = "game limit";

  std::string_view text{};
  std::optional<std::string_view> game{};
  int limit = max_imported_games;
};
BOOST_DESCRIBE_STRUCT(ImportRequest, (HeaderJson), (text, game, limit))

struct ValidGameJson {
  static constexpr std::string_view optional_members = "warnings";

  MatchRecordJson record{};
  MatchSetupJson setup{};
  std::optional<ResultJson> result{};
  std::vector<ErrorInfoJson> warnings{};
};
BOOST_DESCRIBE_STRUCT(ValidGameJson, (), (record, setup, result, warnings))

struct InvalidGameJson {
  static constexpr std::string_view optional_members = "before_error warnings";

  ErrorInfoJson error{};
  std::optional<ValidGameJson> before_error{};  ///< If the error comes after legal moves.
  std::vector<ErrorInfoJson> warnings{};
};
BOOST_DESCRIBE_STRUCT(InvalidGameJson, (), (error, before_error, warnings))

using ImportedGameJson = std::variant<ValidGameJson, InvalidGameJson>;

struct HeadRequest {
  std::string_view head{};  ///< The start of a file.
};
BOOST_DESCRIBE_STRUCT(HeadRequest, (), (head))

Expected<AnyMatch*> find_match(ApiState& state, MatchHandle handle);

Expected<std::vector<GameInfoJson>> list_games(const ApiState& state);
Expected<OpenedMatchJson> create(ApiState& state, const NewMatchJson& request);
Expected<OpenedMatchJson> load(ApiState& state, const LoadRequest& request);
Expected<bool> close(ApiState& state, const MatchHandle& handle);
Expected<std::vector<ImportedGameJson>> import_games(const ApiState& state,
                                                     const ImportRequest& request);
/// The encoding that a file's first bytes name. Only their ASCII characters matter.
Expected<std::optional<std::string>> encoding_of_file(const ApiState& state,
                                                      const HeadRequest& request);
/// The name of the first format that recognises a text by its start.
Expected<std::optional<std::string>> format_of_file(const ApiState& state,
                                                    const HeadRequest& request);
/// The value of a JSON text that may have comments, trailing commas or a code fence.
Expected<Json> json_of_file(const ApiState& state, const TextRequest& request);

inline constexpr std::tuple general_operations{
    Operation<list_games>{"games"},
    Operation<create>{"create"},
    Operation<load>{"load"},
    Operation<close>{"close"},
    Operation<import_games>{"import"},
    Operation<encoding_of_file>{"named_encoding"},
    Operation<format_of_file>{"format_of"},
    Operation<json_of_file>{"parse_json"},
};

}  // namespace ply::api
