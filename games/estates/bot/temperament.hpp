#pragma once

namespace ply::estates {

/// How a bot that appraises its holdings goes about the game. The mistakes of level 2 are here.
struct Temperament {
  /// How much of a rival's gain it counts as its own loss, in per cent.
  int envy = 0;
  /// The cash that it keeps: this much, and a share in per cent of what a lap is likely to cost.
  int reserve = 0;
  int caution = 0;
  /// Whether it mortgages loose deeds to buy, bid and build.
  bool borrows = false;
  /// Whether it buys rivals' deeds early, sits out a dear board in jail, and keeps houses from
  /// rivals in a shortage.
  bool is_wily = false;
};

}  // namespace ply::estates
