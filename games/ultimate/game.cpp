#include "engine/match/typed_position.hpp"
#include "games/ultimate/bot.hpp"
#include "games/ultimate/coach.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

AnyGame game() {
  return define_game<Rules, Bot, Coach>();
}

}  // namespace ply::ultimate
