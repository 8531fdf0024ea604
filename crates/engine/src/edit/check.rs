//! An edit may break any rule of the game, but must leave a table that makes sense.

use custodian_table::{
    Berth, Block, CardId, Controller, Edit, Face, Hex, HouseRule, Item, Level, PlayerId, Seat,
    Spot, Token, UnitId, items, msg, rule,
};

use crate::Position;

/// Far more than any game has, and little enough for every save to open.
const MOST: i32 = 99;
const MOST_VOTES: i32 = 999;
const MOST_UNITS: usize = 1_000;
const MOST_EFFECTS: usize = 200;
const MOST_TOKENS: usize = 300;
const FARTHEST_RING: u16 = 8;

type Verdict = Result<(), Block>;

fn require(holds: bool, reason: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(Block::new(rule("edits"), reason)) }
}

fn within(number: i32, least: i32, most: i32) -> Verdict {
    let block = || Block::new(rule("edits"), msg!("Give a number from {} to {}", least, most));
    (least..=most).contains(&number).then_some(()).ok_or_else(block)
}

fn fits(text: &str, most: usize) -> Verdict {
    let limit = i32::try_from(most).unwrap_or(i32::MAX);
    let block =
        || Block::new(rule("edits"), msg!("The text may have at most {} characters", limit));
    text.chars().nth(most).is_none().then_some(()).ok_or_else(block)
}

