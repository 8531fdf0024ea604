//! What is printed on a representative, and whether it is alive, face down or revealed.
//!
//! A race's representatives live unless a note says otherwise. One that is face down is a card in
//! its player's hand. One that is revealed has an effect, for as long as its ability is in force.

use custodian_table::{HandCard, RaceId, Slot};

use crate::common::prelude::*;

/// The players whose representatives have come to this council and not left it.
pub(super) const ATTENDING: Slot<PlayerId> = Slot::new(78);
pub(super) const REVEALED: Slot<CardId> = Slot::new(79);

#[derive(Clone, Copy, Debug)]
pub struct Representative {
    pub card: CardId,
    pub race: RaceId,
    pub votes: i32,
    pub roles: &'static [Role],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Acts before the others are revealed.
    Spy,
    /// Cannot be assassinated.
    Bodyguard,
    Councilor,
}

impl Role {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Spy => "spy",
            Self::Bodyguard => "bodyguard",
            Self::Councilor => "councilor",
        }
    }
}

impl Representative {
    pub fn is(self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// "spy and bodyguard, +2 votes".
    pub fn text(self) -> Message {
        let roles = self.roles.iter().map(|role| Message::from(role.name()));
        let roles = roles.reduce(|one, other| msg!("{} and {}", one, other));
        msg!("{}, +{} vote{s}", roles.unwrap_or(msg!("")), self.votes)
    }
}

query! {
    /// The votes that a player's representative adds.
    Bonus { player } -> i32
}

query! {
    /// Adding those votes.
    AddBonus { player }
}

pub(super) fn card(
    id: u16,
    race: RaceId,
    name: &'static str,
    votes: i32,
    roles: &'static [Role],
    summary: &'static str,
) -> Card {
    let card = CardId(id);
    Card::new(card, deck::REPRESENTATIVE, name, summary).with(Representative {
        card,
        race,
        votes,
        roles,
    })
}

/// What a revealed representative does in a window.
pub(super) fn on(window: Window) -> Ability {
    Ability::must(While::Owned, window).needing(Level::Empires)
}

/// A player's three, living or dead.
pub fn all(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = Representative> {
    let printed =
        pos.rules.cards_in(deck::REPRESENTATIVE).filter_map(Card::detail::<Representative>);
    printed.copied().filter(move |it| Some(it.race) == pos[player].race)
}

pub fn living(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = Representative> {
    all(pos, player).filter(move |it| !is_dead(pos, it.card))
}

/// The note that says that a representative is dead.
pub fn epitaph(card: CardId, player: PlayerId) -> Effect {
    Effect::note(card, player, Until::Discarded)
}

pub fn is_dead(pos: Position, card: CardId) -> bool {
    pos.effects_of(card, Face::Note).any(|note| note.targets.is_empty())
}

/// The one that a player has revealed in this council, whatever has become of it.
pub fn sent(pos: Position, player: PlayerId) -> Option<Representative> {
    let revealed = pos.get_all(REVEALED).into_iter().map(|card| pos.rules.card(card));
    let mut revealed = revealed.filter_map(Card::detail::<Representative>);
    revealed.find(|it| Some(it.race) == pos[player].race).copied()
}

/// Whether a player has a living representative in this council, face down or not.
pub fn attends(pos: Position, player: PlayerId) -> bool {
    pos.is(ATTENDING, player) && sent(pos, player).is_none_or(|it| !is_dead(pos, it.card))
}

/// A player's representative, if it is revealed, alive and still there.
pub fn present(pos: Position, player: PlayerId) -> Option<Representative> {
    sent(pos, player).filter(|_| attends(pos, player))
}

pub(super) fn is(pos: Position, player: PlayerId, role: Role) -> bool {
    present(pos, player).is_some_and(|it| it.is(role))
}

pub fn is_face_down(pos: Position, player: PlayerId) -> bool {
    pos[player].hand_size(deck::REPRESENTATIVE) > 0
}

/// The face-down one, unless it is a real card.
pub(super) fn face_down(pos: Position, player: PlayerId) -> Option<Representative> {
    all(pos, player).find(|it| pos[player].has_in_hand(it.card))
}

pub(super) fn bonus(pos: Position, player: PlayerId) -> i32 {
    let counted = present(pos, player).filter(|_| pos.permits(&AddBonus { player }).is_ok());
    counted.map_or(0, |it| pos.value(&Bonus { player }, it.votes))
}

/// Asks for one of the living representatives that pass a test, and suggests the most votes.
pub(super) fn prompt(
    pos: Position,
    player: PlayerId,
    text: &'static str,
    test: &dyn Fn(&Representative) -> bool,
) -> Prompt {
    let fitting = || living(pos, player).filter(test);
    Prompt::pick(player, question::SEND, rule("TI3-D16.6"), text)
        .offering(fitting().map(|it| Candidate::new(it.card).noting(it.text())))
        .between(1, 1)
        .suggesting(Answer::list(fitting().max_by_key(|it| it.votes).map(|it| it.card)))
}

/// Has a player lay one face down, in place of any other.
pub(super) fn pick(cx: &mut Cx, player: PlayerId, except: Option<CardId>) -> Flow {
    let text = "Whom do you send to the council?";
    let answer =
        cx.ask(|pos| prompt(pos, player, text, &|it| Some(it.card) != except).under_seal())?;
    if let Some(card) = answer.first() {
        pick_up(cx, player);
        cx[player].add_to_hand(deck::REPRESENTATIVE, card);
        cx.tell(player, card, msg!("{} sends {}", player, card));
    }
    Ok(())
}

pub(super) fn pick_up(cx: &mut Cx, player: PlayerId) {
    cx[player].hand.retain(|card: &HandCard| card.deck != deck::REPRESENTATIVE);
}

/// Reveals a player's representative if it is face down. A real one is named, and is known to be
/// no spy once the spies have had their turns.
pub(super) fn reveal(cx: &mut Cx, player: PlayerId, may_be_spy: bool) -> Flow {
    if !is_face_down(cx.pos(), player) {
        return Ok(());
    }
    let card = match face_down(cx.pos(), player) {
        Some(known) => Some(known.card),
        None => {
            let fits = |it: &Representative| may_be_spy || !it.is(Role::Spy);
            cx.ask(|pos| prompt(pos, player, "Reveal your representative. Who is it?", &fits))?
                .first()
        }
    };
    match card {
        Some(card) => turn_up(cx, player, card),
        None => withdraw(cx, player),
    }
    Ok(())
}

pub(super) fn turn_up(cx: &mut Cx, player: PlayerId, card: CardId) {
    pick_up(cx, player);
    cx.push(REVEALED, card);
    cx.effects.push(Effect::new(card, Until::ActionEnds).of(player));
    cx.log(card, msg!("{} has sent {}", player, card));
}

/// Takes a player's representative out of the council.
pub(super) fn withdraw(cx: &mut Cx, player: PlayerId) {
    pick_up(cx, player);
    let others: Vec<_> = cx.get_all(ATTENDING).into_iter().filter(|&it| it != player).collect();
    cx.set_all(ATTENDING, others);
    silence(cx, player);
}

/// Ends the ability of a player's representative.
pub(super) fn silence(cx: &mut Cx, player: PlayerId) {
    let card = sent(cx.pos(), player).map(|it| it.card);
    cx.effects.retain(|it| Some(it.card) != card || it.face != Face::Front);
}

/// Places a free ship in a system that passes a test.
pub(super) fn launch(
    cx: &mut Cx,
    play: &Play,
    kind: UnitType,
    test: fn(Position, PlayerId, Hex) -> bool,
) -> Flow {
    let (player, ship) = (play.player, Arg::Units(vec![(kind, 1)]));
    if !cx.tracks(Level::Board) {
        cx.remind(play.card, msg!("{} places {}", player, ship));
        return Ok(());
    }
    let systems = |pos: Position| {
        let is_open = |hex| {
            board::enemy_fleet(pos, player, hex).is_none() && pieces::spare(pos, player, kind) > 0
        };
        pos.hexes().filter(|&hex| is_open(hex) && test(pos, player, hex)).collect()
    };
    if let Some(hex) =
        cx.choose::<Hex>(player, play.card, msg!("Where do you place {}?", ship), systems)?
    {
        pieces::place(cx, play.card, player, (1, kind), hex);
    }
    Ok(())
}

/// Adds to what a representative's ability remembers.
pub(super) fn remember(cx: &mut Cx, card: CardId, things: Vec<Item>) {
    if let Some(effect) = cx.effects.iter_mut().find(|it| it.card == card && it.face == Face::Front)
    {
        effect.targets.extend(things);
    }
}
