#include "engine/api/define_game.hpp"
#include "games/tictactoe/bot.hpp"
#include "games/tictactoe/coach.hpp"
#include "games/tictactoe/rules.hpp"

namespace ply::tictactoe {

AnyGame game() {
  return define_game<Rules, Bot, Coach>();
}

}  // namespace ply::tictactoe
