#include "engine/api/define_game.hpp"
#include "games/ludo/bot.hpp"
#include "games/ludo/coach.hpp"
#include "games/ludo/rules.hpp"

namespace ply::ludo {

AnyGame game() {
  return define_game<Rules, Bot, Coach>();
}

}  // namespace ply::ludo
