//! Prospect, the ninth strategy card, for games in which all eight others would be picked.

use custodian_engine::CHOOSE;

use super::NEWER_EDITION;
use crate::ascension::{LATER_EDITION, VERSION_4};
use crate::common::cards::primary;
use crate::common::hand;
use crate::common::prelude::*;
use crate::common::strategy_phase::{self, InUse};
use crate::common::targets;
use crate::ti3::base::strategy_cards::numbered;
use crate::ti3::options::council::political_hand;

pub const PROSPECT: CardId = CardId(1154);

const OBJECTIVE: Word = Word("draw an objective of your own");
const WINDFALL: Word = Word("gain a card and 2 trade goods");
const REGROUP: Word = Word("move leaders and swap cards");

pub static PROSPECT_FOR_SEVEN: Module = Module {
    name: "prospect-for-seven",
    title: "Prospect for seven",
    summary: "The ninth strategy card is used with 7 players too.",
    rule: rule("SA4-234"),
    builds_on: &[&VERSION_4],
    install: |_| {},
};

pub fn install(rules: &mut Builder) {
    let summary = "Primary: draw a stage I objective that only you can score. Or gain 1 action \
                   card and 2 trade goods. Or move your leaders to any of your planets or fleets, \
                   and then swap up to 3 action or political cards. It has no secondary.";
    let card = numbered(PROSPECT, 9, 0, "Prospect", summary)
        .standing_in(NEWER_EDITION)
        .ruling(
            "The objective lies face up, is scored as a public one is, and does not count towards \
             stage II.",
        )
        .modify::<InUse>(While::Always, |pos, _, it, used| {
            *used &= it.card != PROSPECT || is_used(pos)
        })
        .ability(primary().needing(Level::Turns).does(prospect));
    rules.card(card);
}

/// It leaves once an elimination would leave more than 2 cards unpicked.
fn is_used(pos: Position) -> bool {
    let with_seven = pos.rules.has(&LATER_EDITION) || pos.rules.has(&PROSPECT_FOR_SEVEN);
    let is_dealt = matches!(pos.players.len(), 4 | 8) || pos.players.len() == 7 && with_seven;
    is_dealt && count(pos.clockwise_from(pos.speaker)) * strategy_phase::cards_each(pos) >= 7
}

fn prospect(cx: &mut Cx, &Play { player, .. }: &Play) -> Flow {
    let words = [OBJECTIVE, WINDFALL, REGROUP];
    match cx.choose_word(player, PROSPECT, "What do you prospect for?", &words)? {
        OBJECTIVE => {
            if let Some(card) = cx.draw(player, deck::STAGE_ONE)? {
                cx[player].gain(card);
                cx.log(card, msg!("{} alone may score {}", player, card));
            }
            Ok(())
        }
        WINDFALL => {
            goods::gain(cx, PROSPECT, player, 2);
            hand::draw(cx, PROSPECT, player, 1)
        }
        _ if cx.tracks(Level::Board) => {
            move_leaders(cx, player)?;
            swap_cards(cx, player)
        }
        _ => {
            cx.remind(PROSPECT, msg!("{} moves leaders, and swaps up to 3 cards", player));
            Ok(())
        }
    }
}

fn move_leaders(cx: &mut Cx, player: PlayerId) -> Flow {
    let is_leader = |unit: &&Unit| board::class(cx.pos(), unit) == UnitClass::Passenger;
    let leaders: Vec<Unit> = cx.units.of(player).filter(is_leader).copied().collect();
    for leader in leaders {
        let answer = cx.ask(|pos| {
            let has_room = |&it: &PlanetId| pieces::room_on(pos, player, it, leader.kind) > 0;
            let ships = pos.hexes().flat_map(|hex| board::capital_ships(pos, player, hex));
            let text = msg!("Where does your {} go?", pos.lasting_name(leader.id.into()));
            Prompt::pick(player, CHOOSE, rule("SA4-233"), text)
                .among(pos.planets_of(player).filter(has_room))
                .among(targets::stacks(pos, ships))
                .or_pass()
                .suggesting(Answer::one(Word::PASS))
        })?;
        let Some(place) = answer.first::<Item>().filter(|&it| it != Word::PASS) else { continue };
        let line = msg!("{} moves a {} to {}", player, leader.kind, cx.pos().lasting_name(place));
        cx.log(PROSPECT, line);
        if let Some(planet) = place.get() {
            pieces::set_down(cx, leader.id, planet);
        } else if let Some(&ship) = place.get().and_then(|id| cx.units.get(id)) {
            cx.units.shift(leader.id, ship.system, Berth::Aboard(ship.id));
        }
    }
    Ok(())
}

fn swap_cards(cx: &mut Cx, player: PlayerId) -> Flow {
    let most = hand::size(cx.pos(), player).min(3);
    let action =
        cx.choose_number(player, PROSPECT, "How many action cards do you swap?", (0, most))?;
    let most = cx[player].hand_size(deck::POLITICAL).min(3 - action);
    let text = "How many political cards do you swap?";
    let political = cx.choose_number(player, PROSPECT, text, (0, most))?;
    if action > 0 {
        hand::discard(cx, PROSPECT, player, action)?;
        hand::draw(cx, PROSPECT, player, action)?;
    }
    if political > 0 {
        (0..political)
            .try_for_each(|_| political_hand::discard_one(cx, PROSPECT.into(), player))?;
        political_hand::draw(cx, PROSPECT, player, political)?;
    }
    Ok(())
}
