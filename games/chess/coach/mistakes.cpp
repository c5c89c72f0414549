// Says what a mistake loses, and how.

#include <algorithm>

#include "games/chess/board/generator.hpp"
#include "games/chess/bot/known_endings.hpp"
#include "games/chess/coach.hpp"
#include "games/chess/coach/material.hpp"
#include "games/chess/coach/motifs.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// A sentence quotes at most this many moves of an attack.
constexpr std::size_t quoted_plies = 5;
/// A score from which a draw is a disappointment.
constexpr Score clear_lead = 150;
/// Where a move loses this many centipawns, one pawn is not the point.
constexpr Score more_than_a_pawn = 300;

Detail word_for(std::string_view name, Piece piece) {
  return {name, piece_names[piece]};
}

/// The checks that the side to move gives in a line.
int checks_in(Position position, std::span<const Move> line) {
  int checks = 0;
  for (std::size_t index = 0; index < line.size() && line[index].on_board; ++index) {
    position.play(line[index].on_board);
    checks += index % 2 == 0 && position.is_check() ? 1 : 0;
  }
  return checks;
}

Position end_of_line(Position position, std::span<const Move> line) {
  for (const Move& move : line) {
    if (move.on_board) position.play(move.on_board);
  }
  return position;
}

bool is_stalemate(const Position& position) {
  return !position.is_check() && count_legal_moves(position) == 0;
}

/// Compares a move with a better one. Each public function returns a phrase with no code if its
/// fault is absent. All that a phrase says is true of the board, or of the line that it quotes.
class Faults {
 public:
  Faults(const Position& position, const Assessment<Move>& played, const Assessment<Move>& better)
      : before_(position),
        played_(played),
        better_(better),
        move_(played.move().on_board),
        after_(position.after(move_)),
        replies_(std::span(played.line).subspan(1)),
        reply_(replies_.empty() ? BoardMove{} : replies_.front().on_board),
        loss_(material_gain(position, played.line, /*expects_gain=*/false)),
        gain_(material_gain(position, better.line, /*expects_gain=*/true)) {}

  Phrase ignored_mate() const {
    const auto theirs = after_null_move(before_);
    const bool was_threatened = theirs && mating_move(*theirs) && mating_move(after_);
    return was_threatened ? Phrase{"ignores_mate", {}, squares_of(reply_)} : Phrase{};
  }

  Phrase draw_given() const {
    if (played_.score != 0 || better_.score < clear_lead) return {};
    if (is_stalemate(after_)) return {"stalemates"};
    if (!reply_) return {"ends_in_draw"};
    const Position end = end_of_line(after_, replies_);
    if (is_stalemate(end)) return {"allows_stalemate", {opponent(), replies(replies_.size())}};
    if (is_known_draw(end)) return {"reaches_known_draw"};
    const auto own_moves = static_cast<int>(replies_.size() + 1) / 2;
    if (own_moves < 2 || checks_in(after_, replies_) < own_moves) return {};
    return {"allows_checks", {opponent(), replies(quoted_plies)}, squares_of(reply_)};
  }

  /// The larger of the material that the move loses and the material that it fails to win.
  Phrase material() const {
    const int difference = gain_.points - loss_.points;
    if (difference <= 0) return {};
    if (difference == 1 && better_.score - played_.score >= more_than_a_pawn) {
      if (Phrase attack = attack_allowed(); !attack.code.empty()) return attack;
      if (Phrase attack = attack_missed(); !attack.code.empty()) return attack;
    }
    if (loss_.points < 0 && -loss_.points >= gain_.points) return material_lost();
    return gain_.points > 0 ? material_missed() : Phrase{};
  }

  Phrase material_given() const { return loss_.points < 0 ? material_lost() : Phrase{}; }

  Phrase attack_allowed() const {
    if (!reply_) return {};
    const bool threatens_mate = !Motifs(after_, replies_).mate_threat().code.empty();
    const int checks = checks_in(after_, first_of(replies_, quoted_plies));
    const Square own_king = before_.king_of(before_.to_move());
    const bool was_shield =
        before_.at(move_.from()) == pawn && distance(move_.from(), own_king) <= 1;
    if (!threatens_mate && checks < (was_shield ? 1 : 2)) return {};
    return {was_shield ? "opens_king" : "allows_attack",
            {opponent(), word_for("piece_word", king), replies(quoted_plies)},
            {square_name(after_.king_of(before_.to_move()))}};
  }

  Phrase attack_missed() const {
    const auto line = first_of(better_.line, quoted_plies);
    const bool threatens_mate = !Motifs(before_, better_.line).mate_threat().code.empty();
    if (!threatens_mate && checks_in(before_, line) < 2) return {};
    return {"misses_attack", {word_for("piece_word", king), {"line", line_text(before_, line)}}};
  }

  Phrase lost_castling() const {
    const Bitboard own = before_.pieces(before_.to_move());
    const bool gives_up = (before_.castling_rooks() & own) != 0 && !move_.is_castling() &&
                          before_.at(move_.from()) == king;
    if (!gives_up || before_.at(better_.move().on_board.from()) == king) return {};
    return {"loses_castling", {word_for("piece_word", king)}};
  }

