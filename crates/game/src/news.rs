//! What is different in another save of a game, as far as everybody may know.

use custodian_rules::{council, sheet};
use custodian_table::{Arg, CardId, Message, Phase, PlanetId, PlayerId, msg};

use crate::Game;

impl Game {
    /// Whose turn it is: the active player in the action phase, and else whoever is asked.
    pub fn whose_turn(&self) -> Option<PlayerId> {
        let active =
            sheet::active_player(self.pos()).filter(|_| self.table().phase == Phase::Action);
        let asked = self.prompts().first().map(|prompt| prompt.player);
        active.or(asked).filter(|_| !self.is_finished())
    }

    /// How this game differs from `other`: round, scores, planets, laws and whose turn it is.
    pub fn differences(&self, other: &Self) -> Vec<Message> {
        let (new, old) = (self.table(), other.table());
        let mut news = Vec::new();
        if new.round != old.round {
            news.push(msg!("It is round {} instead of {}", new.round, old.round));
        }
        for player in new.player_ids().take(old.players.len()) {
            let [score, earlier] = [self, other].map(|it| council::own_points(it.pos(), player));
            if score != earlier {
                news.push(msg!("{} has {} point{s} instead of {}", player, score, earlier));
            }
            let planets = |game: &Self| game.table().planets_of(player).collect::<Vec<PlanetId>>();
            let (gained, lost) = exchanged(&planets(self), &planets(other));
            news.extend(gained.map(|it| msg!("{} holds {}", player, it)));
            news.extend(lost.map(|it| msg!("{} does not hold {}", player, it)));
        }
        let laws = |game: &Self| sheet::laws(game.pos()).map(|it| it.card).collect::<Vec<CardId>>();
        let (passed, repealed) = exchanged(&laws(self), &laws(other));
        news.extend(passed.map(|it| msg!("In force: {}", it)));
        news.extend(repealed.map(|it| msg!("Not in force: {}", it)));
        news.extend(match (self.whose_turn(), other.whose_turn()) {
            (Some(now), Some(was)) if now != was => Some(msg!("{} is to play, not {}", now, was)),
            (Some(now), _) => Some(msg!("{} is to play", now)),
            (None, _) => self.is_finished().then(|| msg!("The game is over")),
        });
        news
    }
}

/// What only the first list has, and what only the second has.
fn exchanged<T>(first: &[T], second: &[T]) -> (Option<Arg>, Option<Arg>)
where
    T: Copy + PartialEq + Into<custodian_table::Item>,
{
    let only = |these: &[T], those: &[T]| {
        let mut only = these.iter().copied().filter(|it| !those.contains(it)).peekable();
        only.peek().is_some().then(|| Arg::list(only))
    };
    (only(first, second), only(second, first))
}
