//! Objectives: revealing them and scoring them.

use custodian_table::DeckId;

pub use super::need::{Measure, Need};
use super::prelude::*;
pub use super::victory::*;

/// What is printed on an objective card.
#[derive(Clone, Debug)]
pub struct Objective {
    pub reward: Reward,
    /// All of these.
    pub needs: Vec<Need>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Points(i32),
    Victory,
    /// The game ends as the card is revealed.
    GameOver,
}

/// About the scorer, with the objective as the card.
pub const SCORED: Window = Window::new("objective-scored", "An objective has been scored");

query! {
    /// How many cards of a stage the public deck has, the one that ends the game included.
    StageSize { player, deck: DeckId } -> i32
}

query! {
    /// How many public objectives a player may score in one status phase.
    PublicScores { player } -> i32
}

query! {
    /// Revealing a public objective in the course of play.
    Reveal { player }
}

query! {
    /// Scoring an objective.
    Score { player, card: CardId }
}

query! {
    /// Having a chance to score objectives at all.
    ScoreObjectives { player }
}

query! {
    /// Whether a player needs every home planet to score an objective.
    NeedsHome { player } -> bool
}

query! {
    /// Whether a player who needs every home planet may score without them all the same.
    ScoresInExile { player } -> bool
}

query! {
    /// What an objective brings a player.
    Worth { player, card: CardId } -> Reward
}

