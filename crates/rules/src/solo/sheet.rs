//! What lies in front of a bot in place of objectives, action cards and technologies, and its
//! status phase.

use super::is_bot;
use crate::common::research::{self, Needs, Technology};
use crate::common::status_phase::{self, CardsDue, Deal, Redistribute, STATUS_PHASE};
use crate::ti4::economy::research::{Ignored, Waivers};
use crate::ti4::factions::{JOL_NAR, SAAR};
use crate::ti4::prelude::*;
use crate::ti4::{secrets, technology};

/// Each marker is a note of this card.
pub const IMPERIAL_MARKER: CardId = CardId(1970);
const UPGRADE_DECK: CardId = CardId(1971);
const SAFE_HOME: CardId = CardId(1972);
pub(super) const PRODUCTION_DONE: CardId = CardId(1973);
pub(super) const LAST_TRANSACTION: CardId = CardId(1974);

pub const MARKERS_PER_POINT: i32 = 3;

pub(super) fn install(rules: &mut Builder) {
    cards().into_iter().for_each(|card| rules.card(card));
    rules.modify::<counters::PoolCap>(rule("SOLO-012"), |_, _, it, cap| {
        if is_bot(it.player) && it.pool == Pool::Strategy {
            *cap = 0;
        }
    });
    rules.modify::<secrets::Substitute>(rule("SOLO-066"), |_, _, it, card| {
        *card = is_bot(it.player).then_some(IMPERIAL_MARKER);
    });
    rules.modify::<research::Substitute>(rule("SOLO-058"), |_, _, it, card| {
        *card = is_bot(it.player).then_some(UPGRADE_DECK);
    });
    rules.modify::<CardsDue>(rule("SOLO-030"), |_, _, _, due| *due -= 1);
    rules.forbid::<Deal>(rule("SOLO-030"), "No action card is due", |pos, _, it| {
        status_phase::cards_due(pos, it.player) < 1
    });
    rules.forbid::<hand::Draw>(rule("SOLO-011"), "A bot has no action cards", |_, _, it| {
        is_bot(it.player)
    });
    rules.forbid::<scoring::ScoreObjectives>(
        rule("SOLO-010"),
        "A bot scores no objectives",
        |_, _, it| is_bot(it.player),
    );
    rules.forbid::<Redistribute>(rule("SOLO-031"), "A bot's tokens stay put", |_, _, it| {
        is_bot(it.player)
    });
    let points = Step::new("bots", "The bots score", rule("SOLO-028"), score_for_home);
    rules.insert_before(STATUS_PHASE, "score", points);
}

fn cards() -> [Card; 5] {
    let token = |id, name, summary| Card::new(id, deck::TITLE, name, summary).governed_by(());
    [
        token(
            IMPERIAL_MARKER,
            "Imperial marker",
            "A bot gets one in place of each secret objective. The third clears them all and \
             scores 1 point.",
        )
        .ability(Ability::part(secrets::INSTEAD).does(|cx, play| {
            gain_marker(cx, play.player);
            Ok(())
        })),
        token(
            UPGRADE_DECK,
            "Upgrade deck",
            "A bot researches by drawing one of its 9 unit upgrades. It keeps the card if that \
             has fewer prerequisites than the bot has points.",
        )
        .ability(Ability::part(research::INSTEAD).does(|cx, play| research(cx, play.player, 0))),
        token(
            SAFE_HOME,
            "A safe home",
            "As each status phase begins, a bot that controls all its home planets scores 1 point.",
        ),
        token(
            PRODUCTION_DONE,
            "Production done",
            "Marks a bot that has carried out a Production in this round.",
        ),
        token(
            LAST_TRANSACTION,
            "Last transaction",
            "Names whoever last traded with a bot. That player replenishes commodities when the \
             bot plays Trade.",
        ),
    ]
}

pub fn markers(pos: Position, bot: PlayerId) -> i32 {
    count(pos.effects_of(IMPERIAL_MARKER, Face::Note).filter(|it| it.owner == Some(bot)))
}

