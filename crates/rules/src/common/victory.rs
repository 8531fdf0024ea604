//! Victory points and the end of the game.

use custodian_table::Outcome;

use super::counters;
use super::prelude::*;
use super::scoring::Objective;

/// Somebody's points, or what they must reach, may have changed.
pub const RECKONED: Window = Window::new("points-reckoned", "The score has changed");

query! {
    /// A player's own points as they count now, starting from those that were scored.
    OwnPoints { player } -> i32
}

query! {
    /// The points that count towards a player's victory, starting from the player's own.
    Counted { player } -> i32
}

query! {
    /// Winning the moment that the target is reached.
    Triumph { player }
}

query! {
    /// Taking the point for something the moment that it is held.
    Award { player, card: CardId }
}

query! {
    /// Losing that point with what it was for.
    Forfeit { player, card: CardId }
}

query! {
    /// The victory points that win the game.
    Target { player } -> i32
}

query! {
    /// Who wins when a player does.
    Winners { player } -> Vec<PlayerId>
}

query! {
    /// Gaining victory points, from any source.
    Earn { player }
}

query! {
    /// The score below which a player cannot fall.
    Floor { player } -> i32
}

pub fn victory_target(pos: Position, player: PlayerId) -> i32 {
    pos.value(&Target { player }, 10)
}

pub fn own_points(pos: Position, player: PlayerId) -> i32 {
    pos.value(&OwnPoints { player }, pos[player].score())
}

pub fn counted_points(pos: Position, player: PlayerId) -> i32 {
    pos.value(&Counted { player }, own_points(pos, player))
}

pub fn has_reached_target(pos: Position, player: PlayerId) -> bool {
    counted_points(pos, player) >= victory_target(pos, player)
}

/// Gives a player the point that goes with holding something.
pub fn award(cx: &mut Cx, card: CardId, player: PlayerId) {
    let verdict = cx.pos().permits(&Award { player, card }).and(cx.pos().permits(&Earn { player }));
    if cx[player].points_from(card) == 0 && verdict.is_ok() {
        add_points(cx, card, player, 1);
    }
}

/// Takes that point back.
pub fn revoke(cx: &mut Cx, card: CardId, player: PlayerId) {
    let has_point = cx[player].points_from(card) > 0 && cx[player].score() > 0;
    if has_point && cx.pos().permits(&Forfeit { player, card }).is_ok() {
        cx.add_score(player, card, -1);
        cx.log(card, msg!("{} loses the point for {}", player, card));
    }
}

/// Changes a score, which never drops below its [`Floor`]. Reaching the target wins at once.
pub fn add_points(cx: &mut Cx, source: CardId, player: PlayerId, points: i32) {
    let points = points.max((cx.pos().value(&Floor { player }, 0) - cx[player].score()).min(0));
    if points > 0
        && let Err(block) = cx.pos().permits(&Earn { player })
    {
        return cx.log(block.rule, msg!("{} may not gain victory points", player));
    }
    if cx.outcome.is_some() || points == 0 {
        return;
    }
    cx.add_score(player, source, points);
    let score = cx[player].score();
    let line = match points {
        1.. => msg!("{} scores {} point{s} for {}, and has {}", player, points, source, score),
        _ => msg!("{} loses {} point{s} to {}, and has {}", player, -points, source, score),
    };
    cx.log(source, line);
    check_victory(cx);
}

/// The first in play order to have reached the target wins.
pub fn check_victory(cx: &mut Cx) {
    cx.open(RECKONED.open());
    let has_won = |&player: &PlayerId| {
        has_reached_target(cx.pos(), player) && cx.pos().permits(&Triumph { player }).is_ok()
    };
    if cx.outcome.is_none()
        && cx.player_ids().any(|player| has_won(&player))
        && let Some(winner) = cx.pos().play_order().into_iter().find(has_won)
    {
        win(cx, winner);
    }
}

pub(super) fn win(cx: &mut Cx, player: PlayerId) {
    end_game(cx, rule("TI3-113"), cx.pos().value(&Winners { player }, vec![player]));
}

/// Ends the game in favour of whoever is ahead.
pub fn end_on_points(cx: &mut Cx, rule: Citation) {
    end_game(cx, rule, leaders(cx.pos()));
}

pub fn end_game(cx: &mut Cx, rule: Citation, winners: Vec<PlayerId>) {
    let line = match winners[..] {
        [winner] => msg!("{} wins the game", winner),
        _ => msg!("The game is drawn between {}", Arg::list(winners.iter().copied())),
    };
    cx.log_heading(rule, line);
    cx.outcome = Some(Outcome { winners });
}

/// Who is ahead, after every tie-break of TI3-D13.4.
pub fn leaders(pos: Position) -> Vec<PlayerId> {
    let standing = |player: PlayerId| {
        let sheet = &pos[player];
        let is_objective = |card: CardId| pos.rules.card(card).detail::<Objective>().is_some();
        let objectives = count(sheet.scores.iter().filter(|score| is_objective(score.source)));
        let unused = counters::in_reinforcements(pos, player);
        (
            counted_points(pos, player),
            objectives,
            count(pos.planets_of(player)),
            unused,
            sheet.pools.total(),
        )
    };
    let mut players = pos.play_order();
    let best = players.iter().map(|&player| standing(player)).max();
    players.retain(|&player| Some(standing(player)) == best);
    players
}
