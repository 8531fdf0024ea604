//! The Final Frontier: domain counters in empty space.

use custodian_engine::{CONFIRM, Deck};
use custodian_table::DeckId;

use super::domain_counters::{discovery, found, goods as gain_goods, offer_unit};
use super::landfall::{FOUND, Stays};
use crate::common::combat::neutral;
use crate::common::galaxy::tokens::{self, Back, Glyph, Token, Wormhole, marker};
use crate::common::movement::Awaiting;
use crate::common::prelude::*;
use crate::common::reported_action::REPORTED_ACTION;
use crate::common::scoring::Target;
use crate::common::setup::SETUP;
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::common::{hand, limits, planets, research};
use crate::ti3::shards::SHARDS_OF_THE_THRONE;
use crate::ti3::transfer_action::TRANSFER;

const SPACE_DOMAIN: DeckId = DeckId(13);
pub const STATION: CardId = CardId(884);
pub const SUPERNOVA: CardId = CardId(888);

pub static FINAL_FRONTIER: Module = Module {
    name: "final-frontier",
    title: "The Final Frontier",
    summary: "Each empty system hides a counter, which is met by the first to stop there.",
    rule: rule("TI3-138"),
    builds_on: &[&SHARDS_OF_THE_THRONE],
    install: |rules| {
        let name = "space domain counter";
        rules.deck(Deck { id: SPACE_DOMAIN, slug: "space-domain", name, precedence: 4 });
        counters().into_iter().for_each(|card| rules.card(card));
        let deal = Step::new("frontier", "Deal space domain counters", rule("TI3-138"), deal);
        rules.insert_after(SETUP, "secrets", deal.needing(Level::Board));
        let step = Step::new("frontier", "Space domain counters", rule("TI3-021"), |cx| {
            let player = cx.actor()?;
            cx.get_all(slot::SYSTEM).into_iter().try_for_each(|hex| explore(cx, player, hex))
        });
        for (action, after) in
            [(TACTICAL_ACTION, "move"), (TRANSFER, "move"), (REPORTED_ACTION, "arrive")]
        {
            rules.insert_after(action, after, step.clone());
        }
        rules.modify::<Awaiting>(rule("TI3-138"), |_, _, it, encounters| {
            if it.stays {
                encounters.push(|cx, ships, hex| {
                    let owner = ships.iter().find_map(|&id| cx.units.get(id)).map(|it| it.owner);
                    owner.map_or(Ok(()), |player| explore(cx, player, hex))
                });
            }
        });
    },
};

/// A tile that lies face down gets one too, and loses it if it turns out not to be open space.
fn deal(cx: &mut Cx) -> Flow {
    let is_open = |&hex: &Hex| cx.pos().tile(hex).is_none_or(|tile| tile.is_open_space());
    for hex in cx.hexes().filter(is_open).collect::<Vec<_>>() {
        cx.put_token(Token::face_down(SPACE_DOMAIN, hex));
    }
    Ok(())
}

fn explore(cx: &mut Cx, player: PlayerId, hex: Hex) -> Flow {
    let token = tokens::hidden_at(cx.pos(), SPACE_DOMAIN, hex);
    let Some(token) = token.filter(|_| board::has_units(cx.pos(), player, hex)) else {
        return Ok(());
    };
    let lots = tokens::undrawn(cx.pos(), SPACE_DOMAIN);
    if let Some(card) = tokens::turn_up(cx, player, &token, &lots)? {
        if cx.rules.card(card).detail::<Stays>().is_none() {
            tokens::discard(cx, card, hex);
        }
        cx.invoke(card, FOUND, player, &[hex.into()]);
        cx.call(limits::ENFORCE.call());
    }
    Ok(())
}

pub fn holds_station(pos: Position, player: PlayerId) -> bool {
    let mut systems = pos.tokens_of(STATION).filter_map(|token| Item::from(token.place).get());
    systems.any(|hex| planets::controls_system(pos, player, hex))
}

fn counter(id: u16, name: &'static str, label: &'static str, summary: &'static str) -> Card {
    Card::new(CardId(id), SPACE_DOMAIN, name, summary).governed_by(marker(Glyph::Disc, label))
}

fn counters() -> Vec<Card> {
    vec![
        counter(880, "Abandoned Transport", "+2", "Gain 2 trade goods.")
            .ability(found(gain_goods::<2>)),
        counter(
            881,
            "Alien Technology",
            "T",
            "Gain a free technology whose prerequisites you have.",
        )
        .ability(found(|cx, play| {
            cx.call(research::discover(play.player));
            Ok(())
        })),
        counter(882, "Derelict Ship", "DS", "You may place a free cruiser here.")
            .copies(2)
            .ability(found(|cx, play| offer_unit(cx, play, CRUISER, play.target::<Hex>()?.into()))),
        counter(883, "Discovery", "D", "Draw 1 action card.")
            .ability(found(|cx, play| hand::draw(cx, play.card, play.player, 1))),
        counter(
            STATION.0,
            "Precursor Space Station",
            "★",
            "Whoever controls this system needs 1 victory point fewer to win.",
        )
        .with(Stays)
        .modify::<Target>(While::Always, |pos, _, it, target| {
            *target -= i32::from(holds_station(pos, it.player));
        }),
        counter(885, "Empty Space", "–", "Nothing happens.").copies(3).with(Back(Glyph::Disc)),
        counter(886, "Gravity Rift", "GR", "The system becomes a gravity rift.")
            .with(Stays)
            .with(Anomaly::GravityRift),
        counter(
            887,
            "Space Pirates",
            "SP",
            "Give up all your trade goods, or fight a neutral dreadnought. With none, you must \
             fight.",
        )
        .copies(2)
        .ability(found(pirates)),
        counter(
            SUPERNOVA.0,
            "Supernova",
            "SN",
            "All ships here are destroyed, and the system becomes a supernova.",
        )
        .with(Stays)
        .with(Anomaly::Supernova)
        .ability(found(|cx, play| {
            let doomed = pieces::ids(cx.units.at(play.target()?).filter(|it| it.in_space()));
            pieces::destroy(cx, play.card, &doomed);
            Ok(())
        })),
        discovery(889, SPACE_DOMAIN, Wormhole::Alpha),
        discovery(890, SPACE_DOMAIN, Wormhole::Beta),
    ]
}

fn pirates(cx: &mut Cx, play: &Play) -> Flow {
    let (player, purse) = (play.player, cx[play.player].goods);
    let text =
        msg!("Give the pirates your {} trade good{s}? If not, you fight a dreadnought", purse);
    let verdict = require(purse > 0, play.card, "You have no trade goods");
    let prompt = yes_or_no(player, CONFIRM, play.card, text, verdict)
        .suggesting(Answer::one(if (1..=3).contains(&purse) { Word::YES } else { Word::NO }));
    if said_yes(&cx.ask(|_| prompt.clone())?) {
        goods::lose(cx, play.card, player, purse);
    } else {
        cx.call(neutral::call(player, (1, DREADNOUGHT), play.target()?, None));
    }
    Ok(())
}