query! {
    /// How often a player may score an objective.
    Repeats { player, card: CardId } -> Frequency
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frequency {
    Once,
    /// Once whenever the player scores objectives.
    EachTime,
    Unlimited,
}

/// What an objective would bring a player.
pub fn reward(pos: Position, player: PlayerId, card: CardId) -> Option<Reward> {
    Some(pos.value(&Worth { player, card }, pos.rules.card(card).detail::<Objective>()?.reward))
}

pub fn frequency(pos: Position, player: PlayerId, card: CardId) -> Frequency {
    pos.value(&Repeats { player, card }, Frequency::Once)
}

/// The public objectives, with those that lie in front of a player who alone may score them.
pub fn open_to(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = CardId> + Clone {
    let own = pos.table[player].cards.iter().copied();
    public_objectives(pos).chain(own.filter(move |&it| pos.rules.card(it).deck == deck::STAGE_ONE))
}

/// The revealed public objectives, oldest first. A secret one is among them while a law names it.
pub fn public_objectives(pos: Position<'_>) -> impl Iterator<Item = CardId> + Clone {
    let is_public = move |&card: &CardId| match pos.rules.card(card).deck {
        deck::SECRET => super::agenda::laws(pos).any(|law| law.names(card)),
        deck => matches!(deck, deck::STAGE_ONE | deck::STAGE_TWO),
    };
    pos.table.in_play.iter().copied().filter(is_public)
}

pub fn ends_the_game(pos: Position, card: CardId) -> bool {
    pos.rules.card(card).detail::<Objective>().is_some_and(|it| it.reward == Reward::GameOver)
}

/// How many cards of stage I and of stage II are still to come.
pub fn unrevealed(pos: Position) -> [i32; 2] {
    [(deck::STAGE_ONE, 6), (deck::STAGE_TWO, 4)].map(|(deck, usual)| {
        let revealed = public_objectives(pos).filter(|&card| pos.rules.card(card).deck == deck);
        (pos.value(&StageSize { player: pos.speaker, deck }, usual) - count(revealed)).max(0)
    })
}

/// Reveals the next public objective, which may end the game.
pub fn reveal(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx.pos().permits(&Reveal { player }).is_ok()
        && let Some(card) = draw_objective(cx, player, unrevealed(cx.pos()))?
    {
        reveal_this(cx, card);
    }
    Ok(())
}

/// Reveals a public objective that has been taken from the deck, which may end the game.
pub fn reveal_this(cx: &mut Cx, card: CardId) {
    lay_open(cx, card);
    if ends_the_game(cx.pos(), card) {
        end_on_points(cx, rule("TI3-D13.4"));
    }
}

/// Turns up the next public objective, if there is one.
pub fn turn_up(cx: &mut Cx, player: PlayerId) -> Flow<Option<CardId>> {
    Ok(draw_objective(cx, player, unrevealed(cx.pos()))?.inspect(|&card| lay_open(cx, card)))
}

fn lay_open(cx: &mut Cx, card: CardId) {
    cx.in_play.push(card);
    cx.log(card, msg!("A public objective is revealed: {}", card));
}

/// Takes the top card of a public deck that has so many cards of each stage left.
///
/// The deck of TI3-D2.7 is never made up in advance. Each card is drawn when it is revealed, with
/// the chance that it would have had, so that a save holds no secret about it.
pub fn draw_objective(
    cx: &mut Cx,
    player: PlayerId,
    [first, second]: [i32; 2],
) -> Flow<Option<CardId>> {
    if first > 0 {
        return cx.draw(player, deck::STAGE_ONE);
    }
    let (pos, Some(pile)) = (cx.pos(), cx.pile(deck::STAGE_TWO)) else { return Ok(None) };
    if second >= count(pile.cards()) {
        return cx.draw(player, deck::STAGE_TWO);
    }
    let others = count(pile.cards().filter(|&card| !ends_the_game(pos, card)));
    let places = second - (count(pile.cards()) - others);
    let odds = |card: CardId| if ends_the_game(pos, card) { others.max(1) } else { places };
    let lots: Vec<_> = match pile.top.first() {
        Some(&seen) if second > 0 && !pos.has_real_cards(player) => vec![seen],
        _ => pile.cards().flat_map(|card| (0..odds(card)).map(move |_| card)).collect(),
    };
    let drawn = cx.draw_lot(player, "Which stage II objective is drawn?", &lots)?;
    Ok(drawn.filter(|&card| cx.pile_mut(deck::STAGE_TWO).take(card)))
}

pub fn holds_home(pos: Position, player: PlayerId) -> bool {
    board::home_planets(pos, player).all(|planet| pos.owner(planet) == Some(player))
}

/// Whether a player may score an objective now.
pub fn check(pos: Position, player: PlayerId, card: CardId) -> Result<(), Block> {
    let Some(objective) = pos.rules.card(card).detail::<Objective>() else {
        return Err(Block::new(rule("TI3-103"), "That is not an objective"));
    };
    require(objective.reward != Reward::GameOver, card, "Nobody scores this card")?;
    let is_open = !pos[player].has_scored(card) || frequency(pos, player, card) != Frequency::Once;
    require(is_open, rule("TI3-D13.1"), "You have scored it already")?;
    pos.permits(&Score { player, card })?;
    let at_home = holds_home(pos, player)
        || !pos.value(&NeedsHome { player }, true)
        || pos.value(&ScoresInExile { player }, false);
    require(
        at_home || !pos.tracks(Level::Empires),
        rule("TI3-104"),
        "You do not hold every planet of your home system",
    )?;
    objective.needs.iter().filter(|need| need.is_tracked(pos)).try_for_each(|need| {
        let (has, needs) = need.progress(pos, player);
        require(has >= needs, card, msg!("You have {}", need.text(pos, player)))
    })
}

/// How little a player would like an objective to be revealed.
pub fn drawback(pos: Position, player: PlayerId, card: CardId) -> i32 {
    match ends_the_game(pos, card) {
        true if leaders(pos) == [player] => 0,
        true => 3,
        false => 1 + i32::from(check(pos, player, card).is_err()),
    }
}

/// Gives a player a hidden objective from a deck.
pub fn deal(cx: &mut Cx, rule: Citation, player: PlayerId, deck: DeckId) -> Flow {
    let (name, held) = (cx.rules.deck(deck).map_or("", |it| it.name), cx[player].hand_size(deck));
    let drawn = cx.draw_to_hand(player, deck)?;
    if cx.phase != Phase::Setup && cx[player].hand_size(deck) > held {
        cx.log(rule, msg!("{} draws a {}", player, Message::from(name)));
    }
    if let Some(card) = drawn {
        cx.tell(player, card, msg!("{} has the {} {}", player, Message::from(name), card));
    }
    Ok(())
}

/// A player's hidden objectives, or with real cards, all that an unknown one might be.
pub fn possible_secrets(pos: Position, player: PlayerId) -> Vec<CardId> {
    let mut cards = Vec::new();
    for deck in deck::HIDDEN_OBJECTIVES {
        let unseen = pos.pile(deck).filter(|_| pos[player].has_unknown(deck));
        cards.extend(pos[player].hand_of(deck).chain(unseen.into_iter().flat_map(|it| it.cards())));
    }
    cards
}

fn offer(
    pos: Position,
    player: PlayerId,
    text: &'static str,
    cards: impl IntoIterator<Item = CardId>,
) -> Prompt {
    let candidate = |card: CardId| Candidate::new(card).checked(check(pos, player, card));
    Prompt::pick(player, question::SCORE, rule("TI3-103"), text)
        .offering(cards.into_iter().map(candidate))
}

/// Lets a player score one public objective, outside the status phase.
pub fn score_public(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx.pos().permits(&ScoreObjectives { player }).is_err() {
        return Ok(());
    }
    let text = "Score a public objective?";
    let answer = cx.ask(|pos| offer(pos, player, text, open_to(pos, player)).or_pass())?;
    answer.first().map_or(Ok(()), |card| score(cx, player, card))
}

/// Lets a player score one public objective and a secret one.
///
/// A real secret objective is offered as one word beside the public ones, so that a player with
/// nothing to score is asked once.
pub fn score_objectives(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx.pos().permits(&ScoreObjectives { player }).is_err() {
        return Ok(());
    }
    let is_real = deck::HIDDEN_OBJECTIVES.iter().any(|&deck| cx[player].has_unknown(deck));
    let word = |pos: Position| {
        let possible =
            possible_secrets(pos, player).into_iter().any(|card| check(pos, player, card).is_ok());
        (is_real && possible).then_some(question::SECRET_OBJECTIVE)
    };
    let mut text = if is_real { "Score an objective?" } else { "Score a public objective?" };
    let mut left = cx.pos().value(&PublicScores { player }, 1);
    let mut scored = Vec::new();
    let answer = loop {
        let answer = cx.ask(|pos| {
            let public = open_to(pos, player).filter(|card| left > 0 && !scored.contains(card));
            offer(pos, player, text, public).or_words(word(pos)).or_pass()
        })?;
        let Some(card) = answer.first().filter(|_| cx.outcome.is_none()) else { break answer };
        score(cx, player, card)?;
        if frequency(cx.pos(), player, card) == Frequency::EachTime {
            scored.push(card);
        }
        (text, left) = ("Score another objective?", left - 1);
    };
    if cx.outcome.is_some() || is_real && answer.amount(question::SECRET_OBJECTIVE) == 0 {
        return Ok(());
    }
    let text = match (is_real, cx[player].hand_size(deck::PRELIMINARY) > 0) {
        (true, true) => "Which preliminary objective?",
        (true, false) => "Which secret objective?",
        (false, true) => "Score your preliminary objective?",
        (false, false) => "Score your secret objective?",
    };
    let secrets = |pos: Position| offer(pos, player, text, possible_secrets(pos, player)).or_pass();
    let Some(card) = cx.ask(|pos| Prompt { secret: !is_real, ..secrets(pos) })?.first() else {
        return Ok(());
    };
    score_secret(cx, player, card)
}

/// Shows a hidden objective, and scores it.
pub fn score_secret(cx: &mut Cx, player: PlayerId, card: CardId) -> Flow {
    if !cx[player].take_from_hand(card) {
        let deck = cx.rules.card(card).deck;
        cx[player].take_unknown(deck);
        cx.pile_mut(deck).take(card);
    }
    cx[player].gain(card);
    score(cx, player, card)
}

pub fn score(cx: &mut Cx, player: PlayerId, card: CardId) -> Flow {
    let Some(objective) = cx.rules.card(card).detail::<Objective>() else { return Ok(()) };
    objective.needs.iter().try_for_each(|need| need.settle(cx, card, player))?;
    match reward(cx.pos(), player, card).unwrap_or(objective.reward) {
        Reward::Points(points) => {
            add_points(cx, card, player, points);
            cx.open(SCORED.about(player).with(slot::CARD, card));
        }
        Reward::Victory | Reward::GameOver => {
            cx.add_score(player, card, 0);
            cx.log(card, msg!("{} achieves {}", player, card));
            win(cx, player);
        }
    }
    Ok(())
}