  Phrase lost_time() const {
    const Square square = destination_of(move_);
    if (replies_.size() < 2 || !replies_[1].on_board || after_.at(square) == pawn ||
        replies_[1].on_board.from() != square || after_.victim(reply_) != no_piece)
      return {};
    const Position attacked = after_.after(reply_);
    const auto again = after_null_move(attacked);
    if (!again || !winning_capture_on(*again, square) ||
        attacked.victim(replies_[1].on_board) != no_piece)
      return {};
    return {
        "loses_time", {reply(), piece_detail("piece_word", after_, square)}, squares_of(reply_)};
  }

  Phrase pawn_ending() const {
    const auto has_pieces = [](const Position& position) {
      return (position.minors_and_majors(white) | position.minors_and_majors(black)) != 0;
    };
    if (!has_pieces(before_) || !reply_ || has_pieces(after_.after(reply_))) return {};
    return {"trades_into_pawn_ending", {opponent(), reply()}};
  }

  /// The better move takes something for nothing, even if the lines come out level.
  Phrase capture_missed() const {
    const BoardMove best = better_.move().on_board;
    const Piece victim = best.is_castling() ? no_piece : before_.at(best.to());
    if (victim == no_piece || move_.to() == best.to() || can_take(before_.after(best), best.to()))
      return {};
    const std::string square = square_name(best.to());
    return {"misses_capture", {word_for("piece_word", victim), {"square", square}}, {square}};
  }

  /// The reply takes the initiative: it attacks a piece, takes one for nothing, or pushes a passed
  /// pawn.
  Phrase initiative_given() const {
    if (!reply_) return {};
    const Motifs motifs(after_, replies_);
    Phrase fault = motifs.wins_pinned_piece();
    if (fault.code.empty()) fault = motifs.attack();
    if (!fault.code.empty()) {
      fault.code = "allows_threat";
      fault.values.push_back(reply());
      return fault;
    }
    const Square square = reply_.to();
    if (!reply_.is_castling() && after_.at(square) != no_piece &&
        before_.victim(move_) == no_piece && !can_take(after_.after(reply_), square)) {
      return {
          "allows_capture",
          {reply(), piece_detail("piece_word", after_, square), {"square", square_name(square)}},
          squares_of(reply_)};
    }
    if (motifs.pawn_play().code != "passed_pawn") return {};
    return {"allows_passed_pawn", {opponent(), reply()}, squares_of(reply_)};
  }

  Phrase threat_missed() const {
    Phrase fault = Motifs(before_, better_.line).attack();
    if (fault.code.empty()) return fault;
    fault.code = "misses_threat";
    fault.values.emplace_back("better", san_of(before_, better_.move().on_board));
    return fault;
  }

 private:
  static std::span<const Move> first_of(std::span<const Move> line, std::size_t plies) {
    return line.first(std::min(plies, line.size()));
  }

  static std::vector<std::string> squares_of(BoardMove move) {
    if (!move) return {};
    return {square_name(move.from()), square_name(destination_of(move))};
  }

  Detail opponent() const { return {"seat", seat_of(before_.opponent())}; }
  Detail reply() const { return {"reply", san_of(after_, reply_)}; }
  Detail replies(std::size_t plies) const {
    return {"line", line_text(after_, first_of(replies_, plies))};
  }

  Phrase material_lost() const {
    const Detail line = replies(loss_.plies - 1);
    if (loss_.promotes && points[loss_.taken] < points[queen])
      return {"allows_promotion", {opponent(), line}};
    if (loss_.taken == no_piece) return {};
    const bool is_taken_at_once =
        reply_.to() == loss_.square && after_.at(loss_.square) == loss_.taken;
    if (is_taken_at_once &&
        (loss_.given == no_piece || loss_.square == destination_of(move_) || loss_.plies <= 3))
      return piece_left();
    if (Phrase tactic = tactic_allowed(); !tactic.code.empty()) return tactic;
    Phrase fault{"loses_piece", {word_for("piece_word", loss_.taken), line}, squares_of(reply_)};
    if (loss_.given == no_piece) return fault;
    fault.code = "loses_exchange";
    fault.values.push_back(word_for("other_word", loss_.given));
    return fault;
  }

  /// Why the reply can take the piece that is lost.
  Phrase piece_left() const {
    const Square square = loss_.square;
    Phrase fault{"leaves_attacked",
                 {word_for("piece_word", loss_.taken), {"square", square_name(square)}, reply()},
                 squares_of(reply_)};
    const auto theirs = after_null_move(before_);
    const Bitboard attackers = before_.attackers(square, before_.occupied());
    if (square == destination_of(move_)) {
      const Piece victim = before_.victim(move_);
      fault.code = victim == no_piece ? "hangs_piece" : "bad_capture";
      if (victim != no_piece) fault.values.push_back(word_for("other_word", victim));
    } else if (theirs && winning_capture_on(*theirs, square)) {
      fault.code = "ignores_threat";
    } else if (!contains(attackers, reply_.from()) &&
               contains(between(reply_.from(), square), move_.from())) {
      fault.code = "opens_line";
    } else if (contains(attackers, move_.from()) && !can_take(after_.after(reply_), square)) {
      fault.code = "leaves_undefended";
    }
    return fault;
  }

