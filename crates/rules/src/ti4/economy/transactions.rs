//! Transactions: one player makes an offer, and the other takes it or leaves it.

use custodian_table::Slot;

use crate::common::action_phase::{OtherAction, OtherActions, TURN};
use crate::common::agenda::AGENDA;
use crate::question::{CARDS, COMMODITIES, TRADE_GOODS};
use crate::ti4::note::{self, Note, Promise};
use crate::ti4::prelude::*;
use crate::ti4::{adjacency, round};

pub const TRANSACTION: Sequence = Sequence::unseen("transaction").needing(Level::Empires);

/// Pairs of players who have dealt with each other in this turn, or on this agenda.
const DEALT: Slot<PlayerId> = Slot::new(165);
/// The active player's possible partners as the turn began.
const OLD_PARTNERS: Slot<PlayerId> = Slot::new(166);
const PARTNER: Slot<PlayerId> = Slot::new(167);
/// What is offered, and with negative amounts what is asked for. A note is not named.
const TERMS: Slot<Item> = Slot::new(168);
/// As [`DEALT`], for the offers that were turned down. They may be made again.
const REFUSED: Slot<PlayerId> = Slot::new(169);

query! {
    /// Making a transaction with somebody.
    Transact { player, partner: PlayerId }
}

query! {
    /// Whether a player may deal with those who are not neighbours.
    Ranges { player } -> bool
}

query! {
    /// Whether action cards may change hands in a player's transactions.
    TradesCards { player } -> bool
}

pub fn install(rules: &mut Builder) {
    rules.modify::<OtherActions>(rule("TI4-83"), |pos, _, it, actions| {
        if deals_at_all(pos, it.player) {
            let (word, verdict) = (question::TRANSACTION, check_any(pos, it.player));
            actions.push(OtherAction { word, verdict, sequence: TRANSACTION, is_free: true });
        }
    });
    rules.insert_after(AGENDA, "begin", Step::unseen("deals", open_books));
    rules.insert_before(
        TURN,
        "act",
        Step::unseen("partners", |cx| {
            open_books(cx)?;
            let partners = partners(cx.pos(), cx.actor()?);
            cx.set_all(OLD_PARTNERS, partners);
            Ok(())
        }),
    );
    rules.insert_before(
        TURN,
        "again",
        Step::unseen("new-partners", |cx| {
            let player = cx.actor()?;
            let is_new = |&partner: &PlayerId| {
                !cx.is(OLD_PARTNERS, partner)
                    && cx[player].commodities + cx[partner].commodities > 0
            };
            if !round::is_cut_short(cx.pos()) && partners(cx.pos(), player).iter().any(is_new) {
                cx.call(TRANSACTION.by(player));
            }
            Ok(())
        }),
    );
    rules.sequence(
        TRANSACTION,
        [Step::unseen("partner", choose_partner), Step::unseen("bargain", bargain)],
    );
}

fn open_books(cx: &mut Cx) -> Flow {
    cx.set_all(DEALT, []);
    cx.set_all(REFUSED, []);
    Ok(())
}

fn deals_at_all(pos: Position, player: PlayerId) -> bool {
    let deals = |partner| pos.permits(&Transact { player, partner }).is_ok();
    pos.tracks(Level::Empires) && pos.clockwise_after(player).into_iter().any(deals)
}

/// Lets a voter make a transaction before answering.
pub fn beside(pos: Position, mut vote: Prompt) -> Prompt {
    if deals_at_all(pos, vote.player) && !pos.is_bot(vote.player) {
        vote.limits =
            vote.limits.into_iter().map(|it| it.counting([question::TRANSACTION])).collect();
        vote.candidates
            .push(Candidate::word(question::TRANSACTION).checked(check_any(pos, vote.player)));
    }
    vote
}

fn is_listed(pos: Position, pairs: Slot<PlayerId>, one: PlayerId, other: PlayerId) -> bool {
    pos.get_all(pairs).chunks(2).any(|pair| pair.contains(&one) && pair.contains(&other))
}

pub fn has_refused(pos: Position, one: PlayerId, other: PlayerId) -> bool {
    is_listed(pos, REFUSED, one, other)
}

pub fn check(pos: Position, player: PlayerId, partner: PlayerId) -> Result<(), Block> {
    pos.permits(&Transact { player, partner })?;
    let dealt = is_listed(pos, DEALT, player, partner);
    require(!dealt, rule("TI4-83"), "You have had your transaction with them")?;
    require(
        pos.phase == Phase::Agenda || are_in_reach(pos, player, partner),
        rule("TI4-51"),
        "You are not neighbours",
    )
}