impl Position<'_> {
    pub fn check_edit(self, edit: &Edit) -> Result<(), Block> {
        let known = |items: &[Item]| items.iter().try_for_each(|&item| self.check_item(item));
        match *edit {
            Edit::Mode(mode) => require(
                mode.level == Level::Board || !self.has_solo_bots(),
                "The bots need the full board",
            ),
            Edit::Seat(id, ref seat) => {
                require(id.index() < self.seats.len(), "There is no such seat")?;
                let is_solo = |seat: &Seat| seat.controller == Controller::Solo;
                let stays = self.seats.get(id.index()).map(is_solo) == Some(is_solo(seat));
                require(stays, "Only a solo bot can play a solo bot's seat")?;
                require(Seat::can_be_named(&seat.name), "That name is too long for a link")
            }
            Edit::Race(player, race) => {
                known(&[player.into(), race.into()])?;
                require(
                    self.players.iter().all(|it| it.race != Some(race)),
                    "That race is in the game already",
                )
            }
            Edit::Round(round) => within(round, 1, MOST),
            Edit::Speaker(player) | Edit::Passed(player, _) => {
                known(&[player.into()])?;
                require(!self[player].eliminated, "That player is out of the game")
            }
            Edit::Eliminated(player, out) => {
                known(&[player.into()])?;
                require(!out || self.clockwise_after(player).len() > 1, "Name the winner instead")?;
                require(!out || self.speaker != player, "Choose another Speaker first")
            }
            Edit::AlwaysAsked(player, _) => known(&[player.into()]),
            Edit::Winners(ref winners) => {
                require((1..=self.players.len()).contains(&winners.len()), "Name a winner")?;
                known(&items(winners.iter().copied()))
            }

            Edit::Goods(player, count)
            | Edit::Commodities(player, count)
            | Edit::Pool(player, _, count) => known(&[player.into()]).and(within(count, 0, MOST)),
            Edit::Points { player, source, points } => {
                known(&[player.into()])?;
                require(
                    source == CardId::NONE || self.rules.has_card(source),
                    "There is no such card",
                )?;
                within(points, -self[player].score(), MOST - self[player].score())
            }
            Edit::Agreement(agreement, _) => {
                let [(one, given), (other, returned)] = agreement.0;
                // Whoever trades alone gives no contract away.
                known(&[one.into(), other.into()])
                    .and(require(one != other || given == 0, "It takes two to trade"))?;
                within(given, 0, MOST).and(within(returned, 0, MOST))
            }
            Edit::Ballot(ref ballot) => {
                require(ballot.choice.len() <= 2, "A vote names at most two things")?;
                known(&[ballot.voter.into()]).and(known(&ballot.choice))?;
                within(ballot.votes, 0, MOST_VOTES)
            }

            Edit::Card { card, from, to } => self.check_card_move(card, from, to),
            Edit::Name(player, card) | Edit::PlayedByHand(player, card) => {
                self.check_holdable(player, card)
            }
            Edit::Unknown(player, deck, count) => {
                require(self.pile(deck).is_some(), "That is not a deck to draw from")?;
                known(&[player.into()]).and(within(count, 0, MOST))
            }
            Edit::Used(player, card, _) => {
                known(&[player.into()])?;
                require(self[player].cards.contains(&card), "The player does not have that card")
            }
            Edit::Bonus(card, count) => known(&[card.into()]).and(within(count, 0, MOST)),
            Edit::Effect(ref effect, begun) => {
                let room = self.effects.len() < MOST_EFFECTS && effect.targets.len() < 9;
                require(!begun || room, "That is too much at once")?;
                let is_unnamed = effect.face == Face::Down && effect.card == CardId::NONE;
                known(&items((!is_unnamed).then_some(effect.card))).and(known(&effect.targets))?;
                known(&items(effect.owner))
            }

            Edit::Tile(hex, tile) => {
                require(
                    hex.distance(Hex::CENTRE) <= FARTHEST_RING,
                    "That is too far from the centre",
                )?;
                known(&items(tile))?;
                let is_unique = tile
                    .and_then(|it| self.rules.tile(it))
                    .is_some_and(|it| !it.planets.is_empty());
                let twice =
                    is_unique && self.systems.iter().any(|it| it.tile == tile && it.hex != hex);
                require(!twice, "That tile lies elsewhere on the map already")
            }
            Edit::Home(player, hex) | Edit::Counter(player, hex, _) => {
                known(&[player.into(), hex.into()])
            }
            Edit::Planet { planet, owner, .. } => known(&[planet.into()]).and(known(&items(owner))),
            Edit::AddUnits { owner, kind, count, system, berth } => {
                known(&[owner.into(), kind.into()]).and(within(count, 1, MOST))?;
                require(self.units.iter().len() < MOST_UNITS, "The board is full")?;
                self.check_berth(system, berth, &[])
            }
            Edit::RemoveUnits(ref units) => known(&items(units.iter().copied())),
            Edit::MoveUnits { ref units, system, berth } => {
                known(&items(units.iter().copied()))?;
                self.check_berth(system, berth, units)
            }
            Edit::Damage(unit, _) | Edit::State(unit, _) => known(&[unit.into()]),
            Edit::Token(_, false) => Ok(()),
            Edit::Token(ref token, true) => self.check_token(token),

            Edit::HouseRule(ref rule, added) => {
                require(
                    !added || self.house_rules.len() < HouseRule::MOST,
                    "There is no room for more house rules",
                )?;
                fits(&rule.text, HouseRule::LONGEST)
            }
            Edit::Remark(player, ref text) => {
                known(&[player.into()]).and(fits(text, HouseRule::LONGEST))
            }
        }
    }

    fn check_item(self, item: Item) -> Verdict {
        let rules = self.rules;
        let known = match item {
            Item::Word(_) | Item::Pool(_) => true,
            Item::Number(number) => (-MOST..=MOST).contains(&number),
            Item::Player(player) => player.index() < self.players.len(),
            Item::Race(race) => rules.race(race).is_some(),
            Item::Card(card) => rules.has_card(card),
            Item::Tile(tile) => rules.tile(tile).is_some(),
            Item::System(hex) => self.system(hex).is_some(),
            Item::Planet(planet) => rules.tile_of(planet).is_some(),
            Item::UnitType(kind) => rules.units().any(|unit| unit.id == kind),
            Item::Unit(unit) => self.units.get(unit).is_some(),
            Item::Callsign(unit) => self.units.called(unit).is_some(),
            Item::Route(_) | Item::Landing(..) | Item::Damage(_) | Item::Order(_) => false,
        };
        require(known, "This game has no such thing")
    }

    fn check_token(self, token: &Token) -> Verdict {
        require(self.tokens.len() < MOST_TOKENS, "The board is full")?;
        let players = token.seen_by.iter().chain(&token.owner).map(|&player| player.into());
        players.chain([token.place.into()]).try_for_each(|item| self.check_item(item))?;
        let is_sound = self.marker(token).is_some()
            && token.face.map_or(token.face_down, |card| self.rules.card(card).deck == token.deck)
            && token.seen_by.is_sorted_by(|a, b| a < b)
            && token.border.is_none_or(|other| {
                Item::from(token.place).get().is_some_and(|hex| other.touches(hex))
            });
        require(is_sound, "This game has no such token")
    }

    fn check_holdable(self, player: PlayerId, card: CardId) -> Verdict {
        self.check_item(player.into()).and(self.check_item(card.into()))?;
        let spots = [Spot::Hand(player), Spot::Deck, Spot::Discards];
        let found = spots.into_iter().any(|spot| self.lies_at(card, spot));
        require(found, "Every copy of that card is known to be somewhere else")
    }

    fn check_card_move(self, card: CardId, from: Spot, to: Spot) -> Verdict {
        self.check_item(card.into())?;
        let is_drawn = self.pile(self.rules.card(card).deck).is_some();
        for spot in [from, to] {
            if let Spot::Hand(player) | Spot::FaceUp(player) = spot {
                self.check_item(player.into())?;
            }
            let fits = if is_drawn {
                spot != Spot::Box
            } else {
                matches!(spot, Spot::Box | Spot::FaceUp(_))
            };
            require(fits, "That kind of card cannot be there")?;
        }
        require(self.lies_at(card, from), "The card is not there")?;
        require(is_drawn || to == Spot::Box || !self.lies_at(card, to), "The player has it already")
    }

    fn lies_at(self, card: CardId, spot: Spot) -> bool {
        let pile = self.pile(self.rules.card(card).deck);
        match spot {
            Spot::Box => true,
            Spot::Deck => pile.is_some_and(|pile| pile.cards().any(|it| it == card)),
            Spot::Discards => pile.is_some_and(|pile| pile.discards.contains(&card)),
            Spot::InPlay => self.in_play.contains(&card),
            Spot::Hand(player) => self[player].has_in_hand(card),
            Spot::FaceUp(player) => self[player].cards.contains(&card),
        }
    }

    /// `moving` are the units that would go there.
    fn check_berth(self, system: Hex, berth: Berth, moving: &[UnitId]) -> Verdict {
        self.check_item(system.into())?;
        let laden = moving.iter().any(|&unit| self.units.aboard(unit).next().is_some());
        require(!laden || berth == Berth::Space, "A ship with cargo stays in space")?;
        match berth {
            Berth::Space => Ok(()),
            Berth::Planet(planet) => require(
                self.planets_in(system).any(|it| it == planet),
                "That planet is not in that system",
            ),
            Berth::Aboard(id) => {
                let ship =
                    self.units.get(id).filter(|ship| ship.in_space() && ship.system == system);
                require(
                    ship.is_some() && !moving.contains(&id),
                    "There is no such ship to carry it",
                )
            }
        }
    }
}
