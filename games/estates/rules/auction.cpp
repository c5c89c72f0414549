// Bidding goes round the table from the mover's left, and a pass is final.

#include "games/estates/rules/referee.hpp"

namespace ply::estates {

Fault Position::bid_fault(Seat seat, int bid) const {
  if (bid < min_bid()) return "bid_too_low";
  if (bid > cash(seat)) return "bid_too_high";
  return std::nullopt;
}

void Referee::open_auction(int space) {
  Auction auction{.space = space, .to_bid = next_seat(game_.mover, game_.playing)};
  for (const Seat seat : game_.playing.list()) {
    if (may_buy(seat)) auction.bidders.add(seat);
  }
  game_.auction = auction;
  game_.lots.remove(space);
  note_deed("auction_opened", game_.mover, space, at(space).price);
}

bool Referee::advance_auction() {
  const Auction auction = *game_.auction;
  SeatSet challengers = auction.bidders;
  if (auction.high_bidder) challengers.remove(*auction.high_bidder);

  if (challengers.empty()) {
    game_.auction.reset();
    if (auction.high_bidder) {
      acquire("won_auction", *auction.high_bidder, auction.space, auction.high_bid);
    } else {
      note_deed("unsold", game_.mover, auction.space, at(auction.space).price);
    }
  } else if (!challengers.contains(auction.to_bid)) {
    game_.auction->to_bid = next_seat(auction.to_bid, challengers);
  } else if (means(auction.to_bid) < min_bid()) {
    drop_out("priced_out", auction.to_bid);
  } else {
    return false;
  }
  return true;
}

void Referee::bid(Seat seat, int amount) {
  game_.auction->high_bid = amount;
  game_.auction->high_bidder = seat;
  note_deed("bid", seat, game_.auction->space, amount);
}

void Referee::drop_out(std::string_view type, Seat seat) {
  game_.auction->bidders.remove(seat);
  note_deed(type, seat, game_.auction->space, game_.auction->high_bid);
}

}  // namespace ply::estates
