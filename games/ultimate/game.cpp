#include <array>

#include "engine/api/define_game.hpp"
#include "games/ultimate/bot.hpp"
#include "games/ultimate/coach.hpp"
#include "games/ultimate/protocols/codingame.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

AnyGame game() {
  static constexpr std::array protocols{codingame};
  return define_game<Rules, Bot, Coach>({}, protocols);
}

}  // namespace ply::ultimate
