//! The agent's sabotage, which reaches only what happens in the agent's system.

use custodian_engine::CARD_PLAYED;

use crate::common::prelude::*;
use crate::ti3::base::action_cards::SABOTAGE;
use crate::ti3::options::forces::leaders::abilities::serving;

const AGENT_CARD: CardId = CardId(694);

pub fn install(rules: &mut Builder) {
    let summary = "Attacking: the planet's PDS do not fire at the invaders, and you capture its \
                   space dock and PDS. Enemy leaders that the agent's forces beat are captured \
                   without a roll. The agent may cancel an opponent's action card that takes \
                   place in its system, and then not again this round or next.";
    let sabotage = Ability::may(While::Always, CARD_PLAYED).when_theirs().when(can_sabotage).does(
        |cx, play| {
            let pos = cx.pos();
            let is_watched = |&target: &Item| {
                scene_of(pos, target).is_some_and(|hex| has_agent(pos, play.player, hex))
            };
            let spared: Vec<_> = pos.declared_targets().into_iter().filter(is_watched).collect();
            cx.effects.push(Effect::note(play.card, play.player, Until::NextRoundEnds));
            cx.cancel_for(&spared);
            Ok(())
        },
    );
    rules.revise_card(AGENT_CARD, |card| {
        card.summary(summary).without(CARD_PLAYED).ability(sabotage)
    });
}

fn has_agent(pos: Position, player: PlayerId, hex: Hex) -> bool {
    serving(pos, player, AGENT).any(|agent| agent.system == hex)
}

fn can_sabotage(pos: Position, play: &Play) -> bool {
    let resting = pos.effects_of(play.card, Face::Note).filter(|it| it.owner == Some(play.player));
    let card = pos.get(slot::CARD).map(|card| pos.rules.card(card));
    count(serving(pos, play.player, AGENT)) > count(resting)
        && card.is_some_and(|card| {
            card.deck == deck::ACTION
                && card.id != SABOTAGE
                && scenes(pos, card).into_iter().any(|hex| has_agent(pos, play.player, hex))
        })
}

/// A race sheet lies in its home system (SA4-183).
fn scene_of(pos: Position, target: Item) -> Option<Hex> {
    match target {
        Item::Planet(planet) => pos.system_of(planet),
        Item::Unit(unit) => pos.units.get(unit).map(|unit| unit.system),
        Item::Player(player) => pos[player].home,
        _ => target.get(),
    }
}

/// The systems in which a card that has just been played takes place.
fn scenes(pos: Position, card: &Card) -> Vec<Hex> {
    const COUNCIL: [Window; 5] = [
        window::COUNCIL_CALLED,
        window::BEFORE_AGENDA,
        window::AGENDA_READ,
        window::BEFORE_VOTES,
        window::VOTE_CAST,
    ];
    let mut windows = card.abilities().iter().flat_map(Ability::windows);
    if pos.get(slot::AGENDA).is_some() || windows.any(|window| COUNCIL.contains(window)) {
        return vec![Hex::CENTRE];
    }
    let (sheets, places): (Vec<_>, Vec<_>) =
        pos.declared_targets().into_iter().partition(|it| matches!(it, Item::Player(_)));
    let own_sheet = items(pos.get(slot::SUBJECT));
    let candidates = [places, items(pos.get_all(slot::SYSTEM)), sheets, own_sheet];
    let located =
        candidates.map(|it| it.into_iter().filter_map(|it| scene_of(pos, it)).collect::<Vec<_>>());
    located.into_iter().find(|scenes| !scenes.is_empty()).unwrap_or_default()
}
