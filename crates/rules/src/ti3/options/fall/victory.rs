//! The scenario's objectives, the round marker, and the end of the game.

use custodian_table::Outcome;

use super::{RULE, SCENARIO, emperor, quann, treaties};
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::scoring::Need::Have;
use crate::common::scoring::{self, Earn, Measure, NeedsHome, Reward};
use crate::common::setup::SETUP;
use crate::common::status_phase::{self, STATUS_PHASE};
use crate::ti3::base::objectives::{measure, objective, on_the_board};

/// The game ends when the round marker reaches this.
pub const LAST_ROUND: i32 = 8;

const ROUND_MARKER: CardId = CardId(926);
const EMPEROR: CardId = CardId(1000);
const ANARCHIST: CardId = CardId(1001);
const LOYALIST: CardId = CardId(1002);
/// Only so many fighters and ground forces are plastic.
const FIGURES: [(UnitType, i32); 2] = [(FIGHTER, 10), (GROUND_FORCE, 12)];

pub fn install(rules: &mut Builder) {
    objectives().into_iter().for_each(|card| rules.card(card));
    let summary = "It starts at 0 and moves on after each status phase. At 8 the game ends.";
    rules.card(Card::new(ROUND_MARKER, SCENARIO, "Round marker", summary).governed_by(()));
    rules.forbid::<Earn>(RULE, "There are no victory points", |_, _, _| true);
    rules.modify::<NeedsHome>(RULE, |_, _, _, needs| *needs = false);
    rules.replace_step(SETUP, Step::new("secrets", "Deal the objectives", RULE, deal));
    rules.remove_step(STATUS_PHASE, "score");
    let clock = Step::new("clock", "Advance the round marker", rule("TI3-D17.6"), advance);
    rules.insert_after(STATUS_PHASE, "return", clock.closing());
}

/// Where the round marker stands, in a game that has one.
pub fn marker(pos: Position) -> Option<i32> {
    let place = pos.effects_of(ROUND_MARKER, Face::Front).find_map(Effect::target);
    pos.rules.has_card(ROUND_MARKER).then_some(place.unwrap_or(0))
}

/// The effect that says where the round marker stands.
pub fn marker_at(place: i32) -> Effect {
    Effect::new(ROUND_MARKER, Until::Discarded).on(place)
}

pub fn move_marker(cx: &mut Cx, rule: impl Into<Citation>, by: i32) {
    let place = (marker(cx.pos()).unwrap_or(0) + by).clamp(0, LAST_ROUND);
    cx.effects.retain(|effect| effect.card != ROUND_MARKER);
    cx.effects.push(marker_at(place));
    cx.log(rule, msg!("The round marker is at {} of {}", place, LAST_ROUND));
}

fn deal(cx: &mut Cx) -> Flow {
    let lazax = emperor(cx.pos());
    cx.pile_mut(deck::SECRET).take(EMPEROR);
    lazax.into_iter().for_each(|player| cx[player].gain(EMPEROR));
    // It waits among the discards, which a deck this large never needs.
    if cx.players.len() == 4 && cx.pile_mut(deck::SECRET).take(LOYALIST) {
        cx.discard(LOYALIST);
    }
    for player in cx.pos().play_order().into_iter().filter(|&player| Some(player) != lazax) {
        scoring::deal(cx, RULE, player, deck::SECRET)?;
    }
    cx.call(window::GAME_BEGINS.open());
    Ok(())
}

fn goal(id: u16, name: &'static str, summary: &'static str, least: i32, measure: Measure) -> Card {
    objective(deck::SECRET, id, name, Reward::Victory, summary, &[Have(least, measure)])
}