pub fn are_in_reach(pos: Position, one: PlayerId, other: PlayerId) -> bool {
    [one, other].into_iter().any(|player| pos.value(&Ranges { player }, false))
        || adjacency::are_neighbours(pos, one, other)
}

pub fn partners(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    let mut others = pos.clockwise_after(player);
    others.retain(|&partner| check(pos, player, partner).is_ok());
    others
}

/// Whether a player has anybody to deal with.
fn check_any(pos: Position, player: PlayerId) -> Result<(), Block> {
    let has_one =
        pos.clockwise_after(player).into_iter().any(|partner| check(pos, player, partner).is_ok());
    require(has_one, rule("TI4-83"), "You have no neighbour left to deal with")
}

/// The other side of the transaction under way.
pub fn partner(pos: Position) -> Option<PlayerId> {
    pos.get(PARTNER)
}

/// What the player who has been made an offer would get, and what that player would give.
pub fn terms(pos: Position) -> [Answer; 2] {
    let mut sides = [Answer::default(), Answer::default()];
    for &[item, amount] in pos.get_all(TERMS).as_chunks().0 {
        let amount = amount.get().unwrap_or(0i32);
        sides[usize::from(amount < 0)].add(item, amount.abs());
    }
    sides
}

fn choose_partner(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let answer = cx.ask(|pos| {
        let candidate = |other: PlayerId| {
            let has =
                msg!("{} trade good{s}, {} commodities", pos[other].goods, pos[other].commodities);
            Candidate::new(other).noting(has).checked(check(pos, player, other))
        };
        Prompt::pick(player, question::PARTNER, rule("TI4-83"), "Make a transaction with whom?")
            .offering(pos.clockwise_after(player).into_iter().map(candidate))
            .or_pass()
    })?;
    match answer.first() {
        Some(partner) => cx.set(PARTNER, partner),
        None => cx.leave(),
    }
    Ok(())
}

/// What `giver` might hand to `taker`, as far as the asked player knows. An even swap of
/// commodities is suggested.
fn wares(pos: Position, prompt: Prompt, giver: PlayerId, taker: PlayerId) -> Prompt {
    let is_known = prompt.player == giver;
    let mut notes: Vec<Note> = match is_known {
        true => note::hand(pos, giver),
        false => {
            pos.clockwise_from(giver).into_iter().flat_map(|it| note::issued(pos, it)).collect()
        }
    };
    notes.retain(|_| pos.permits(&Promise { player: giver }).is_ok());
    let mut cards: Vec<CardId> = notes.into_iter().map(|note| note.card).collect();
    cards.arrange();
    cards.dedup();
    let trades_cards =
        [giver, taker].into_iter().any(|player| pos.value(&TradesCards { player }, false));
    let amounts = [
        (COMMODITIES, pos[giver].commodities),
        (TRADE_GOODS, pos[giver].goods),
        (CARDS, if trades_cards { hand::size(pos, giver) } else { 0 }),
    ];
    let one_note = Block::new(rule("TI4-83"), "Each side gives at most 1 promissory note");
    prompt
        .offering(
            amounts
                .into_iter()
                .filter(|&(_, most)| most > 0)
                .map(|(word, most)| Candidate::word(word).up_to(most)),
        )
        .among(cards.clone())
        .within(Limit::at_most(1, one_note).counting(cards))
        .suggesting_up_to([(COMMODITIES.item(), pos[taker].commodities)])
        .in_secret()
}

/// "2 commodities and Ceasefire". Only the two players may know which note it is.
fn in_words(side: &Answer, is_secret: bool) -> Message {
    let parts = side.0.iter().map(|&(item, amount)| match item.get::<CardId>() {
        Some(card) if is_secret => msg!("{}", card),
        Some(_) => msg!("a promissory note"),
        None if item == COMMODITIES && amount == 1 => msg!("1 commodity"),
        None if item == COMMODITIES => msg!("{} commodities", amount),
        None if item == CARDS => msg!("{} action card{s}", amount),
        None => Currency::Goods.amount(amount),
    });
    parts.reduce(|list, next| msg!("{} and {}", list, next)).unwrap_or("nothing".into())
}

