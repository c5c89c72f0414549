#include "engine/api/define_game.hpp"
#include "engine/search/monte_carlo_bot.hpp"
#include "rules.hpp"

namespace ply::nim {

AnyGame game() {
  return define_game<Rules, MonteCarloBot<Rules>>();
}

}  // namespace ply::nim
