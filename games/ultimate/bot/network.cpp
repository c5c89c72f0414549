#include "games/ultimate/bot/features.hpp"

namespace ply::ultimate {

const Net& shipped_network() {
  constexpr std::string_view text =
#include "games/ultimate/data/network.txt.inc"
      ;
  static const Net network = Net::parse(text).value();
  return network;
}

}  // namespace ply::ultimate