fn bargain(cx: &mut Cx) -> Flow {
    let (player, partner) = (cx.actor()?, cx.need(PARTNER)?);
    let blank = |question, text| Prompt::allocate(player, question, rule("TI4-83"), text);
    let given = cx.ask(|pos| {
        wares(pos, blank(question::OFFER, msg!("What do you give {}?", partner)), player, partner)
    })?;
    let text = msg!("What do you want from {} for {}?", partner, in_words(&given, true));
    let wanted =
        cx.ask(|pos| wares(pos, blank(question::ASK_FOR, text.clone()), partner, player))?;
    if given.is_empty() && wanted.is_empty() {
        return Ok(());
    }
    let signed = |side: &Answer, sign: i32| {
        side.0
            .iter()
            .flat_map(|&(item, amount)| {
                [item.get().map_or(item, |_: CardId| CardId::NONE.into()), (sign * amount).into()]
            })
            .collect::<Vec<_>>()
    };
    cx.set_all(TERMS, [signed(&given, 1), signed(&wanted, -1)].concat());
    let text = msg!(
        "{} offers you {} for {}. Do you accept?",
        player,
        in_words(&given, true),
        in_words(&wanted, true)
    );
    let answer = cx.ask(|pos| {
        let has_note = wanted
            .all::<CardId>()
            .into_iter()
            .all(|card| note::hand(pos, partner).iter().any(|it| it.card == card));
        let verdict = require(has_note, rule("TI4-60"), "You do not have that note in your hand");
        yes_or_no(partner, question::ACCEPT_DEAL, rule("TI4-83"), text.clone(), verdict)
            .in_secret()
            .insisting()
    })?;
    let pairs = if said_yes(&answer) { DEALT } else { REFUSED };
    if !is_listed(cx.pos(), pairs, player, partner) {
        [player, partner].into_iter().for_each(|side| cx.push(pairs, side));
    }
    if !said_yes(&answer) {
        cx.log(rule("TI4-83"), msg!("{} turns down an offer of {}", partner, player));
        return Ok(());
    }
    cx.log(
        rule("TI4-83"),
        msg!(
            "{} gives {} {} for {}",
            player,
            partner,
            in_words(&given, false),
            in_words(&wanted, false)
        ),
    );
    exchange(cx, [(player, partner, &given), (partner, player, &wanted)])
}

/// Both sides pick their cards before either gets anything.
fn exchange(cx: &mut Cx, sides: [(PlayerId, PlayerId, &Answer); 2]) -> Flow {
    let mut parcels = Vec::new();
    for (from, to, side) in sides {
        let owners = |pos: Position| {
            note::hand(pos, from)
                .into_iter()
                .filter(|it| side.amount(it.card) > 0)
                .map(|it| it.owner)
                .collect::<Vec<_>>()
        };
        let pick = |text: &'static str| {
            Prompt::pick(from, custodian_engine::CHOOSE, rule("TI4-83"), text).in_secret()
        };
        let (mut note, mut cards) = (None, Vec::new());
        if let Some(&card) = side.all::<CardId>().first() {
            note = cx
                .ask(|pos| pick("Whose note do you give?").among(owners(pos)).between(1, 1))?
                .first()
                .map(|owner| Note { card, owner });
        }
        if let due @ 1.. = side.amount(CARDS) {
            cards = cx
                .ask(|pos| {
                    pick("Which action cards do you give?")
                        .among(hand::cards(pos, from))
                        .between(due, due)
                })?
                .all();
        }
        parcels.push((from, to, side, note, cards));
    }
    for (from, to, side, note, cards) in parcels {
        let (goods, commodities) = (
            side.amount(TRADE_GOODS).min(cx[from].goods),
            side.amount(COMMODITIES).min(cx[from].commodities),
        );
        cx[from].goods -= goods;
        cx[from].commodities -= commodities;
        cx[to].goods += goods + commodities;
        if let Some(note) = note {
            note.pass(cx, to);
            for reader in [from, to] {
                cx.tell(reader, note.card, msg!("{} gets {} of {}", to, note.card, note.owner));
            }
        }
        for _ in count(&cards)..side.amount(CARDS) {
            cx[from].take_unknown(deck::ACTION);
            cx[to].add_unknown(deck::ACTION);
        }
        for card in cards {
            cx[from].take_from_hand(card);
            cx[to].add_to_hand(deck::ACTION, card);
            cx.tell(to, card, msg!("{} gets {}", to, card));
        }
        goods::announce(cx, to);
    }
    cx.call(limits::ENFORCE.call());
    Ok(())
}
