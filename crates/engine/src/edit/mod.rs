//! Edits to the table: whether one makes sense, what it does, and what the log says of it.

mod check;
mod describe;

use custodian_table::{
    Agreement, Arrange, Berth, Block, CardId, Edit, HandCard, Holding, Level, Outcome, PlayerId,
    Spot, Table, Unit, remove_one,
};

use crate::{Position, Ruleset};

impl Position<'_> {
    /// The table after an edit, for a position that is not being played.
    pub fn edited(self, edit: Edit) -> Result<Table, Block> {
        self.check_edit(&edit)?;
        let mut table = self.table.clone();
        apply(self.rules, &mut table, edit);
        Ok(table)
    }
}

/// The edit has been [checked](crate::Position::check_edit).
pub(crate) fn apply(rules: &Ruleset, table: &mut Table, edit: Edit) {
    match edit {
        Edit::Mode(mode) => keeping_hands_right(table, |table| table.mode = mode),
        Edit::Seat(id, seat) => keeping_hands_right(table, |table| table.seats[id.index()] = seat),
        Edit::Race(player, race) => table[player].race = Some(race),
        Edit::Round(round) => table.round = round,
        Edit::Speaker(player) => table.speaker = player,
        Edit::Passed(player, passed) => table[player].passed = passed,
        Edit::Eliminated(player, out) => {
            (table[player].eliminated, table[player].passed) = (out, out)
        }
        Edit::AlwaysAsked(player, always) => table[player].always_asked = always,
        Edit::Winners(winners) => table.outcome = Some(Outcome { winners }),

        Edit::Goods(player, goods) => table[player].goods = goods,
        Edit::Commodities(player, count) => table[player].commodities = count,
        Edit::Pool(player, pool, counters) => table[player].pools[pool] = counters,
        Edit::Points { player, source, points } => table.add_score(player, source, points),
        Edit::Agreement(agreement @ Agreement([(one, _), (other, _)]), made) => {
            table.agreements.retain(|known| !known.is_between(one, other));
            table.agreements.extend(made.then_some(agreement));
        }
        Edit::Ballot(ballot) => {
            table.ballots.retain(|cast| cast.voter != ballot.voter);
            table.ballots.push(ballot);
        }

        Edit::Card { card, from, to } => {
            take(rules, table, card, from);
            put(rules, table, card, to);
        }
        Edit::Name(player, card) => name(rules, table, player, card),
        Edit::PlayedByHand(player, card) => {
            name(rules, table, player, card);
            table[player].take_from_hand(card);
            put(rules, table, card, Spot::Discards);
        }
        Edit::Unknown(player, deck, count) => {
            table[player].hand.retain(|held| *held != HandCard::unknown(deck));
            (0..count).for_each(|_| table[player].add_unknown(deck));
        }
        Edit::Used(player, card, used) => {
            remove_one(&mut table[player].used, &card);
            if used {
                table[player].mark_used(card);
            }
        }
        Edit::Bonus(card, count) => table.set_bonus(card, count),
        Edit::Effect(effect, true) => table.effects.push(effect),
        Edit::Effect(effect, false) => _ = remove_one(&mut table.effects, &effect),

        Edit::Tile(hex, tile) => {
            table.lay(hex, tile);
            let adrift = |unit: &&Unit| unit.planet().is_some_and(|it| rules.tile_of(it) != tile);
            let adrift: Vec<_> = table.units.at(hex).filter(adrift).map(|unit| unit.id).collect();
            table.units.remove(&adrift);
            if tile.and_then(|it| rules.tile(it)).is_some_and(|it| !it.is_open_space()) {
                table.tokens.retain(|token| !token.face_down || token.place != hex.into());
            }
        }
        Edit::Home(player, hex) => table[player].home = Some(hex),
        Edit::Planet { planet, owner: None, .. } => table.holdings.retain(|it| it.planet != planet),
        Edit::Planet { planet, owner: Some(owner), exhausted } => {
            let kept = table.holding(planet).filter(|holding| holding.owner == owner);
            let gained_this_round = kept.is_some_and(|holding| holding.gained_this_round);
            table.put_holding(Holding { planet, owner, exhausted, gained_this_round });
        }
        Edit::Counter(player, hex, present) => table.set_counter(player, hex, present),
        Edit::AddUnits { owner, kind, count, system, berth } => {
            (0..count).for_each(|_| _ = table.units.add(owner, kind, system, berth));
        }
        Edit::RemoveUnits(units) => _ = table.units.remove(&units),
        Edit::MoveUnits { units, system, berth } => {
            // Cargo that is named along with its ship stays aboard.
            for &id in &units {
                let carried = table.units.get(id).map(|unit| unit.berth);
                if !matches!(carried, Some(Berth::Aboard(ship)) if units.contains(&ship)) {
                    table.units.shift(id, system, berth);
                }
            }
        }
        Edit::Damage(id, damaged) => {
            let change = if damaged { Unit::wound } else { Unit::repair };
            table.units.get_mut(id).into_iter().for_each(change)
        }
        Edit::State(id, state) => {
            if let Some(unit) = table.units.get_mut(id) {
                unit.damaged = state.damage > 0 || unit.damaged && unit.state.damage == 0;
                unit.state = custodian_table::UnitState { number: unit.state.number, ..state };
            }
        }
        Edit::Token(token, true) => table.put_token(token),
        Edit::Token(token, false) => _ = table.take_token(&token),

        Edit::HouseRule(rule, true) => table.house_rules.push(rule),
        Edit::HouseRule(rule, false) => _ = remove_one(&mut table.house_rules, &rule),
        Edit::Remark(..) => {}
    }
}