pub fn has_produced(pos: Position, bot: PlayerId) -> bool {
    pos.note(PRODUCTION_DONE, bot).is_some()
}

pub(super) fn gain_marker(cx: &mut Cx, bot: PlayerId) {
    let markers = markers(cx.pos(), bot) + 1;
    if markers < MARKERS_PER_POINT {
        cx.effects.push(Effect::note(IMPERIAL_MARKER, bot, Until::Discarded));
        cx.log(rule("SOLO-064"), msg!("{} gains an Imperial marker, and has {}", bot, markers));
    } else {
        cx.forget_note(IMPERIAL_MARKER, bot);
        cx.log(rule("SOLO-064"), msg!("{} gains a third Imperial marker, and clears them", bot));
        scoring::add_points(cx, IMPERIAL_MARKER, bot, 1);
    }
}

/// The Saar need no home (SOLO-029).
pub(super) fn is_home_safe(pos: Position, bot: PlayerId) -> bool {
    scoring::holds_home(pos, bot) || pos[bot].race == Some(SAAR)
}

fn score_for_home(cx: &mut Cx) -> Flow {
    for bot in cx.pos().play_order().into_iter().filter(|&it| is_bot(it)) {
        if is_home_safe(cx.pos(), bot) {
            scoring::add_points(cx, SAFE_HOME, bot, 1);
        }
    }
    Ok(())
}

/// The upgrades that a bot has yet to draw: its faction's own, and the usual ones for other units.
pub fn upgrade_deck(pos: Position, bot: PlayerId) -> Vec<CardId> {
    let mut deck = Vec::new();
    for unit in pos.rules.units() {
        let upgrades = research::all(pos).map(|(card, _)| card).filter(|&card| {
            technology::upgraded(pos, card) == Some(unit.id) && research::is_open_to(pos, bot, card)
        });
        deck.extend(upgrades.max_by_key(|&card| research::racial(pos, card).is_some()));
    }
    deck.retain(|&card| !pos.has(bot, card));
    deck
}

/// The points from which a bot keeps an upgrade that it draws.
pub fn points_for(pos: Position, bot: PlayerId, upgrade: CardId) -> i32 {
    prerequisites(pos, bot, upgrade) + 1
}

/// Specialties do not count, but whatever else ignores a prerequisite does (SOLO-059, SOLO-193).
fn prerequisites(pos: Position, bot: PlayerId, card: CardId) -> i32 {
    let Some(Technology { needs: Needs::Colours(colours), .. }) = pos.rules.card(card).detail()
    else {
        return 0;
    };
    let mut colours = colours.to_vec();
    for (_, waived) in pos.value(&Waivers { player: bot }, Vec::new()) {
        remove_one(&mut colours, &waived);
    }
    let analytical = (pos[bot].race == Some(JOL_NAR)).into();
    (count(colours) - pos.value(&Ignored { player: bot, technology: card }, analytical)).max(0)
}

/// One draw from the bot's deck. The price is paid only for a card that is kept (SOLO-061).
pub(super) fn research(cx: &mut Cx, bot: PlayerId, price: i32) -> Flow {
    if payment::available(cx.pos(), bot, Currency::Resources) < price {
        cx.log_detail(rule("SOLO-060"), msg!("{} cannot pay for an upgrade", bot));
        return Ok(());
    }
    let deck = upgrade_deck(cx.pos(), bot);
    let Some(card) = cx.draw_lot(bot, "Which upgrade is drawn?", &deck)? else { return Ok(()) };
    let (needs, points) = (prerequisites(cx.pos(), bot, card), cx[bot].score());
    let test = msg!("{} has {} prerequisite{s}, and {} has {} point{s}", card, needs, bot, points);
    cx.explain(rule("SOLO-056"), test);
    if needs < points {
        payment::pay(cx, rule("SOLO-060"), bot, Currency::Resources, price)?;
        research::gain(cx, bot, card);
    } else {
        cx.log(rule("SOLO-057"), msg!("{} draws {}, and shuffles it back", bot, card));
    }
    Ok(())
}
