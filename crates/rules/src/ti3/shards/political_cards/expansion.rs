//! Political cards about planets and special systems.

use custodian_engine::AnomalyIn;

use crate::common::galaxy::tokens;
use crate::common::landing::Invade;
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::production::Settled;
use crate::common::targets;
use crate::common::voting::Vote::{self, ForOrAgainst};
use crate::ti3::base::political_cards::{
    agenda, each_if_carried, each_if_rejected, gain_goods, give_up, if_carried, law, lose_goods,
};
use crate::ti3::empire::objectives::controlled;

pub fn cards() -> Vec<Card> {
    let special = Vote::Among("Elect a special system", |pos| {
        targets::system_where(pos, |hex| pos.anomaly(hex).is_some())
    });
    vec![
        agenda(
            587,
            "Centrillic Gas",
            ForOrAgainst,
            "For: roll a die. On 1 to 3 every unit in a nebula or an ion storm is destroyed. \
             Otherwise everyone gains 5 trade goods for each such system that they control. \
             Against: nothing happens.",
        )
        .ability(if_carried().does(harvest_gas)),
        agenda(
            588,
            "Mining Operations",
            ForOrAgainst,
            "For: everyone gains 4 trade goods for each system beside an asteroid field that they \
             control. Against: everyone loses 2 trade goods.",
        )
        .ability(each_if_carried().does(|cx, play| {
            let pos = cx.pos();
            let has_ore = |&hex: &Hex| {
                board::adjacent(pos, hex).any(|it| pos.anomaly(it) == Some(Anomaly::AsteroidField))
            };
            gain_goods(cx, play, 4 * count(controlled(pos, play.player).filter(has_ore)))
        }))
        .ability(
            each_if_rejected().needing(Level::Empires).does(|cx, play| lose_goods(cx, play, 2)),
        ),
        law(
            589,
            "Repeal Labor Laws",
            ForOrAgainst,
            "For: a space dock may be built on a planet in the round in which it was gained. \
             Against: everyone loses 3 trade goods or a space dock.",
        )
        .ruling(
            "A player with fewer than 3 trade goods loses a dock, or without a dock the trade \
             goods.",
        )
        .modify::<Settled>(While::InEffect, |_, _, _, settled| *settled = true)
        .ability(each_if_rejected().does(settle_the_strike)),
        law(
            590,
            "Sanctuary Shield",
            special,
            "The elected special system loses its special rules, and counts as an empty one.",
        )
        .with(RemindsAt("move"))
        .ruling("Enemy ships there still bar the way.")
        .modify::<AnomalyIn>(While::InEffect, |_, by, it, anomaly| {
            *anomaly = anomaly.filter(|_| !by.names(it.0))
        }),
        agenda(
            591,
            "Supported Expansion",
            ForOrAgainst,
            "For: from the Speaker clockwise, everyone may take a neutral planet with 1 free \
             ground force. Against: everyone loses each planet outside their home system that has \
             none of their units.",
        )
        .ruling(
            "It must be a planet that you could invade, with no units and no Custodians on it. \
             Its domain counter is discarded.",
        )
        .ability(if_carried().does(|cx, play| {
            cx.clockwise_from(cx.speaker)
                .into_iter()
                .try_for_each(|player| settle(cx, play.card, player))
        }))
        .ability(each_if_rejected().does(|cx, play| {
            let pos = cx.pos();
            let bare =
                board::colonies(pos, play.player).filter(|&it| pos.units.on(it).next().is_none());
            for planet in bare.collect::<Vec<_>>() {
                planets::turn_neutral(cx, play.card, planet);
            }
            Ok(())
        })),
    ]
}

fn harvest_gas(cx: &mut Cx, play: &Play) -> Flow {
    let is_cloud =
        |pos: Position, hex| matches!(pos.anomaly(hex), Some(Anomaly::Nebula | Anomaly::IonStorm));
    if effects::roll_one(cx, play)? <= 3 {
        let doomed = pieces::ids(cx.units.iter().filter(|unit| is_cloud(cx.pos(), unit.system)));
        pieces::destroy(cx, play.card, &doomed);
        return Ok(());
    }
    for player in cx.pos().play_order() {
        let clouds = count(controlled(cx.pos(), player).filter(|&hex| is_cloud(cx.pos(), hex)));
        goods::gain(cx, play.card, player, 5 * clouds);
    }
    Ok(())
}

fn settle_the_strike(cx: &mut Cx, play: &Play) -> Flow {
    const GOODS: Word = Word("3 trade goods");
    let has_dock = board::owned(cx.pos(), play.player, SPACE_DOCK).next().is_some();
    let words = [GOODS, Word("a space dock")];
    if !has_dock
        || cx[play.player].goods >= 3
            && cx.choose_word(play.player, play.card, "What do you lose?", &words)? == GOODS
    {
        return lose_goods(cx, play, 3);
    }
    give_up(cx, play, 1, |_, unit| unit.kind == SPACE_DOCK)
}

/// The richest planet is suggested.
fn settle(cx: &mut Cx, card: CardId, player: PlayerId) -> Flow {
    let text = "Take a neutral planet with 1 free ground force?";
    let answer = cx.ask(|pos| {
        let open = pos.planets().filter(|&planet| {
            pos.owner(planet).is_none()
                && pos.units.on(planet).next().is_none()
                && tokens::resistance(pos, planet) == 0
                && pos.permits(&Invade { player, planet }).is_ok()
        });
        let worth = |&planet: &PlanetId| {
            let values = planet_values(pos, planet);
            values.resources + values.influence
        };
        let prompt = Prompt::pick(player, custodian_engine::CHOOSE, card, text)
            .among(open.clone())
            .or_pass();
        open.max_by_key(worth)
            .into_iter()
            .fold(prompt, |prompt, best| prompt.suggesting(Answer::one(best)))
    })?;
    if let Some(planet) = answer.first() {
        planets::take(cx, card, player, planet, Gained::ByCard);
        pieces::place(cx, card, player, (1, GROUND_FORCE), planet);
    }
    Ok(())
}
