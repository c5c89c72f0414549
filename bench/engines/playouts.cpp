// Searches ultimate's empty board by Monte Carlo tree search, and prints the number of
// playouts. speeds.ts times it.

#include <iostream>

#include "engine/search/monte_carlo.hpp"
#include "games/ultimate/bot/playout.hpp"

int main() {
  using namespace ply;
  const ultimate::Rules rules(false);
  MonteCarlo search(rules, ultimate::Playout(rules));
  search.restart(rules.start());
  Budget budget(300'000);
  Random random(1);
  search.search(budget, random);
  std::cout << budget.used() << '\n';
}
