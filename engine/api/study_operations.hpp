#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "engine/api/match_operations.hpp"
#include "engine/match/study.hpp"

// The operations that show and edit a game's tree. docs/engine-api.md describes each.

namespace ply::api {

struct NodeJson : GameNode {
  EventsJson events{};
};
BOOST_DESCRIBE_STRUCT(NodeJson, (GameNode), (events))

/// The state of a study after an operation. From the index `at` on, `removed` nodes of the list
/// have given way to `nodes`.
struct StudyJson {
  std::size_t at = 0;
  std::size_t removed = 0;
  std::vector<NodeJson> nodes{};
  std::size_t current = 0;  ///< The index of the current node.
  Path path{};              ///< The path of the current node.
  bool can_undo = false;
  bool can_redo = false;
  SnapshotJson snapshot{};
};
BOOST_DESCRIBE_STRUCT(StudyJson, (),
                      (at, removed, nodes, current, path, can_undo, can_redo, snapshot))

enum class EditKind : std::uint8_t { visit, add, annotate, promote, make_main, remove, undo, redo };
BOOST_DESCRIBE_ENUM(EditKind, visit, add, annotate, promote, make_main, remove, undo, redo)

struct EditRequest {
  static constexpr std::string_view optional_members = "path moves seat notes";

  EditKind kind = EditKind::visit;
  std::optional<Path> path{};        ///< Empty means the current node.
  std::vector<std::string> moves{};  ///< For `add`: a line that starts at the node.
  std::optional<Seat> seat{};    ///< For `add`: who makes its first move, if not the next to act.
  std::optional<Notes> notes{};  ///< For `annotate`: all the notes that the node is to have.
};
BOOST_DESCRIBE_STRUCT(EditRequest, (), (kind, path, moves, seat, notes))

/// Turns the match into a study of itself, whose log is from then on the line to the current node.
Expected<StudyJson> study(AnyMatch& match);
Expected<StudyJson> edit(AnyMatch& match, const EditRequest& request);
/// The record of a study's main line, with its whole tree.
Expected<MatchRecordJson> study_record(const AnyMatch& match);

inline constexpr std::tuple study_operations{
    Operation<study>{"study"},
    Operation<edit>{"edit"},
    Operation<study_record>{"study_record"},
};

}  // namespace ply::api