/// An objective that is shown to win the game, whenever it is met between two actions.
fn at_once(card: Card) -> Card {
    let claim =
        Ability::play(window::TURN_ENDS).also(status_phase::BEGINS).also(window::ROUND_ENDS);
    card.ruling("You may show it after any turn, and as a status phase begins or ends.").ability(
        claim
            .needing(Level::Turns)
            .when(|pos, play| scoring::check(pos, play.player, play.card).is_ok())
            .does(|cx, play| {
                lay_face_up(cx, play);
                conclude(cx, vec![play.player])
            }),
    )
}

fn lay_face_up(cx: &mut Cx, play: &Play) {
    remove_one(&mut cx.in_play, &play.card);
    cx[play.player].gain(play.card);
}

fn controls(pos: Position, player: PlayerId, hex: Option<Hex>) -> i32 {
    hex.is_some_and(|hex| planets::controls_system(pos, player, hex)).into()
}

fn objectives() -> Vec<Card> {
    const LOYAL_HOMES: Measure =
        measure("every home in the hands of its race or the Lazax", |pos, lazax| {
            let is_loyal = |race: PlayerId| {
                board::home_planets(pos, race)
                    .all(|it| pos.owner(it).is_some_and(|owner| [race, lazax].contains(&owner)))
            };
            pos.player_ids().all(is_loyal).into()
        });
    const OWN_HOME: Measure =
        measure("your home system held", |pos, player| scoring::holds_home(pos, player).into());
    const QUANN: Measure = on_the_board("the Quann system controlled", |pos, player| {
        controls(pos, player, quann(pos))
    });
    const THRONE: Measure = on_the_board("the Mecatol Rex system controlled", |pos, player| {
        controls(pos, player, Some(Hex::CENTRE))
    });
    const ENEMY_HOMES: Measure =
        on_the_board("other races' home systems controlled", |pos, player| {
            let homes =
                pos.player_ids().filter(|&other| other != player).map(|other| pos[other].home);
            homes
                .filter(|&home| home != Some(Hex::CENTRE))
                .map(|home| controls(pos, player, home))
                .sum()
        });
    const PLASTIC: Measure = on_the_board("plastic figures on the board", |pos, player| {
        let counters = FIGURES
            .map(|(kind, plastic)| (count(board::owned(pos, player, kind)) - plastic).max(0));
        count(pos.units.of(player)) - counters.iter().sum::<i32>()
    });
    const GIFTS: Measure = on_the_board("treaties given", treaties::given);
    vec![
        goal(
            EMPEROR.0,
            "Emperor of the Galaxy",
            "The Lazax win when the round marker reaches 8, if every planet of each home system \
             is held by its own race or by the Lazax.",
            1,
            LOYAL_HOMES,
        ),
        goal(
            ANARCHIST.0,
            "Anarchist",
            "You win when the round marker reaches 8, if you hold every planet of your home \
             system and the Lazax have failed.",
            1,
            OWN_HOME,
        ),
        objective(
            deck::SECRET,
            LOYALIST.0,
            "Loyalist",
            Reward::Victory,
            "You win if the Lazax do. It is left out with 4 players.",
            &[],
        ),
        at_once(goal(
            1003,
            "Opportunist",
            "You win at once if you control the Quann system.",
            1,
            QUANN,
        )),
        at_once(goal(
            1004,
            "Powerhungry",
            "You win at once if you control the Mecatol Rex system.",
            1,
            THRONE,
        )),
        at_once(goal(
            1005,
            "Traitor",
            "You win at once if you control another player's home system, other than Mecatol Rex.",
            1,
            ENEMY_HOMES,
        )),
        at_once(goal(
            1006,
            "Unstoppable Army",
            "You win at once if you have 60 plastic figures on the board. At most 10 fighters and \
             12 ground forces count.",
            60,
            PLASTIC,
        )),
        goal(
            1007,
            "Support of the People",
            "Show this as you give away your fourth treaty. You win at once if at least 3 other \
             players hold a treaty of yours. Otherwise the game goes on.",
            4,
            GIFTS,
        )
        .ability(
            Ability::play(treaties::GIVEN)
                .when_mine()
                .when(|pos, play| treaties::given(pos, play.player) == 4)
                .does(poll),
        ),
    ]
}