fn take(rules: &Ruleset, table: &mut Table, card: CardId, from: Spot) {
    let deck = rules.card(card).deck;
    match from {
        Spot::Box => {}
        Spot::Deck => _ = table.pile_mut(deck).take(card),
        Spot::Discards => _ = remove_one(&mut table.pile_mut(deck).discards, &card),
        Spot::InPlay => _ = remove_one(&mut table.in_play, &card),
        Spot::Hand(player) => _ = table[player].take_from_hand(card),
        Spot::FaceUp(player) => _ = table[player].lose(card),
    }
}

fn put(rules: &Ruleset, table: &mut Table, card: CardId, to: Spot) {
    let deck = rules.card(card).deck;
    match to {
        Spot::Box => {}
        Spot::Deck => table.pile_mut(deck).shuffle_in(card),
        Spot::Discards => table.pile_mut(deck).discard(card),
        Spot::InPlay => table.in_play.push(card),
        Spot::Hand(player) => table[player].add_to_hand(deck, card),
        Spot::FaceUp(player) => table[player].gain(card),
    }
}

/// Unless a hand is known to have a card, makes one of its unknown cards a copy that is unseen.
pub(crate) fn name(rules: &Ruleset, table: &mut Table, player: PlayerId, card: CardId) {
    let deck = rules.card(card).deck;
    if !table[player].has_in_hand(card) && table.pile_mut(deck).take(card) {
        table[player].take_unknown(deck);
        table[player].add_to_hand(deck, card);
    }
}

/// When cards become real, the faces dealt here are forgotten. When they cease to be, unknown
/// cards are dealt faces. Below the full board, hands are left alone.
fn keeping_hands_right(table: &mut Table, change: impl FnOnce(&mut Table)) {
    let were_real: Vec<bool> = table.player_ids().map(|it| table.has_real_cards(it)).collect();
    change(table);
    if !table.tracks(Level::Board) {
        return;
    }
    for (player, was_real) in table.player_ids().zip(were_real) {
        let is_real = table.has_real_cards(player);
        for held in std::mem::take(&mut table[player].hand) {
            let face = match held.face {
                Some(card) if is_real && !was_real => {
                    table.pile_mut(held.deck).shuffle_in(card);
                    None
                }
                None if !is_real => {
                    let cards: Vec<_> = table.pile_mut(held.deck).cards().collect();
                    let Some(&card) = table.generators.decks.choose(&cards) else { continue };
                    table.pile_mut(held.deck).take(card);
                    Some(card)
                }
                face => face,
            };
            table[player].hand.push(HandCard { face, ..held });
        }
        table[player].hand.arrange();
    }
}
