//! Trade agreements.

use custodian_table::Agreement;

pub use crate::common::hostility::*;
use crate::common::prelude::*;

const NEGOTIATIONS: Sequence =
    Sequence::new("negotiations", "Trade negotiations").needing(Level::Empires);
const PROPOSALS: Sequence = Sequence::unseen("proposals").needing(Level::Empires);

/// About the collector.
pub const COLLECTED: Window =
    Window::new("collected", "A player has collected on trade agreements");

/// About the holder of a Trade card whose primary ability pays everyone.
pub const ALL_COLLECTED: Window = Window::new("all-collected", "Everyone has collected");
/// About the proposer, with the partner as [`PARTNER`].
pub const AGREED: Window = Window::new("agreed", "A trade agreement has been made");
query! {
    /// What a contract that a player has received is worth.
    ContractWorth { player } -> i32
}

query! {
    /// The card that notes what the Trade card gives a player, to hand it out later.
    Treasurer { player } -> Option<CardId>
}

query! {
    /// The trade goods that a player collects on some agreements.
    Income { player, agreements: i32 } -> i32
}

query! {
    /// Whether a player's agreements need the approval of the Trade card's holder.
    NeedsApproval { player } -> bool
}

query! {
    /// Making an agreement.
    Agree { player, partner: PlayerId }
}

query! {
    /// Ending an agreement in the status phase.
    Withdraw { player, partner: PlayerId }
}

query! {
    /// How many of a player's contracts may be in agreements with that same player.
    SelfAgreements { player } -> i32
}