fn poll(cx: &mut Cx, play: &Play) -> Flow {
    let is_supported = match treaties::are_known(cx.pos()) {
        true => treaties::supporters(cx.pos(), play.player).len() >= 3,
        false => {
            cx.confirm(play.player, play.card, "Do 3 other players hold a treaty of yours?")?
        }
    };
    lay_face_up(cx, play);
    if is_supported { conclude(cx, vec![play.player]) } else { Ok(()) }
}

/// Makes a player's objective known to all. A real one is named.
pub fn expose(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId) -> Flow<Option<CardId>> {
    if cx[player].has_unknown(deck::SECRET)
        && let Some(card) = cx.draw(player, deck::SECRET)?
    {
        cx[player].take_unknown(deck::SECRET);
        cx[player].add_to_hand(deck::SECRET, card);
    }
    let card = cx[player].hand_of(deck::SECRET).next();
    if let Some(card) = card.filter(|&card| cx.effects_of(card, Face::Front).next().is_none()) {
        cx.log(rule, msg!("The objective of {} is {}", player, card));
        cx.effects.push(Effect::new(card, Until::Discarded).of(player));
    }
    Ok(card)
}

/// Whether a player meets an objective. Without the planets, the player's word is taken.
fn meets(cx: &mut Cx, player: PlayerId, card: CardId) -> Flow<bool> {
    match cx.tracks(Level::Empires) {
        true => Ok(scoring::check(cx.pos(), player, card).is_ok()),
        false => cx.confirm(player, card, msg!("Do you meet {}?", card)),
    }
}

fn advance(cx: &mut Cx) -> Flow {
    move_marker(cx, rule("TI3-D17.6"), 1);
    if marker(cx.pos()) < Some(LAST_ROUND) {
        return Ok(());
    }
    let mut winners = Vec::new();
    if let Some(lazax) = emperor(cx.pos())
        && meets(cx, lazax, EMPEROR)?
    {
        winners.push(lazax);
    }
    let empire_stands = !winners.is_empty();
    for player in cx.pos().play_order() {
        if expose(cx, RULE, player)? == Some(ANARCHIST)
            && !empire_stands
            && meets(cx, player, ANARCHIST)?
        {
            winners.push(player);
        }
    }
    conclude(cx, winners)
}

/// Ends the game for those who have met their objectives, and for whoever shares their victory.
fn conclude(cx: &mut Cx, achievers: Vec<PlayerId>) -> Flow {
    let (cited, mut winners) = (rule("TI3-D17.9"), achievers.clone());
    for &winner in &achievers {
        let text = msg!("Whose treaty shares the victory of {}, if anybody's?", winner);
        let prompt = Prompt::pick(winner, custodian_engine::CHOOSE, cited.clone(), text);
        winners.extend(match treaties::are_known(cx.pos()) {
            true => treaties::ally(cx.pos(), winner),
            false => {
                cx.ask(|pos| prompt.clone().among(pos.clockwise_after(winner)).or_pass())?.first()
            }
        });
    }
    let lazax_win = emperor(cx.pos()).is_some_and(|lazax| winners.contains(&lazax));
    for player in cx.pos().play_order() {
        if !achievers.is_empty() && !achievers.contains(&player) && treaties::are_known(cx.pos()) {
            treaties::show(cx, cited.clone(), player, None);
        }
        if lazax_win && expose(cx, RULE, player)? == Some(LOYALIST) {
            winners.push(player);
        }
    }
    winners.arrange();
    winners.dedup();
    let line = match winners[..] {
        [] => msg!("The game ends, and nobody wins"),
        [winner] => msg!("{} wins the game", winner),
        _ => msg!("{} win the game", Arg::list(winners.clone())),
    };
    cx.log_heading(cited, line);
    cx.outcome = Some(Outcome { winners });
    Ok(())
}
