// Bidding goes round the table from the mover's left, and a pass is final.

#include "games/estates/rules/move_applier.hpp"

namespace ply::estates {

RefusalCode Position::bid_refusal(Seat seat, int bid) const {
  if (bid < min_bid()) return "bid_too_low";
  if (bid > cash(seat)) return "bid_too_high";
  return std::nullopt;
}

void MoveApplier::open_auction(int space) {
  Auction auction{.space = space, .to_bid = next_seat(state_.mover, state_.playing)};
  for (const Seat seat : state_.playing.list()) {
    if (may_buy(seat)) auction.bidders.add(seat);
  }
  state_.auction = auction;
  state_.lots.remove(space);
  report_deed_event("auction_opened", state_.mover, space, at(space).price);
}

bool MoveApplier::advance_auction() {
  const Auction auction = *state_.auction;
  SeatSet challengers = auction.bidders;
  if (auction.high_bidder) challengers.remove(*auction.high_bidder);

  if (challengers.empty()) {
    state_.auction.reset();
    if (auction.high_bidder) {
      acquire("won_auction", *auction.high_bidder, auction.space, auction.high_bid);
    } else {
      report_deed_event("unsold", state_.mover, auction.space, at(auction.space).price);
    }
  } else if (!challengers.contains(auction.to_bid)) {
    state_.auction->to_bid = next_seat(auction.to_bid, challengers);
  } else if (max_payment(auction.to_bid) < min_bid()) {
    drop_out("priced_out", auction.to_bid);
  } else {
    return false;
  }
  return true;
}

void MoveApplier::bid(Seat seat, int amount) {
  state_.auction->high_bid = amount;
  state_.auction->high_bidder = seat;
  report_deed_event("bid", seat, state_.auction->space, amount);
}

void MoveApplier::drop_out(std::string_view type, Seat seat) {
  state_.auction->bidders.remove(seat);
  report_deed_event(type, seat, state_.auction->space, state_.auction->high_bid);
}

}  // namespace ply::estates
