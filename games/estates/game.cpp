#include "engine/api/define_game.hpp"
#include "games/estates/bot/bot.hpp"
#include "games/estates/coach/coach.hpp"
#include "games/estates/rules.hpp"

namespace ply::estates {

AnyGame game() {
  return define_game<Rules, Bot, Coach>();
}

}  // namespace ply::estates
