//! The public summary of an update, to paste into a chat or a forum.

use custodian_rules::{council, sheet};
use custodian_table::{Arg, Message, Phase, Tone, msg};

use super::link::since;
use crate::Journal;

/// What chats and forums take for markup or a mention, and the look-alike that they leave alone.
const MARKUP: [(char, char); 13] = [
    ('@', '＠'),
    ('#', '＃'),
    ('*', '∗'),
    ('_', '＿'),
    ('~', '∼'),
    ('`', 'ˋ'),
    ('|', '∣'),
    ('[', '［'),
    (']', '］'),
    ('<', '‹'),
    ('>', '›'),
    ('\\', '＼'),
    ('/', '∕'),
];

impl Journal {
    /// What everybody may know of all that has happened since the last summary went out, with the
    /// score and who is awaited. If nothing has, it is that summary again.
    pub fn summary(&self) -> String {
        let (game, lines) = (self.game(), self.readable_by(None));
        let (pos, (earlier, last)) = (game.pos(), game.post().map_or((0, 0), |it| it.summaries));
        let from = if last as usize == lines.len() { earlier } else { last };
        let mut text = vec![match pos.phase {
            _ if game.is_finished() => msg!("The game is over, in round {}", pos.round),
            Phase::Setup => msg!("Set-up"),
            Phase::Strategy => msg!("Round {}, strategy phase", pos.round),
            Phase::Action => msg!("Round {}, action phase", pos.round),
            Phase::Agenda => msg!("Round {}, agenda phase", pos.round),
            Phase::Status => msg!("Round {}, status phase", pos.round),
        }];
        let events = since(&lines, from).iter().filter(|line| line.tone != Tone::Detail);
        text.extend(events.map(|line| msg!("• {}", line.message.clone())));
        let scores = pos.player_ids().map(|it| msg!("{} {}", it, council::own_points(pos, it)));
        let scores = scores.reduce(|list, score| msg!("{}, {}", list, score));
        text.extend(
            scores.filter(|_| sheet::has_points(pos.rules)).map(|it| msg!("Score: {}", it)),
        );
        let mut owed = game.owed();
        owed.retain(|it| it.is_public);
        let awaited = Arg::list(owed.iter().map(|it| it.player));
        text.extend(match owed.first() {
            Some(first) => Some(msg!("Waiting for {}: {}", awaited, first.what.clone())),
            None => (!game.is_finished()).then(|| msg!("Waiting for a choice made in private")),
        });
        let plain = |line: &Message| pos.text(line).chars().map(harmless).collect::<String>();
        text.iter().map(plain).collect::<Vec<_>>().join("\n")
    }

    /// Notes that the [summary](Journal::summary) has gone out, so that the next begins here.
    pub fn note_summary_sent(&mut self) {
        let lines = u32::try_from(self.readable_by(None).len()).unwrap_or(u32::MAX);
        if let Some(post) = self.game.post.as_mut().filter(|post| post.summaries.1 != lines) {
            post.summaries = (post.summaries.1, lines);
        }
    }
}

/// Names, remarks and a group's own cards are players' text, and stay text wherever it is pasted.
fn harmless(letter: char) -> char {
    let twin = MARKUP.iter().find(|(markup, _)| *markup == letter).map(|&(_, twin)| twin);
    twin.unwrap_or(if letter.is_control() { ' ' } else { letter })
}
