//! The cards that a duel changes or does without.

use custodian_engine::PlayFromHand;

use super::duelling;
use crate::ascension::is_duel;
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::common::strategy_phase::held;
use crate::common::targets;
use crate::common::{action_phase, landing, planets, research};
use crate::ti3::base::action_cards::action;
use crate::ti3::base::political_cards::each_if_carried;

const RISE_OF_A_MESSIAH: CardId = CardId(284);
const FLANK_SPEED: CardId = CardId(300);
const PUBLIC_DISGRACE: CardId = CardId(333);
const FIRST_STRIKE: CardId = CardId(355);
const OPEN_THE_TRADE_ROUTES: CardId = CardId(404);
const SHARING_OF_TECHNOLOGY: CardId = CardId(516);

/// Cards that need a third player or a hidden objective, and one that is too harsh.
const UNFIT: [&str; 9] = [
    "Archived Secret",
    "Equal Threats",
    "Flawed Planning",
    "Glory of the Empire",
    "Minister of Peace",
    "Non-Aggression Pact",
    "Public Execution",
    "Redefining War Crimes",
    "Ruinous Tariffs",
];
/// The objectives that need Mecatol Rex say so in their text, and so do these.
const NEED_MECATOL_REX: [&str; 7] = [
    "Ancient Artifact",
    "Defend the Jewel",
    "Holder of Mecatol Rex",
    "Imperial Peace",
    "Lord of Mecatol Rex",
    "Minister of Internal Security",
    "Usurper",
];

pub fn install(rules: &mut Builder) {
    rules.insert_after(SETUP, "galaxy", Step::unseen("unfit-cards", set_aside));
    rules.forbid::<PlayFromHand>(
        rule("SA4-337"),
        "In a duel it cannot undo a first pick",
        |pos, _, it| {
            let is_first = |picker| held(pos, picker).all(|card| pos.is(slot::STRATEGY, card));
            it.card == PUBLIC_DISGRACE
                && is_duel(pos)
                && pos.get(slot::SUBJECT).is_some_and(is_first)
        },
    );
    rules.forbid::<planets::Secede>(rule("SA4-342"), "Units are still on it", |pos, _, it| {
        is_duel(pos) && pos.units.on(it.planet).next().is_some()
    });
    rules.revise_card(RISE_OF_A_MESSIAH, |card| {
        let summary = "As an action: place 1 free ground force on each of your planets. In a game \
                       for two, on at most 3.";
        card.rewritten(summary).ability(action().does(|cx, play| {
            let most = if is_duel(cx.pos()) { 3 } else { i32::MAX };
            let own = |pos: Position| pos.planets_of(play.player).collect();
            for planet in cx.choose_many::<PlanetId>(
                play.player,
                play.card,
                "On which planets?",
                (most, most),
                own,
            )? {
                pieces::put(cx, play.player, 1, GROUND_FORCE, planet.into());
            }
            Ok(())
        }))
    });
    let grounded = |card: Card| {
        card.forbid::<landing::Land>(
            While::Owned,
            "In a duel this action has no landing",
            |pos, _, _| is_duel(pos),
        )
    };
    rules.revise_card(FLANK_SPEED, |card| {
        grounded(card.summary(
            "After you activate a system: each ship that moves there has 1 more movement. In a \
             game for two, nothing lands in this action.",
        ))
    });
    rules.revise_card(FIRST_STRIKE, |card| {
        let summary = "Right after the strategy phase: take a turn before anybody else. Play then \
                       goes in the usual order. In a game for two, nothing lands in that turn.";
        let strike = Ability::play(action_phase::BEGINS).needing(Level::Turns).does(|cx, play| {
            cx.call(action_phase::TURN.by(play.player));
            effects::for_the_action(cx, play)
        });
        grounded(card.rewritten(summary).ability(strike))
    });
    rules.revise_card(SHARING_OF_TECHNOLOGY, |card| {
        card.ability(each_if_carried().when(duelling).needing(Level::Empires).does(share))
    });
    rules.revise_card(OPEN_THE_TRADE_ROUTES, |card| {
        card.modify::<goods::Diversion>(While::Against, |pos, _, it, diversion| {
            let sent = pos
                .effects_of(OPEN_THE_TRADE_ROUTES, Face::Note)
                .filter(|note| note.owner == Some(it.player));
            *diversion = is_duel(pos).then(|| (OPEN_THE_TRADE_ROUTES, 3 - count(sent)));
        })
    });
}

/// Discarding them now comes to the same as replacing each when it is drawn.
fn set_aside(cx: &mut Cx) -> Flow {
    if !is_duel(cx.pos()) {
        return Ok(());
    }
    let has_throne = planets::mecatol_rex(cx.pos()).is_some();
    let is_unfit = |card: &&Card| match card.deck {
        deck::ACTION | deck::POLITICAL => {
            UNFIT.contains(&card.name) || !has_throne && NEED_MECATOL_REX.contains(&card.name)
        }
        deck::STAGE_ONE | deck::STAGE_TWO => !has_throne && card.summary.contains("Mecatol Rex"),
        _ => false,
    };
    let unfit: Vec<_> = cx.rules.cards().filter(is_unfit).collect();
    for card in &unfit {
        while remove_one(&mut cx.pile_mut(card.deck).shuffled, &card.id) {
            cx.discard(card.id);
        }
    }
    let line = msg!(
        "These are discarded, as they do not work for two: {}",
        Arg::list(unfit.iter().map(|card| card.id))
    );
    if cx.is_real() {
        cx.remind(rule("SA4-335"), line)
    } else {
        cx.log_detail(rule("SA4-335"), line)
    }
    Ok(())
}

fn share(cx: &mut Cx, play: &Play) -> Flow {
    let player = play.player;
    let theirs = |pos: Position| {
        let known = research::known(pos, targets::on_the_left(pos, player)).map(|(card, _)| card);
        known.filter(|&it| !pos.has(player, it) && research::racial(pos, it).is_none()).collect()
    };
    if let Some(technology) = cx.choose(
        player,
        rule("SA4-340"),
        "Which of your opponent's technologies do you gain?",
        theirs,
    )? {
        research::gain(cx, player, technology);
    }
    Ok(())
}
