//! What a seat is asked, in words.

use custodian_engine::Position;
use custodian_rules::battle::{self, Odds, Piece};
use custodian_rules::question;
use custodian_scenario::Notation;
use custodian_table::{self as table, Arg, Block, Candidate, Kind, msg};
use serde::Serialize;

/// A wider range of numbers is given by its bounds alone.
const MOST_NUMBERS_LISTED: i32 = 100;

/// A question to one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Prompt {
    /// Who is asked, from 1.
    pub seat: usize,
    /// The race that the seat answers for.
    pub race: String,
    /// The permanent name of the question, such as `move-ships`.
    pub key: String,
    /// What an answer looks like.
    pub kind: PromptKind,
    /// The question.
    pub text: String,
    /// In a battle that is fought ship by ship, a line for each ship and PDS.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub battle: Vec<String>,
    /// The id of the rule or card under which it is asked.
    pub rule: String,
    /// The fewest choices of a pick, or the lowest number.
    pub least: Option<i32>,
    /// The most choices of a pick, or the highest number.
    pub most: Option<i32>,
    /// What may be chosen.
    pub allowed: Vec<Choice>,
    /// What may not, and why.
    pub blocked: Vec<Blocked>,
    /// Bounds on the answer as a whole.
    pub limits: Vec<Limit>,
    /// A sensible answer, where there is one.
    pub suggestion: Option<String>,
}

/// What an answer looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PromptKind {
    /// Some of the choices: `Lodor`.
    Pick,
    /// One number: `3`.
    Number,
    /// An amount of each choice, within the limits: `2 cruiser, 1 carrier`, or `nothing`.
    Allocate,
    /// As `Allocate`, of hits to units: `damage dreadnought, 1 fighter`.
    Assign,
    /// All the choices, first to last.
    Order,
    /// The faces of dice: `7 3 10`.
    Roll,
    /// The choice that chance gave.
    Draw,
}

/// Something that may be chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// How to write it in an answer.
    pub answer: String,
    /// How to show it.
    pub label: String,
    /// The greatest amount of it.
    pub most: i32,
    /// A few words to show beside it, such as a price.
    pub note: Option<String>,
}

/// Something that may not be chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Blocked {
    /// How it would be written in an answer.
    pub answer: String,
    /// How to show it.
    pub label: String,
    /// The id of the rule or card that forbids it.
    pub rule: String,
    /// Why that applies.
    pub reason: String,
}

/// A weighted sum of an answer's amounts that must stay within bounds, such as a price.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Limit {
    /// What the sum is called, if it is worth showing.
    pub label: Option<String>,
    /// The lowest sum.
    pub least: Option<i32>,
    /// The highest sum.
    pub most: Option<i32>,
    /// What is summed.
    pub terms: Vec<Term>,
    /// Whether begun batches are added up as fractions, so that only the sum is rounded up.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pooled: bool,
    /// Whether the sum is only how many different weights the chosen terms have.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub distinct: bool,
    /// The id of the rule or card that sets it.
    pub rule: String,
    /// Why an answer outside the bounds is refused.
    pub reason: String,
}

/// One choice's part in a [`Limit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Term {
    /// The choice.
    pub answer: String,
    /// What each batch adds.
    pub weight: i32,
    /// How many make a batch. A begun batch counts as whole.
    pub batch: i32,
}

struct Wording<'a> {
    pos: Position<'a>,
    prompt: &'a table::Prompt,
    notation: Notation<'a>,
}

