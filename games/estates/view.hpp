#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/estates/events.hpp"
#include "games/estates/town.hpp"

// The view that the board draws. Its TypeScript types are generated from these, with those of
// town.hpp and events.hpp. In JSON a set is an ascending list.

namespace ply::estates {

/// A move that the board offers as a button.
struct ActionView {
  std::string move{};  ///< The text to play.
  int amount = 0;      ///< The money that the move costs or brings in.
  /// Empty if the move may be played now. Otherwise the text `error.<refusal>` says why not, with
  /// the deed's name as `{name}`.
  std::optional<std::string_view> refusal{};
};
BOOST_DESCRIBE_STRUCT(ActionView, (), (move, amount, refusal))

struct DeedView {
  int space = 0;
  std::optional<Seat> owner{};
  int buildings = 0;  ///< Up to four houses, or 5 for a hotel.
  bool mortgaged = false;
  bool in_complete_group = false;
  /// The rent now, or for a utility the multiple of the roll. It is 0 if no rent is due.
  int rent = 0;
  // The owner's actions. Each is null where it has no meaning, such as building on a station,
  // selling from a bare street or lifting where there is no mortgage.
  std::optional<ActionView> build{};
  std::optional<ActionView> sell{};
  std::optional<ActionView> sell_all{};  ///< Sells every building of the group.
  std::optional<ActionView> mortgage{};
  std::optional<ActionView> lift{};
};
BOOST_DESCRIBE_STRUCT(DeedView, (),
                      (space, owner, buildings, mortgaged, in_complete_group, rent, build, sell,
                       sell_all, mortgage, lift))

struct SeatView {
  int cash = 0;
  int space = 0;
  bool jailed = false;
  int tries_left = 0;  ///< Rolls left in which to throw a double, while jailed.
  SpaceSet deeds{};
  IndexSet releases{};    ///< The decks whose release cards the seat holds.
  bool bankrupt = false;  ///< Also true of a seat that has left.
  /// The code of the cause for which it left, such as `timed_out`. Null if it went bankrupt.
  std::optional<std::string_view> departure{};
  bool may_buy = true;  ///< False until its first lap, under that house rule.
  int net_worth = 0;
  int raisable = 0;   ///< The cash from selling every building and mortgaging every deed.
  Assets tradable{};  ///< The most that the seat can put into a trade.
  int offers_left = 0;
};
BOOST_DESCRIBE_STRUCT(SeatView, (),
                      (cash, space, jailed, tries_left, deeds, releases, bankrupt, departure,
                       may_buy, net_worth, raisable, tradable, offers_left))

/// What the game waits for, with the moves that answer it. To manage is to build, sell, mortgage,
/// lift and offer; to raise cash is to sell and mortgage.
enum class Question : std::uint8_t {
  roll,      ///< `roll`, or manage.
  jail,      ///< `roll`, `pay-fine`, `use-card`, or manage.
  buy,       ///< `buy`, `decline`, or raise cash.
  auction,   ///< `bid:SUM`, `pass`, or raise cash.
  trade,     ///< `accept:ID`, `decline`, or an offer back to the proposer.
  received,  ///< `lift:SPACE`, `keep`, or raise cash.
  debt,      ///< Raise cash, offer, or `bankrupt`. It is paid as soon as the cash is there.
  end,       ///< `end`, or manage.
  // Chance answers these three.
  deal,
  dice,
  card,
  over
};
BOOST_DESCRIBE_ENUM(Question, roll, jail, buy, auction, trade, received, debt, end, deal, dice,
                    card, over)

/// Both ways out of jail also roll the dice.
struct JailView {
  ActionView pay_fine{};
  ActionView use_card{};
};
BOOST_DESCRIBE_STRUCT(JailView, (), (pay_fine, use_card))

struct BuyView {
  int space = 0;
  ActionView buy{};
  bool completes_group = false;
  bool is_auctioned = true;  ///< True if declining starts an auction.
};
BOOST_DESCRIBE_STRUCT(BuyView, (), (space, buy, completes_group, is_auctioned))

struct AuctionView {
  int space = 0;
  int high_bid = 0;
  std::optional<Seat> high_bidder{};
  std::vector<Seat> bidders{};  ///< The seats still bidding, with the high bidder.
  int min_bid = 0;
  int max_bid = 0;  ///< The cash of the seat to bid. Below `min_bid`, it must raise cash or pass.
  SpaceSet lots{};  ///< The deeds that come up after this one.
};
BOOST_DESCRIBE_STRUCT(AuctionView, (),
                      (space, high_bid, high_bidder, bidders, min_bid, max_bid, lots))

/// One side of a trade.
struct PartyView {
  Seat seat = 0;
  Assets gives{};
  /// The value of `gives`: cash, prices less mortgages, and the fine for each release card.
  int list_value = 0;
  int fees = 0;          ///< The interest on the mortgaged deeds that it gets.
  int gain = 0;          ///< The other's list value, less its own and its fees.
  IndexSet completes{};  ///< The groups that the trade completes for it.
  IndexSet breaks{};     ///< The complete groups that it gives up.
};
BOOST_DESCRIBE_STRUCT(PartyView, (), (seat, gives, list_value, fees, gain, completes, breaks))

/// An offer is `offer:SEAT:GIVES:GETS`, each side being spaces, `c` with a sum and `r` with a deck,
/// joined by `+`: `offer:2:6+8+c100:11+r0`. A preview of that move shows this view of a draft.
struct TradeView {
  int id = 0;
  bool is_counter = false;
  PartyView proposer{};
  PartyView partner{};
  ActionView accept{};
};
BOOST_DESCRIBE_STRUCT(TradeView, (), (id, is_counter, proposer, partner, accept))

struct ReceivedView {
  SpaceSet deeds{};   ///< Each has its `lift` among the view's deeds.
  ActionView keep{};  ///< Pays the interest on all of them.
};
BOOST_DESCRIBE_STRUCT(ReceivedView, (), (deeds, keep))

struct DebtView {
  int amount = 0;                 ///< The total, shared equally among the creditors.
  std::vector<Seat> creditors{};  ///< Empty for the bank.
  std::string_view reason{};      ///< The type of the event that paying it makes.
  std::optional<int> space{};
  int shortfall = 0;
  int raisable = 0;
  ActionView bankrupt{};
};
BOOST_DESCRIBE_STRUCT(DebtView, (),
                      (amount, creditors, reason, space, shortfall, raisable, bankrupt))

/// The decision that is due. The member that is named like `kind` is set. `debt` also stays set
/// during a debtor's trade.
struct PendingView {
  Question kind = Question::over;
  std::optional<Seat> seat{};    ///< The seat that decides. Null for chance and at the end.
  std::vector<Seat> partners{};  ///< The seats to which it may make an offer now.
  std::optional<JailView> jail{};
  std::optional<BuyView> buy{};
  std::optional<AuctionView> auction{};
  std::optional<TradeView> trade{};
  std::optional<ReceivedView> received{};
  std::optional<DebtView> debt{};
};
BOOST_DESCRIBE_STRUCT(PendingView, (),
                      (kind, seat, partners, jail, buy, auction, trade, received, debt))

struct CardView {
  int deck = 0;
  std::string text{};
};
BOOST_DESCRIBE_STRUCT(CardView, (), (deck, text))

struct View {
  Town town{};
  std::vector<SeatView> seats{};
  std::vector<std::optional<DeedView>> deeds{};  ///< By space; null where there is no deed.
  std::optional<int> houses{};  ///< The number left in the bank. Null if unlimited.
  std::optional<int> hotels{};
  std::optional<int> pot{};  ///< Null without that house rule.
  int round = 1;
  std::optional<int> round_limit{};
  Seat mover = 0;                  ///< The seat whose turn it is, even while another decides.
  int doubles = 0;                 ///< The doubles rolled in a row in this turn.
  std::optional<Dice> dice{};      ///< The last roll.
  std::optional<CardView> card{};  ///< The last card drawn since that roll.
  PendingView pending{};
};
BOOST_DESCRIBE_STRUCT(View, (),
                      (town, seats, deeds, houses, hotels, pot, round, round_limit, mover, doubles,
                       dice, card, pending))

}  // namespace ply::estates
