//! Diplomacy II: closing a system, and annexing planets.

use custodian_engine::CHOOSE;

use super::{DIPLOMACY_TWO, strategy};
use crate::common::cards::{primary, secondary};
use crate::common::counters;
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::strategy_phase::Namesake;
use crate::ti3::base::strategy_cards::DIPLOMACY;

const PRICE: i32 = 3;
const CLOSE: Word = Word("close a system");
const ANNEX: Word = Word("annex a planet");

query! {
    /// Whether a system's planets are near enough for a player to annex.
    WithinReach { player, system: Hex } -> bool
}

query! {
    /// Annexing a planet.
    Annex { player, planet: PlanetId }
}

query! {
    /// Whether a player may turn the annexation on a planet that has units, killing a ground unit.
    Subverts { player } -> bool
}

pub fn card() -> Card {
    let summary = "Primary: every opponent places a command counter in one system where you have \
                   a planet. Or use the secondary at no cost. Secondary, for 3 influence more: \
                   annex a planet with no units on it, whoever owns it, that is adjacent to a \
                   system that you control. It cannot be Mecatol Rex, or one that was annexed \
                   this round.";
    strategy(DIPLOMACY_TWO, "Diplomacy II", summary)
        .with(Namesake(DIPLOMACY))
        .ruling(
            "A mechanized unit or a mercenary keeps a planet from being annexed, as any other \
             unit does.",
        )
        .ability(primary().does(|cx, play| {
            let answer = cx.ask(|pos| {
                let within_reach = require(
                    !annexable(pos, play.player).is_empty(),
                    play.card,
                    "No planet can be annexed",
                );
                Prompt::pick(play.player, CHOOSE, play.card, "Close a system, or annex a planet?")
                    .offering([
                        Candidate::word(CLOSE),
                        Candidate::word(ANNEX).checked(within_reach),
                    ])
            })?;
            if answer.amount(ANNEX) > 0 { annex(cx, play) } else { close(cx, play) }
        }))
        .ability(
            secondary()
                .when(|pos, play| {
                    payment::available(pos, play.player, Currency::Influence) >= PRICE
                })
                .when(|pos, play| !annexable(pos, play.player).is_empty())
                .does(|cx, play| {
                    payment::pay(cx, play.card, play.player, Currency::Influence, PRICE)?;
                    annex(cx, play)
                }),
        )
        .needing(Level::Empires)
}

fn close(cx: &mut Cx, play: &Play) -> Flow {
    if !cx.tracks(Level::Board) {
        cx.remind(
            play.card,
            msg!("Each opponent places a command counter in a system that {} names", play.player),
        );
        return Ok(());
    }
    let own = |pos: Position| {
        pos.hexes().filter(|&it| board::owns_planet_in(pos, play.player, it)).collect()
    };
    let text = "In which system does each opponent place a counter?";
    let Some(hex) = cx.choose(play.player, play.card, text, own)? else { return Ok(()) };
    let opponents = board::opponents(cx.pos(), play.player);
    opponents.into_iter().try_for_each(|opponent| counters::place(cx, play.card, opponent, hex))
}

/// Without the board, only the players know which planets are empty and within reach.
fn annexable(pos: Position, player: PlayerId) -> Vec<PlanetId> {
    let borders = |system| {
        let borders =
            board::adjacent(pos, system).any(|it| planets::controls_system(pos, player, it));
        pos.value(&WithinReach { player, system }, borders)
    };
    let subverts = pos.value(&Subverts { player }, false);
    let is_open = |planet| {
        (subverts || pos.units.on(planet).next().is_none())
            && pos.system_of(planet).is_some_and(borders)
    };
    let annexed = |planet| pos.effects_of(DIPLOMACY_TWO, Face::Note).any(|it| it.names(planet));
    let foreign = pos.planets().filter(|&it| pos.owner(it) != Some(player) && !annexed(it));
    foreign
        .filter(|&planet| pos.permits(&Annex { player, planet }).is_ok())
        .filter(|&it| {
            Some(it) != planets::mecatol_rex(pos) && (!pos.tracks(Level::Board) || is_open(it))
        })
        .collect()
}

fn annex(cx: &mut Cx, play: &Play) -> Flow {
    let player = play.player;
    if let Some(planet) =
        cx.choose(player, play.card, "Annex which planet?", |pos| annexable(pos, player))?
    {
        cx.effects.push(Effect::note(DIPLOMACY_TWO, player, Until::RoundEnds).on(planet));
        let garrison = |pos: Position| -> Vec<Unit> {
            let is_ground = |unit: &&Unit| board::class(pos, unit) == UnitClass::Ground;
            pos.units.on(planet).filter(is_ground).copied().collect()
        };
        if let Some(owner) = garrison(cx.pos()).first().map(|unit| unit.owner) {
            let text = msg!("{} is being subverted. Remove 1 ground unit", planet);
            let lost = choose_losses(cx, owner, play.card, text, 1, garrison)?;
            pieces::destroy(cx, play.card, &lost);
        }
        if garrison(cx.pos()).is_empty() {
            planets::take(cx, play.card, player, planet, Gained::ByCard);
        }
    }
    Ok(())
}