impl Prompt {
    pub(crate) fn of(pos: Position, prompt: &table::Prompt) -> Self {
        let words = Wording { pos, prompt, notation: Notation::new(pos, prompt) };
        let (kind, bounds) = match prompt.kind {
            Kind::Pick { least, most } => (PromptKind::Pick, Some((least, most))),
            Kind::Number { least, most } => (PromptKind::Number, Some((least, most))),
            Kind::Allocate => (PromptKind::Allocate, None),
            Kind::Assign => (PromptKind::Assign, None),
            Kind::Order => (PromptKind::Order, None),
            Kind::Roll { dice } => (PromptKind::Roll, Some((dice, dice))),
            Kind::Die { least, most } => (PromptKind::Number, Some((least, most))),
            Kind::Draw => (PromptKind::Draw, Some((1, 1))),
        };
        let (least, most) = bounds.unzip();
        Self {
            seat: pos[prompt.player].seat.index() + 1,
            race: pos.name(prompt.player.into()),
            key: prompt.question.0.into(),
            kind,
            text: pos.text(&prompt.text),
            battle: words.battle(),
            rule: custodian_rulebook::id(pos.rules, &prompt.rule),
            least,
            most,
            allowed: words.allowed(),
            blocked: prompt.candidates.iter().filter_map(|it| words.blocked(it)).collect(),
            limits: prompt.limits.iter().map(|limit| words.limit(limit)).collect(),
            suggestion: prompt.suggestion.as_ref().map(|answer| words.notation.write(answer)),
        }
    }
}

impl Wording<'_> {
    fn label(&self, candidate: &Candidate) -> String {
        candidate.word.map_or_else(|| self.pos.name(candidate.item), |word| word.0.into())
    }

    fn battle(&self) -> Vec<String> {
        let (pos, is_order) = (self.pos, question::ORDERS.contains(&self.prompt.question));
        let line = |piece: &Piece| {
            let name = pos.text(&msg!("{}: {}", piece.callsign, piece.condition()));
            let cargo = pos.text(&msg!(", with {}", Arg::units(piece.cargo.iter().copied())));
            if piece.cargo.is_empty() { name } else { name + &cargo }
        };
        let pieces = battle::now(pos).filter(|_| is_order).map(|it| it.pieces).unwrap_or_default();
        pieces.iter().filter(|piece| !piece.cannons.is_empty()).map(line).collect()
    }

    /// A candidate's own note, or else the odds of a shot.
    fn note(&self, candidate: &Candidate) -> Option<String> {
        if let Some(note) = &candidate.note {
            return Some(self.pos.text(note));
        }
        let Odds { damage, least, most, blocked, .. } =
            battle::odds(self.pos, candidate.item.get()?)?;
        let amount = if least == most { most.to_string() } else { format!("{least}-{most}") };
        let unless = if blocked { ", if the way is cleared" } else { "" };
        Some(format!("{}% for {amount} damage{unless}", f64::from(damage) / 100.0))
    }

    fn why(&self, block: &Block) -> (String, String) {
        (custodian_rulebook::id(self.pos.rules, &block.rule), self.pos.text(&block.reason))
    }

    fn allowed(&self) -> Vec<Choice> {
        if let Kind::Number { least, most } = self.prompt.kind {
            let numbers = (least..=most).take_while(|_| most - least <= MOST_NUMBERS_LISTED);
            let choice = |n: i32| Choice {
                answer: n.to_string(),
                label: n.to_string(),
                most: 1,
                note: None,
            };
            return numbers.map(choice).collect();
        }
        let choice = |candidate: &Candidate| Choice {
            answer: self.notation.name(candidate.item),
            label: self.label(candidate),
            most: candidate.most,
            note: self.note(candidate),
        };
        self.prompt.allowed().map(choice).collect()
    }

    fn blocked(&self, candidate: &Candidate) -> Option<Blocked> {
        let (rule, reason) = self.why(candidate.blocked.as_ref()?);
        let (answer, label) = (self.notation.name(candidate.item), self.label(candidate));
        Some(Blocked { answer, label, rule, reason })
    }

    fn limit(&self, limit: &table::Limit) -> Limit {
        let (rule, reason) = self.why(&limit.block);
        let counts = |term: &&table::Term| {
            term.weight != 0 && self.prompt.candidate(term.item).is_some_and(Candidate::is_allowed)
        };
        let term = |&table::Term { item, weight, batch }| Term {
            answer: self.notation.name(item),
            weight,
            batch,
        };
        Limit {
            label: limit.meter.as_ref().map(|meter| self.pos.text(meter)),
            least: limit.least,
            most: limit.most,
            terms: limit.terms.iter().filter(counts).map(term).collect(),
            pooled: limit.pooled,
            distinct: limit.distinct,
            rule,
            reason,
        }
    }
}
