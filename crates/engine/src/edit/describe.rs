//! Edits in words, for the log and the undo button. Everybody reads those, so no hidden card is named.

use custodian_table::{
    Arg, Berth, CardId, Edit, Face, Hex, Item, Message, Mode, Spot, UnitId, msg,
};

use crate::Position;

fn either(flag: bool, yes: &'static str, no: &'static str) -> Message {
    if flag { yes } else { no }.into()
}

fn spot(spot: Spot) -> Message {
    match spot {
        Spot::Box => msg!("the box"),
        Spot::Deck => msg!("the deck"),
        Spot::Discards => msg!("the discards"),
        Spot::InPlay => msg!("the middle of the table"),
        Spot::Hand(player) => msg!("the hand of {}", player),
        Spot::FaceUp(player) => msg!("{}", player),
    }
}

fn place(system: Hex, berth: Berth) -> Item {
    if let Berth::Planet(planet) = berth { planet.into() } else { system.into() }
}

impl Position<'_> {
    /// Describes an edit that has yet to be made.
    pub fn describe_edit(self, edit: &Edit) -> Message {
        match *edit {
            Edit::Mode(Mode { level, real_dice, real_cards }) => {
                let dice = either(real_dice, "real dice", "dice on screen");
                let cards = either(real_cards, "real cards", "cards on screen");
                msg!("Now tracking {}, with {} and {}", Message::from(level.name()), dice, cards)
            }
            Edit::Seat(id, ref seat) => {
                msg!("Seat {} is changed: {}", i32::from(id.0) + 1, Arg::Text(seat.name.clone()))
            }
            Edit::Race(player, race) => msg!("Seat {} now plays {}", i32::from(player.0) + 1, race),
            Edit::Round(round) => msg!("The round is set to {}", round),
            Edit::Speaker(player) => msg!("{} is made Speaker", player),
            Edit::Passed(player, passed) => {
                msg!("{} {}", player, either(passed, "has passed", "has not passed"))
            }
            Edit::Eliminated(player, out) => {
                msg!("{} is {} the game", player, either(out, "out of", "back in"))
            }
            Edit::AlwaysAsked(player, always) => {
                let when = either(
                    always,
                    "whenever a card could be played",
                    "only when holding a card that fits",
                );
                msg!("{} is asked to react {}", player, when)
            }
            Edit::Winners(ref winners) => {
                msg!("The game is ended, and won by {}", Arg::list(winners.iter().copied()))
            }

            Edit::Goods(player, goods) => msg!("{} now has {} trade good{s}", player, goods),
            Edit::Commodities(player, count) => {
                msg!(
                    "{} now has {} {}",
                    player,
                    count,
                    either(count == 1, "commodity", "commodities")
                )
            }
            Edit::Pool(player, pool, count) => {
                msg!("{} now has {} counter{s} in the {}", player, count, pool)
            }
            Edit::Points { player, source, points } => {
                let verb = either(points < 0, "loses", "gains");
                let change = msg!("{} {} {} point{s}", player, verb, points.saturating_abs());
                if source == CardId::NONE { change } else { msg!("{} for {}", change, source) }
            }
            Edit::Agreement(agreement, made) => {
                let [(one, _), (other, _)] = agreement.0;
                msg!(
                    "{} and {} {} a trade agreement",
                    one,
                    other,
                    either(made, "have", "no longer have")
                )
            }
            Edit::Ballot(ref ballot) if ballot.choice.is_empty() => {
                msg!("{} abstains", ballot.voter)
            }
            Edit::Ballot(ref ballot) => msg!("{} casts {} vote{s}", ballot.voter, ballot.votes),

            Edit::Card { card, from, to } => {
                let hidden = [from, to].iter().all(|it| matches!(it, Spot::Deck | Spot::Hand(_)));
                let card = if hidden { msg!("A card") } else { msg!("{}", card) };
                msg!("{} goes from {} to {}", card, spot(from), spot(to))
            }
            Edit::Name(player, _) => msg!("{} names a card in hand", player),
            Edit::PlayedByHand(player, card) => {
                msg!("{} plays {}, to be resolved by hand", player, card)
            }
            Edit::Unknown(player, deck, count) => {
                let name = Message::from(self.rules.deck(deck).map_or("card", |deck| deck.name));
                msg!("{} now holds {} unnamed {}{s}", player, count, name)
            }
            Edit::Used(player, card, used) => {
                msg!("{} {} {}", player, either(used, "has used", "has not used"), card)
            }
            Edit::Bonus(card, count) => msg!("{} now has {} bonus counter{s}", card, count),
            Edit::Effect(ref effect, begun) => {
                let (card, owner) = (effect.card, Arg::list(effect.owner));
                match effect.face {
                    Face::Down => msg!(
                        "A face-down card is {} {}",
                        either(begun, "given to", "taken from"),
                        owner
                    ),
                    Face::Note => {
                        msg!("{} is {}", card, either(begun, "marked", "no longer marked"))
                    }
                    _ => msg!("{} {}", card, either(begun, "takes effect", "no longer applies")),
                }
            }

            Edit::Tile(hex, tile) => {
                let hex = Arg::Text(hex.address());
                match tile {
                    Some(tile) => msg!("{} is laid at {}", tile, hex),
                    None => msg!("The tile at {} is taken away", hex),
                }
            }
            Edit::Home(player, hex) => msg!("{} is the home of {}", hex, player),
            Edit::Planet { planet, owner: None, .. } => msg!("{} is neutral", planet),
            Edit::Planet { planet, owner: Some(owner), exhausted } => {
                msg!("{} holds {}, {}", owner, planet, either(exhausted, "exhausted", "ready"))
            }
            Edit::Counter(player, hex, present) => {
                msg!("{} has {} counter in {}", player, either(present, "a", "no"), hex)
            }
            Edit::AddUnits { owner, kind, count, system, berth } => {
                msg!(
                    "{} gets {} at {}",
                    owner,
                    Arg::Units(vec![(kind, count)]),
                    place(system, berth)
                )
            }
            Edit::RemoveUnits(ref units) => msg!("Removed: {}", self.describe_units(units)),
            Edit::MoveUnits { ref units, system, berth } => {
                msg!("Moved to {}: {}", place(system, berth), self.describe_units(units))
            }
            Edit::Damage(unit, damaged) => {
                msg!("{}: {}", either(damaged, "Damaged", "Repaired"), self.describe_units(&[unit]))
            }
            Edit::State(unit, state) => {
                let (zone, lost) = (Message::from(state.zone.name()), state.lost.list().len());
                let lost = msg!("{} cannon{s} lost", i32::try_from(lost).unwrap_or(0));
                let now = msg!("in {}, {} damage, {}", zone, i32::from(state.damage), lost);
                msg!("{}: {}", self.describe_units(&[unit]), now)
            }
            Edit::Token(ref token, added) => {
                let verb = either(added, "Put down", "Taken away");
                msg!("{} at {}: {}", verb, token.place, self.describe_token(token))
            }

            Edit::HouseRule(ref rule, added) => {
                msg!(
                    "House rule {}: {}",
                    either(added, "added", "removed"),
                    Arg::Text(rule.text.clone())
                )
            }
            Edit::Remark(player, ref text) => msg!("{}: {}", player, Arg::Text(text.clone())),
        }
    }

    fn describe_units(self, ids: &[UnitId]) -> Message {
        let units = ids.iter().filter_map(|&id| self.units.get(id));
        let kinds = Arg::units(units.clone().map(|unit| unit.kind));
        match units.clone().next() {
            Some(first) => {
                msg!("{} of {} at {}", kinds, first.owner, place(first.system, first.berth))
            }
            None => msg!("nothing"),
        }
    }
}
