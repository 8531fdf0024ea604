//! What a real table adds: its mode, house rules and overrides.

use custodian_table::{Berth, Edit, HouseRule, Level, Matter, Mode, Spot};

use crate::pack::{choice, record};

record!(Mode { level, real_dice, real_cards });
record!(HouseRule { sequence, step, text });

choice!(Level, 2 bits { 0 => Board, 1 => Empires, 2 => Turns });
choice!(Matter, 2 bits { 0 => Question, 1 => Step(frame), 2 => Sequence(frame) });
choice!(Berth, 2 bits { 0 => Space, 1 => Planet(planet), 2 => Aboard(ship) });
choice!(Spot, 3 bits {
    0 => Box, 1 => Deck, 2 => Discards, 3 => InPlay, 4 => Hand(player), 5 => FaceUp(player),
});
choice!(Edit, 5 bits {
    0 => Mode(mode), 1 => Seat(id, seat), 2 => Race(player, race), 3 => Round(round),
    4 => Speaker(player), 5 => Passed(player, passed), 6 => Eliminated(player, out),
    7 => Winners(winners), 8 => Goods(player, goods), 9 => Pool(player, pool, counters),
    10 => Points { player, source, points }, 11 => Agreement(agreement, made), 12 => Ballot(ballot),
    13 => Card { card, from, to }, 14 => Name(player, card), 15 => Unknown(player, deck, count),
    16 => Used(player, card, used), 17 => Bonus(card, count), 18 => Effect(effect, begun),
    19 => Tile(hex, tile), 20 => Home(player, hex), 21 => Planet { planet, owner, exhausted },
    22 => Counter(player, hex, present), 23 => AddUnits { owner, kind, count, system, berth },
    24 => RemoveUnits(units), 25 => MoveUnits { units, system, berth }, 26 => Damage(unit, damaged),
    27 => HouseRule(rule, added), 28 => Remark(player, text), 29 => PlayedByHand(player, card),
    30 => AlwaysAsked(player, always), 31 => Token(token, added), 32 => State(unit, state),
    33 => Commodities(player, count),
});
