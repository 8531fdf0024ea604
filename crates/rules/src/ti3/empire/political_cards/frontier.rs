//! Political cards about particular places: Mecatol Rex, Hope's End, anomalies and wormholes.

use super::commerce::wormholes_held;
use crate::common::agenda::Redraw;
use crate::common::galaxy::tokens;
use crate::common::movement::{Crosses, Enter};
use crate::common::paths::Jump;
use crate::common::prelude::*;
use crate::common::voting::Vote::ForOrAgainst;
use crate::common::{research, voting};
use crate::ti3::base::political_cards::{
    agenda, each_if_carried, each_if_rejected, if_carried, if_rejected, law, this_round_if_rejected,
};
use crate::ti3::options::exploration::space_mines::{self, SPACE_MINE};

const HOPES_END: PlanetId = PlanetId(67);

pub fn cards() -> Vec<Card> {
    vec![
        agenda(
            496,
            "Hope's End Training Ground",
            ForOrAgainst,
            "For: whoever holds Hope's End may place 2 shock troops and 1 ground force there. \
             Against: all shock troops become ground forces. Another card is drawn if Hope's End \
             is not in the galaxy.",
        )
        .ruling("In a game without shock troops, all three are ground forces.")
        .with(Redraw {
            reason: "Hope's End is not in the galaxy",
            applies: |pos| pos.tracks(Level::Board) && pos.system_of(HOPES_END).is_none(),
        })
        .ability(
            each_if_carried().when(|pos, play| pos.owner(HOPES_END) == Some(play.player)).does(
                |cx, play| {
                    let elite =
                        if cx.rules.has_unit(SHOCK_TROOP) { SHOCK_TROOP } else { GROUND_FORCE };
                    for recruits in [(2, elite), (1, GROUND_FORCE)] {
                        pieces::place(cx, play.card, play.player, recruits, HOPES_END);
                    }
                    Ok(())
                },
            ),
        )
        .ability(if_rejected().does(|cx, play| {
            cx.units.change_all(|unit| {
                if unit.kind == SHOCK_TROOP {
                    unit.kind = GROUND_FORCE;
                }
            });
            cx.log(play.card, msg!("All shock troops become ground forces"));
            Ok(())
        })),
        law(
            497,
            "Investigate Spatial Anomalies",
            ForOrAgainst,
            "For: ion storms and nebulae do not affect movement. Against: no ship may enter a \
             special system for the rest of the round.",
        )
        .modify::<Crosses>(While::InEffect, |_, _, it, crosses| {
            *crosses |= matches!(it.anomaly, Anomaly::IonStorm | Anomaly::Nebula)
        })
        .ability(this_round_if_rejected())
        .forbid::<Enter>(
            While::Against,
            "Special systems are closed this round",
            |pos, _, it| pos.anomaly(it.system).is_some(),
        ),
        agenda(
            498,
            "Wormhole Research",
            ForOrAgainst,
            "For: roll a die. On 1 to 3 every ship in a system with a wormhole is destroyed. On 4 \
             to 7 each player who controls such a system gains 2 trade goods. On 8 or more each \
             player who voted for this gains a blue technology. Against: nobody may use a \
             wormhole for the rest of the round.",
        )
        .ruling("The technology's prerequisites apply.")
        .ability(if_carried().does(probe_the_wormholes))
        .ability(this_round_if_rejected())
        .forbid::<Jump>(
            While::Against,
            "The wormholes are closed this round",
            |_, _, _| true,
        ),
    ]
}

pub fn defend_the_jewel() -> Card {
    let summary = "For: a space mine that belongs to nobody is placed in the Mecatol Rex system. \
                   Against: everyone may place a space mine in their home system.";
    let in_stock = |pos: Position, _: &Play| space_mines::in_supply(pos) > 0;
    agenda(495, "Defend the Jewel", ForOrAgainst, summary)
        .ruling("It is in the deck only in a game with space mines.")
        .ability(if_carried().when(in_stock).does(|cx, _| {
            tokens::place(cx, SPACE_MINE, Hex::CENTRE, None);
            Ok(())
        }))
        .ability(each_if_rejected().when(in_stock).does(|cx, play| {
            if let Some(home) = cx[play.player].home
                && cx.confirm(play.player, play.card, "Place a space mine in your home system?")?
            {
                tokens::place(cx, SPACE_MINE, home, Some(play.player));
            }
            Ok(())
        }))
}

fn probe_the_wormholes(cx: &mut Cx, play: &Play) -> Flow {
    let roll = effects::roll_one(cx, play)?;
    let pos = cx.pos();
    let mut players = pos.play_order();
    match roll {
        ..=3 => {
            let gates = pos.hexes().filter(|&hex| board::has_wormhole(pos, hex));
            let doomed = pieces::ids(gates.flat_map(|hex| board::ships(pos, hex)));
            pieces::destroy(cx, play.card, &doomed);
        }
        4..=7 => {
            players.retain(|&player| wormholes_held(pos, player) > 0);
            players.into_iter().for_each(|player| goods::gain(cx, play.card, player, 2));
        }
        _ => {
            players.retain(|&player| voting::voted(pos, player, question::FOR));
            let blue = research::all(pos).filter(|(_, it)| it.colour == Colour::Blue);
            let blue: Vec<_> = blue.map(|(card, _)| card).collect();
            for player in players {
                cx.call(research::grant(player).with_all(research::AMONG, blue.clone()));
            }
        }
    }
    Ok(())
}