  /// The phrase of a fork, a skewer, a pin or a discovered attack with which a line starts, if the
  /// piece that the line wins is one of those that it names.
  static Phrase tactic_in(const Position& position, std::span<const Move> line, Piece won) {
    const Motifs motifs(position, line);
    const auto names_piece = [&](const Detail& value) { return value.text == piece_names[won]; };
    for (Phrase tactic : {motifs.fork(), motifs.pin_or_skewer(), motifs.wins_pinned_piece(),
                          motifs.discovered_attack()}) {
      if (tactic.code == "discovered_check" || std::ranges::any_of(tactic.values, names_piece))
        return tactic;
    }
    return {};
  }

  Phrase tactic_allowed() const {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> codes{{
        {"fork", "allows_fork"},
        {"pin", "allows_pin"},
        {"skewer", "allows_skewer"},
        {"wins_pinned", "allows_attack_on_pinned"},
        {"discovered_attack", "allows_discovered_attack"},
        {"discovered_check", "allows_discovered_check"},
    }};
    Phrase tactic = tactic_in(after_, replies_, loss_.taken);
    const auto found = std::ranges::find(codes, tactic.code, [](auto pair) { return pair.first; });
    if (found == codes.end()) return trap_allowed();
    tactic.code = found->second;
    tactic.values.insert(tactic.values.end(),
                         {reply(), word_for("lost_word", loss_.taken), replies(loss_.plies - 1)});
    return tactic;
  }

  /// The reply attacks the piece that is lost, and that can be won wherever it goes.
  Phrase trap_allowed() const {
    const Position attacked = after_.after(reply_);
    const auto again = after_null_move(attacked);
    if (!again || loss_.taken == pawn) return {};
    for (const Square square : Squares(attacked.pieces(before_.to_move(), loss_.taken))) {
      const auto escapes = [&](BoardMove move) {
        return move.from() == square && (points[attacked.victim(move)] >= points[loss_.taken] ||
                                         !winning_capture_on(attacked.after(move), move.to()));
      };
      if (!winning_capture_on(*again, square) ||
          std::ranges::any_of(legal_moves(attacked), escapes))
        continue;
      return {"allows_trap",
              {reply(), word_for("piece_word", loss_.taken), {"square", square_name(square)}},
              {square_name(square)}};
    }
    return {};
  }

  Phrase material_missed() const {
    const BoardMove best = better_.move().on_board;
    const Detail line{"line", line_text(before_, first_of(better_.line, gain_.plies))};
    if (gain_.promotes && points[gain_.taken] < points[queen]) return {"misses_promotion", {line}};
    if (gain_.taken == no_piece) return {};
    const Detail piece = word_for("piece_word", gain_.taken);
    const Detail square{"square", square_name(gain_.square)};
    // Both moves may take the same piece, and then the other way of taking it is the point.
    if (before_.victim(move_) != no_piece && move_.to() == best.to())
      return {"takes_wrong_way", {{"better", san_of(before_, best)}, replies(quoted_plies - 2)}};
    if (best.to() == gain_.square && before_.at(gain_.square) == gain_.taken)
      return {"misses_capture", {piece, square}, {square.text}};
    if (gain_.given == no_piece) return {"misses_gain", {piece, line}};
    return {"misses_exchange", {piece, word_for("other_word", gain_.given), line}};
  }

  const Position& before_;
  const Assessment<Move>& played_;
  const Assessment<Move>& better_;
  BoardMove move_;
  Position after_;
  std::span<const Move> replies_;
  BoardMove reply_;
  MaterialGain loss_;  ///< Of the played move's line.
  MaterialGain gain_;  ///< Of the better move's line.
};

using Fault = Phrase (Faults::*)() const;

/// A move with several faults is explained by the first in this list.
constexpr auto faults_by_priority = std::to_array<Fault>(
    {&Faults::material, &Faults::attack_allowed, &Faults::attack_missed, &Faults::pawn_ending,
     &Faults::capture_missed, &Faults::lost_time, &Faults::initiative_given, &Faults::lost_castling,
     &Faults::threat_missed});

}  // namespace

Phrase Coach::explain_mistake(const State& state, Seat /*seat*/, const Assessment<Move>& played,
                              const Assessment<Move>& better) {
  if (played.move().claims) return {"ends_in_draw"};
  if (!better.move().on_board) return {};
  const Faults faults(state.position, played, better);
  // Shared code has the words for a mate that is allowed or missed.
  if (played.is_lost()) return faults.ignored_mate();
  if (Phrase draw = faults.draw_given(); !draw.code.empty()) return draw;
  // A mate that is missed matters less than a piece whose loss turns the game.
  if (better.is_won()) return played.score < 0 ? faults.material_given() : Phrase{};
  for (const Fault fault : faults_by_priority) {
    if (Phrase reason = (faults.*fault)(); !reason.code.empty()) return reason;
  }
  return {};
}

}  // namespace ply::chess
