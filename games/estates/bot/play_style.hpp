#pragma once

namespace ply::estates {

/// The settings in which levels 2 and 3 differ.
struct PlayStyle {
  /// The share of a rival's gain that the bot counts as its own loss, in per cent.
  int rival_weight = 0;
  /// The bot keeps `reserve` in cash, plus `lap_reserve` per cent of the rent that a lap is likely
  /// to cost.
  int reserve = 0;
  int lap_reserve = 0;
  /// True if the bot mortgages deeds outside complete groups to buy, bid and build.
  bool borrows = false;
  /// True if the bot buys rivals' deeds early, stays in jail when rents are high, and keeps houses
  /// from rivals in a shortage.
  bool uses_tactics = false;
};

}  // namespace ply::estates