query! {
    /// What a Trade card's second option does.
    SecondOption { player, card: CardId } -> Embargo
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Embargo {
    AsPrinted,
    /// Every agreement ends, nobody collects, and no new one is made.
    Total,
    /// The card has no second option.
    Absent,
}

pub fn embargo(pos: Position, play: &Play) -> Embargo {
    pos.value(&SecondOption { player: play.player, card: play.card }, Embargo::AsPrinted)
}

pub fn install(rules: &mut Builder) {
    let round = Step::new("proposals", "Propose agreements", rule("TI3-D11.1"), |cx| {
        let broker = cx.need(slot::BROKER)?;
        if let Some(player) = cx.next_of(|pos| pos.clockwise_from(broker)) {
            cx.call(PROPOSALS.by(player).with_all(slot::DONE, []));
        }
        Ok(())
    });
    rules.sequence(NEGOTIATIONS, [round]);
    rules.sequence(PROPOSALS, [Step::unseen("propose", propose)]);
}

/// A call in which the player of a card approves new agreements.
pub fn negotiations(play: &Play) -> Frame {
    NEGOTIATIONS.call().with(slot::BROKER, play.player).with(slot::CARD, play.card)
}

/// An agreement pays nothing in the action in which it was made, so the card notes the new ones.
fn is_new(pos: Position, one: PlayerId, other: PlayerId) -> bool {
    let mut notes = pos.effects.iter().filter(|effect| effect.face == Face::Note);
    notes.any(|note| note.until == Until::ActionEnds && note.names(one) && note.names(other))
}

pub fn income(pos: Position, player: PlayerId) -> i32 {
    income_from(pos, player, &|partner| !is_new(pos, player, partner))
}

/// As [`income`], with the agreements that were made in this action.
pub fn full_income(pos: Position, player: PlayerId) -> i32 {
    income_from(pos, player, &|_| true)
}

/// What a player's agreements with some partners pay.
pub fn income_from(pos: Position, player: PlayerId, pays: &dyn Fn(PlayerId) -> bool) -> i32 {
    let received = pos.agreements.iter().filter_map(|agreement| agreement.partner_of(player));
    let received = received.filter(|&(partner, _)| pays(partner));
    let agreements = count(received.clone());
    pos.value(
        &Income { player, agreements },
        received.map(|(_, value)| pos.value(&ContractWorth { player }, value)).sum(),
    )
}

pub fn collect(cx: &mut Cx, player: PlayerId) {
    pay_out(cx, player, income(cx.pos(), player));
}

/// Gives a player trade goods from the Trade card, unless a [`Treasurer`] holds them back.
pub fn earn(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, earned: i32) {
    let Some(card) = cx.pos().value(&Treasurer { player }, None) else {
        return goods::gain(cx, rule, player, earned);
    };
    cx.effects.push(Effect::note(card, player, Until::PhaseEnds).on(earned));
    cx.log(card, msg!("{} puts {} trade good{s} in the pool", player, earned));
}

/// Gives a player the trade goods that are collected on agreements.
pub fn pay_out(cx: &mut Cx, player: PlayerId, income: i32) {
    if income > 0 {
        earn(cx, rule("TI3-D11.1"), player, income);
        cx.open(COLLECTED.about(player));
    }
}

/// Lets a player end an agreement between two of some players, unless one of those could not
/// withdraw from it at will. Says whether one was ended.
pub fn may_break(cx: &mut Cx, play: &Play, parties: &[PlayerId]) -> Flow<bool> {
    let prompt = Prompt::pick(
        play.player,
        custodian_engine::CHOOSE,
        play.card,
        "End whose trade agreement?",
    );
    let whose = |pos: Position| {
        let bound = parties.iter().filter(|&&it| !breakable(pos, it, parties).is_empty());
        prompt.clone().among(bound.copied()).or_pass()
    };
    let Some(one) = cx.ask(whose)?.first() else { return Ok(false) };
    let other =
        cx.choose(play.player, play.card, "With whom?", |pos| breakable(pos, one, parties))?;
    Ok(other.inspect(|&other| end(cx, play.card, one, other)).is_some())
}

/// A player's partners among some players, where either side could withdraw at will.
pub fn breakable(pos: Position, player: PlayerId, among: &[PlayerId]) -> Vec<PlayerId> {
    let free = |player, partner| pos.permits(&Withdraw { player, partner }).is_ok();
    let partners = pos.partners(player).filter(|partner| among.contains(partner));
    partners.filter(|&partner| free(player, partner) && free(partner, player)).collect()
}

pub fn end_all(cx: &mut Cx, rule: impl Into<Citation>) {
    cx.agreements.clear();
    cx.log(rule, msg!("Every trade agreement ends"));
}

/// The values of the contracts that a player has not given away.
pub fn free_contracts(pos: Position, player: PlayerId) -> Vec<i32> {
    let mut contracts = pos.race(player).map(|race| race.contracts().to_vec()).unwrap_or_default();
    for (giver, value) in pos.agreements.iter().flat_map(|agreement| agreement.0) {
        if giver == player {
            remove_one(&mut contracts, &value);
        }
    }
    contracts
}

fn check(pos: Position, player: PlayerId, partner: PlayerId) -> Result<(), Block> {
    let cited = || rule("TI3-D11.1");
    let most = if player == partner { pos.value(&SelfAgreements { player }, 0) } else { 1 };
    let made = count(pos.partners(player).filter(|&it| it == partner));
    require(made < most, cited(), "You have an agreement already")?;
    for party in [player, partner] {
        let has_one = !free_contracts(pos, party).is_empty();
        require(has_one, cited(), msg!("{} has no contract left", party))?;
    }
    require(!pos.is(slot::DONE, partner.into()), cited(), "That has just been turned down")?;
    pos.permits(&Agree { player, partner })
}

fn partners(pos: Position, player: PlayerId) -> Prompt {
    let candidate = |partner: PlayerId| {
        let contracts = free_contracts(pos, partner);
        let note = contracts.iter().max().map(|&best| msg!("has a contract worth {}", best));
        Candidate { note, ..Candidate::new(partner) }.checked(check(pos, player, partner))
    };
    let oneself = Some(player).filter(|_| pos.value(&SelfAgreements { player }, 0) > 0);
    Prompt::pick(player, question::PROPOSE_TRADE, rule("TI3-D11.1"), "Propose a trade agreement?")
        .offering(pos.clockwise_after(player).into_iter().chain(oneself).map(candidate))
        .or_pass()
}

fn choose_contract(cx: &mut Cx, giver: PlayerId, to: PlayerId) -> Flow<i32> {
    let mut contracts = free_contracts(cx.pos(), giver);
    contracts.dedup();
    if let [only] = contracts[..] {
        return Ok(only);
    }
    let text = msg!("Which contract do you give {}? It is worth this many trade goods", to);
    Ok(cx.choose(giver, rule("TI3-D11.1"), text, |_| contracts.clone())?.unwrap_or(0))
}

fn consents(cx: &mut Cx, player: PlayerId, text: Message) -> Flow<bool> {
    let prompt = yes_or_no(player, question::ACCEPT_TRADE, rule("TI3-D11.1"), text, Ok(()));
    Ok(said_yes(&cx.ask(|_| prompt.clone().suggesting(Answer::one(Word::YES)))?))
}

fn propose(cx: &mut Cx) -> Flow {
    let (player, broker) = (cx.actor()?, cx.need(slot::BROKER)?);
    let Some(partner) = cx.ask(|pos| partners(pos, player))?.first() else { return Ok(()) };
    let turned_down = cx.get_all(slot::DONE);
    cx.push(slot::DONE, Item::Player(partner));
    cx.repeat();
    let offered = choose_contract(cx, player, partner)?;
    let offer = msg!("{} offers you a contract worth {}. Agree?", player, offered);
    if partner != player && !consents(cx, partner, offer)? {
        cx.log(rule("TI3-D11.1"), msg!("{} turns down an agreement with {}", partner, player));
        return Ok(());
    }
    // An agreement with oneself takes one contract, which is the one that pays.
    let (offered, returned) = match partner == player {
        true => (0, offered),
        false => (offered, choose_contract(cx, partner, player)?),
    };
    let supervised = |player| player != broker && cx.pos().value(&NeedsApproval { player }, true);
    if [player, partner].into_iter().all(supervised)
        && !consents(cx, broker, msg!("Approve an agreement between {} and {}?", player, partner))?
    {
        cx.log(
            rule("TI3-D11.1"),
            msg!("{} forbids an agreement between {} and {}", broker, player, partner),
        );
        return Ok(());
    }
    cx.agreements.push(Agreement([(player, offered), (partner, returned)]));
    cx.set_all(slot::DONE, turned_down);
    cx.open(AGREED.about(player).with(PARTNER, partner));
    let note = Effect::note(cx.need(slot::CARD)?, broker, Until::ActionEnds);
    cx.effects.push(note.on(player).on(partner));
    let line = match partner == player {
        true => msg!("{} opens a contract worth {} with nobody else", player, returned),
        false => msg!("{} and {} make a trade agreement", player, partner),
    };
    cx.log(rule("TI3-D11.1"), line);
    Ok(())
}
