//! Setting up a game.

use custodian_engine::{Query, Ruleset};
use custodian_table::{Holding, Pools, Table};

use super::galaxy::{self, Plan};
use super::prelude::*;
use super::{round, strategy_phase};

pub const SETUP: Sequence = Sequence::new("setup", "Set-up");

/// Where a home lies that is reached through a gate.
const GATED_HOME: Hex = Hex::OFFING[1];

/// Marks a card that is left out when every strategy card is picked (TI3-D2.5).
pub struct NeedsSpareStrategyCard;

query! {
    /// The deck from which a player's hidden objective is dealt.
    FirstObjective { player } -> custodian_table::DeckId
}

query! {
    /// Starting with the technologies on the race sheet.
    Inherit { player }
}

query! {
    /// Playing a race in this game.
    Playable { player, race: custodian_table::RaceId }
}

query! {
    /// The races that are dealt at random. Real race sheets may be any.
    UsualRaces { player } -> Vec<custodian_table::RaceId>
}

/// How many of a card or tile this game has.
pub struct Copies(pub Item);

/// How many races each person runs.
pub struct RacesEach;

impl Query for Copies {
    type Value = i32;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

impl Query for RacesEach {
    type Value = usize;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

pub fn copies(pos: Position, component: impl Into<Item>, printed: u8) -> i32 {
    pos.value(&Copies(component.into()), printed.into())
}

pub fn races_each(rules: &Ruleset) -> usize {
    Position { rules, table: &Table::default() }.value(&RacesEach, 1)
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        SETUP,
        [
            Step::new("races", "Deal the races", rule("TI3-D2.1"), deal_races),
            Step::unseen("homes", |cx| {
                settle_homes(cx.rules, cx);
                Ok(())
            }),
            Step::new("speaker", "Draw the Speaker", rule("TI3-002"), draw_speaker),
            Step::new("galaxy", "Build the galaxy", rule("TI3-D3.4"), build_galaxy),
            Step::new("forces", "Place starting units", rule("TI3-D2.2"), deploy),
            Step::new("secrets", "Deal secret objectives", rule("TI3-D2.6"), deal_secrets),
            Step::unseen("begin", begin).closing(),
        ],
    );
}

pub fn call(by_hand: bool) -> Frame {
    SETUP.call().with(slot::BY_HAND, by_hand)
}

pub fn fill_decks(rules: &Ruleset, table: &mut Table) {
    let pos = Position { rules, table };
    let picks = count(&pos.players) * strategy_phase::cards_each(pos);
    let all_picked = picks >= count(strategy_phase::in_use(pos));
    for card in rules.cards().filter(|card| deck::DRAWN.contains(&card.deck)) {
        if !(all_picked && card.detail::<NeedsSpareStrategyCard>().is_some()) {
            let copies = copies(Position { rules, table }, card.id, card.copies);
            table.pile_mut(card.deck).shuffled.extend((0..copies).map(|_| card.id));
        }
    }
}

/// Lays the fixed tiles and the homes, and hands out home planets and command counters.
pub fn settle_homes(rules: &Ruleset, table: &mut Table) {
    let plan = Plan::of(Position { rules, table });
    plan.fixed.iter().for_each(|&(hex, tile)| table.lay(hex, Some(tile)));
    for (owner, (hex, _)) in table.player_ids().zip(plan.homes) {
        settle_home(rules, table, owner, hex);
    }
}

pub fn settle_home(rules: &Ruleset, table: &mut Table, owner: PlayerId, mut hex: Hex) {
    let race = table[owner].race.and_then(|race| rules.race(race));
    let Some(tile) = race.and_then(|race| rules.tile(race.home)) else { return };
    if tile.gate.is_some() {
        table.lay(hex, tile.gate);
        hex = GATED_HOME;
    }
    table.lay(hex, Some(tile.id));
    let strategy = super::counters::cap(Position { rules, table }, owner, Pool::Strategy).min(2);
    (table[owner].home, table[owner].pools) = (Some(hex), Pools([3, 3, strategy]));
    for planet in tile.planets.iter().map(|planet| planet.id) {
        table.put_holding(Holding { planet, owner, exhausted: false, gained_this_round: false });
    }
}

fn deal_races(cx: &mut Cx) -> Flow {
    cx.log_heading(rule("TI3-D2.1"), msg!("Set-up"));
    for player in cx.player_ids() {
        if cx[player].race.is_none() {
            let mut races: Vec<_> = cx.rules.races().map(|race| race.id).collect();
            races.retain(|&race| cx.players.iter().all(|other| other.race != Some(race)));
            if !cx.has_real_cards(player) {
                races = cx.pos().value(&UsualRaces { player }, races);
            }
            cx[player].race = cx.draw_lot(player, "Which race does this seat play?", &races)?;
        }
    }
    Ok(())
}

fn draw_speaker(cx: &mut Cx) -> Flow {
    let players: Vec<_> = cx.player_ids().collect();
    let speaker =
        cx.draw_lot(cx.speaker, "Who is the first Speaker?", &players)?.unwrap_or_default();
    cx.speaker = speaker;
    cx.log(rule("TI3-002"), msg!("{} is the first Speaker", speaker));
    Ok(())
}

fn build_galaxy(cx: &mut Cx) -> Flow {
    let plan = Plan::of(cx.pos());
    if cx.is(slot::BY_HAND, true) && !plan.open.is_empty() {
        cx.call(galaxy::BUILD.call());
    } else if plan.is_unfinished(cx.pos()) {
        galaxy::generate(cx, &plan);
    }
    Ok(())
}

fn deploy(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(|pos| pos.play_order()) else { return Ok(()) };
    let race = cx[player].race.and_then(|race| cx.rules.race(race));
    let (Some(race), Some(home)) = (race, cx[player].home) else { return Ok(()) };
    let answer = if cx.is(slot::BY_HAND, true) {
        cx.ask(|pos| deployment(pos, player))?
    } else {
        deployment(cx.pos(), player).suggestion.unwrap_or_default()
    };
    for &(item, amount) in &answer.0 {
        if let Item::Landing(kind, planet) = item {
            pieces::put(cx, player, amount, kind, planet.into());
        }
    }
    for (amount, kind) in starting_units(cx.pos(), player) {
        if !starts_on_a_planet(cx.pos(), player, kind) {
            pieces::put(cx, player, amount, kind, home.into());
        }
    }
    cx.units.change_all(|unit| unit.marks = Marks::default());
    if cx.pos().permits(&Inherit { player }).is_ok() {
        race.technologies.iter().for_each(|&technology| cx[player].gain(technology));
    }
    let owed = Plan::of(cx.pos()).homes.get(player.index()).map_or(0, |&(_, goods)| goods);
    goods::gain(cx, rule("TI3-D3.8"), player, owed);
    Ok(())
}

pub fn stands_on_planets(pos: Position, kind: UnitType) -> bool {
    matches!(pos.rules.unit(kind).class, UnitClass::Ground | UnitClass::Structure)
}

/// How many of each type of unit a player starts with.
pub fn starting_units(pos: Position, player: PlayerId) -> Vec<(i32, UnitType)> {
    pos.race(player).map_or(&[][..], |it| it.units).to_vec()
}

/// A dock that can move lies in space.
fn starts_on_a_planet(pos: Position, player: PlayerId, kind: UnitType) -> bool {
    stands_on_planets(pos, kind) && unit_values(pos, player, kind).movement == 0
}

/// Suggests the structures on the richest planet, and the ground forces spread evenly.
fn deployment(pos: Position, player: PlayerId) -> Prompt {
    let mut planets: Vec<_> = board::home_planets(pos, player).collect();
    planets.arrange_by(|&planet| -planet_values(pos, planet).resources);
    let text = "Place your starting units on your home planets";
    let mut prompt = Prompt::allocate(player, question::DEPLOY, rule("TI3-D2.2"), text);
    let mut wishes = Vec::new();
    let units = starting_units(pos, player).into_iter();
    for (amount, kind) in units.filter(|&(_, kind)| starts_on_a_planet(pos, player, kind)) {
        let landings: Vec<_> = planets.iter().map(|&planet| Item::Landing(kind, planet)).collect();
        let spread = if kind == GROUND_FORCE { landings.len() } else { 1 };
        wishes.extend(landings.iter().take(spread).cycle().zip(0..amount).map(|(&it, _)| (it, 1)));
        let all = msg!("Place exactly {}", Arg::Units(vec![(kind, amount)]));
        prompt = prompt
            .offering(landings.iter().map(|&landing| Candidate::new(landing).up_to(amount)))
            .within(Limit::exactly(amount, Block::new(rule("TI3-D2.2"), all)).counting(landings));
    }
    prompt.suggesting_up_to(wishes)
}

fn deal_secrets(cx: &mut Cx) -> Flow {
    for player in cx.pos().play_order() {
        let deck = cx.pos().value(&FirstObjective { player }, deck::SECRET);
        super::scoring::deal(cx, rule("TI3-D2.6"), player, deck)?;
    }
    cx.call(window::GAME_BEGINS.open());
    Ok(())
}

/// Takes the place of the set-up's frame, which would otherwise lie in every save.
fn begin(cx: &mut Cx) -> Flow {
    cx.round = cx.round.max(1);
    cx.frames.clear();
    cx.call(round::ROUND.call());
    Ok(())
}
