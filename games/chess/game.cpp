#include <array>

#include "engine/api/define_game.hpp"
#include "engine/api/opening_operations.hpp"
#include "games/chess/bot.hpp"
#include "games/chess/coach.hpp"
#include "games/chess/formats/fen_file.hpp"
#include "games/chess/formats/pgn.hpp"
#include "games/chess/openings.hpp"
#include "games/chess/opponents.hpp"
#include "games/chess/protocols/uci.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

AnyGame game() {
  static const std::array formats{fen_format(), pgn_format(), epd_format()};
  static constexpr std::array protocols{uci};
  return with_openings(
      with_opponents(define_game<Rules, Bot, Coach>(formats, protocols), opponents), opening_of);
}

}  // namespace ply::chess
