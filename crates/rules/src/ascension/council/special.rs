//! The special objectives: Magisterial, Imperial, the artifacts and the Voice of the Council.

use custodian_engine::Deck;
use custodian_table::DeckId;

use super::NEWER_EDITION;
use crate::ascension::is_duel;
use crate::common::limits::ENFORCE;
use crate::common::planets::HANDOVER;
use crate::common::prelude::*;
use crate::common::research::Price;
use crate::common::scoring::{self, Award, Frequency};
use crate::common::status_phase::STATUS_PHASE;
use crate::ti3::options::council::voice::VOICE;
use crate::ti3::options::exploration::artifacts::{self, BLANK};
use crate::ti3::options::exploration::landfall::FOUND;

const SPECIAL: Deck =
    Deck { id: DeckId(27), slug: "special", name: "special objective", precedence: 4 };
const MAGISTERIAL: CardId = CardId(1155);
const IMPERIAL: CardId = CardId(1156);
/// Each with the planets outside the home system that it takes.
const EMPIRES: [(CardId, i32); 2] = [(MAGISTERIAL, 8), (IMPERIAL, 12)];

const ARTIFACTS: [(CardId, Colour); 4] = [
    (CardId(892), Colour::Blue),
    (CardId(893), Colour::Yellow),
    (CardId(894), Colour::Red),
    (CardId(895), Colour::Green),
];

pub(super) fn install(rules: &mut Builder) {
    rules.deck(SPECIAL);
    let special = |id, name, summary| {
        Card::new(id, SPECIAL.id, name, summary).governed_by(()).standing_in(NEWER_EDITION)
    };
    let summary =
        "Worth 1 victory point to each player who holds 8 planets outside their home system.";
    rules.card(special(MAGISTERIAL, "Magisterial", summary));
    let summary =
        "Worth 1 victory point to each player who holds 12 planets outside their home system.";
    rules.card(special(IMPERIAL, "Imperial", summary));
    let step = Step::unseen("special-objectives", reconcile).needing(Level::Empires);
    rules.insert_after(HANDOVER, "gained", step.clone());
    rules.insert_after(ENFORCE, "enforce", step);
    for (card, colour) in ARTIFACTS {
        rules.revise_card(card, |card| card.summary(artifact_summary(colour)));
    }
    rules.modify::<Price>(rule("SA4-228"), |pos, _, it, price| *price -= discount(pos, it));
    rules.revise_card(BLANK, |card| {
        card.summary("Whoever turns it up gains 2 trade goods.").ability(
            Ability::part(FOUND).needing(Level::Empires).does(|cx, play| {
                goods::gain(cx, rule("SA4-231"), play.player, 2);
                Ok(())
            }),
        )
    });
}

pub(super) fn later(rules: &mut Builder) {
    rules.forbid::<Award>(rule("SAL-153"), "It is claimed in the status phase", |_, _, _| true);
    let claim = Step::new("special", "Claim special objectives", rule("SAL-153"), |cx| {
        cx.pos().play_order().into_iter().for_each(|player| claim(cx, player));
        Ok(())
    });
    rules.insert_before(STATUS_PHASE, "score", claim);
}

fn artifact_summary(colour: Colour) -> &'static str {
    macro_rules! summary {
        ($colour:literal) => {
            concat!(
                "Worth 1 victory point to its holder, whose ",
                $colour,
                " technologies cost 1 less, or 2 less while a scientist is with it."
            )
        };
    }
    match colour {
        Colour::Red => summary!("red"),
        Colour::Green => summary!("green"),
        Colour::Blue => summary!("blue"),
        _ => summary!("yellow"),
    }
}

fn discount(pos: Position, &Price { player, colour, .. }: &Price) -> i32 {
    let held = ARTIFACTS.into_iter().filter(|&(card, its_colour)| {
        its_colour == colour && artifacts::holder(pos, card) == Some(player)
    });
    let is_studied = |place: pieces::Place| {
        board::owned(pos, player, SCIENTIST).any(|scientist| match place {
            pieces::Place::Planet(planet) => scientist.planet() == Some(planet),
            pieces::Place::Space(hex) => scientist.system == hex,
        })
    };
    let tokens = held.flat_map(|(card, _)| pos.table.tokens_of(card));
    tokens.map(|token| 1 + i32::from(is_studied(token.place))).sum()
}

/// The special objectives of a game that has Magisterial and Imperial among its rules.
pub fn all(pos: Position) -> Vec<CardId> {
    // A game for two has neither (SA4-312).
    let empires = [MAGISTERIAL, IMPERIAL].into_iter().filter(|_| !is_duel(pos));
    let cards = empires.chain([VOICE]).chain(ARTIFACTS.map(|(card, _)| card));
    cards.filter(|&card| pos.rules.has_card(card) && pos.rules.has_card(IMPERIAL)).collect()
}

pub fn is_met(pos: Position, player: PlayerId, card: CardId) -> bool {
    match EMPIRES.iter().find(|&&(empire, _)| empire == card) {
        Some(&(_, planets)) => count(board::colonies(pos, player)) >= planets,
        None => pos.has(player, card) || artifacts::holder(pos, card) == Some(player),
    }
}

/// Gives and takes the points of the special objectives, as far as that happens at once.
fn reconcile(cx: &mut Cx) -> Flow {
    for card in all(cx.pos()) {
        let space = cx.tokens_of(card).find_map(|token| Item::from(token.place).get::<Hex>());
        if let Some(ship) = space.and_then(|hex| board::ships(cx.pos(), hex).next().copied())
            && board::enemy_fleet(cx.pos(), ship.owner, ship.system).is_none()
        {
            artifacts::pass_to(cx, ship.system.into(), Some(ship.owner))?;
        }
        for player in cx.player_ids() {
            match is_met(cx.pos(), player, card) {
                true => scoring::award(cx, card, player),
                false => scoring::revoke(cx, card, player),
            }
        }
    }
    Ok(())
}

pub(super) fn claim(cx: &mut Cx, player: PlayerId) {
    for card in all(cx.pos()) {
        let is_open = cx[player].points_from(card) == 0
            || scoring::frequency(cx.pos(), player, card) != Frequency::Once;
        if is_open && is_met(cx.pos(), player, card) {
            scoring::add_points(cx, card, player, 1);
        }
    }
}
