//! Defensive Mobilizations, which moves forces to or from home at any distance.

use custodian_engine::CHOOSE;

use crate::common::prelude::*;
use crate::common::voting::Vote::ForOrAgainst;
use crate::common::{cargo, movement, planets};
use crate::ti3::base::political_cards::{agenda, each_if_carried, each_if_rejected};

pub fn cards() -> Vec<Card> {
    vec![
        agenda(
            593,
            "Defensive Mobilizations",
            ForOrAgainst,
            "For: everyone may move any of their units from one system to their home system. \
             Against: everyone may move any of their units from their home system to one system \
             that they control.",
        )
        .ruling(
            "Ships keep their cargo, and cannot join enemy ships. Units from planets go to one \
             planet of yours there, or else aboard ships with room, or else stay. A space dock on \
             a planet stays.",
        )
        .ability(each_if_carried().does(|cx, play| mobilise(cx, play, true)))
        .ability(each_if_rejected().does(|cx, play| mobilise(cx, play, false))),
    ]
}

fn mobile(pos: Position, player: PlayerId, (from, to): (Hex, Hex)) -> Lineup {
    let is_clear = board::enemy_fleet(pos, player, to).is_none();
    let has_ground = board::owns_planet_in(pos, player, to);
    let can_go = |unit: &&Unit| match unit.berth {
        Berth::Space => is_clear,
        Berth::Planet(_) => unit.kind != SPACE_DOCK && (is_clear || has_ground),
        Berth::Aboard(_) => false,
    };
    Lineup::of(pos, pos.units.at(from).filter(|unit| unit.owner == player).filter(can_go))
}

fn mobilise(cx: &mut Cx, play: &Play, homewards: bool) -> Flow {
    let (player, card) = (play.player, play.card);
    let Some(home) = cx[player].home else { return Ok(()) };
    let way = |hex| if homewards { (hex, home) } else { (home, hex) };
    let text = if homewards {
        "Bring units home from which system?"
    } else {
        "Send units from home to which system?"
    };
    let answer = cx.ask(|pos| {
        let open = pos.hexes().filter(|&hex| {
            hex != home
                && !mobile(pos, player, way(hex)).0.is_empty()
                && (homewards || planets::controls_system(pos, player, hex))
        });
        Prompt::pick(player, CHOOSE, card, text).among(open).or_pass()
    })?;
    let Some((from, to)) = answer.first().map(way) else { return Ok(()) };
    let prompt = Prompt::pick(player, CHOOSE, card, msg!("Which units move to {}?", to));
    let answer = cx.ask(|pos| {
        prompt.clone().offering(mobile(pos, player, (from, to)).candidates()).between(1, i32::MAX)
    })?;
    let mut moved = mobile(cx.pos(), player, (from, to)).picked(&answer);
    let (ships, troops): (Vec<_>, Vec<_>) =
        moved.iter().partition(|&&id| cx.units.get(id).is_some_and(Unit::in_space));
    let own =
        |pos: Position| pos.planets_in(to).filter(|&it| pos.owner(it) == Some(player)).collect();
    let planet = match troops.is_empty() {
        true => None,
        false => cx.choose(player, card, "To which planet?", own)?,
    };
    movement::displace(cx, &ships, to)?;
    for id in troops {
        let (pos, fleet) = (cx.pos(), pieces::ids(board::capital_ships(cx.pos(), player, to)));
        let berth = pos.units.get(id).and_then(|unit| {
            let ground = planet.filter(|&it| pieces::room_on(pos, player, it, unit.kind) > 0);
            ground.map(Berth::Planet).or_else(|| cargo::stow(pos, unit, &fleet))
        });
        match berth {
            Some(berth) => cx.units.shift(id, to, berth),
            None => moved.retain(|&other| other != id),
        }
    }
    if !moved.is_empty() {
        cx.log(
            card,
            msg!("{} moves {} from {} to {}", player, pieces::listed(cx.pos(), &moved), from, to),
        );
    }
    Ok(())
}
