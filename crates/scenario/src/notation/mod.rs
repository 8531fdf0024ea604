//! Answers in the game's own names: `technology`, `Lodor`, `2 cruiser, 1 carrier`.

mod lexicon;
pub(crate) mod names;
pub(crate) mod spelling;

use custodian_engine::Position;
use custodian_table::{Answer, Item, Kind, PlayerId, Prompt};

pub(crate) use self::lexicon::Lexicon;
pub use self::lexicon::NameError;
use self::spelling::{counted, entries, fold};

const LONGEST_ANSWER: usize = 8_000;
const NOTHING: &str = "nothing";

/// Reads and writes the answers to one prompt.
pub struct Notation<'a> {
    prompt: &'a Prompt,
    lexicon: Lexicon,
}

impl<'a> Notation<'a> {
    pub fn new(pos: Position, prompt: &'a Prompt) -> Self {
        Self { prompt, lexicon: Lexicon::of_choices(pos, &prompt.candidates) }
    }

    /// The answer that some words stand for. It may be one that the prompt refuses.
    pub fn parse(&self, text: &str) -> Result<Answer, NameError> {
        if text.len() > LONGEST_ANSWER {
            return Err(NameError::TooLong(LONGEST_ANSWER));
        }
        let whole = self.lexicon.find(text).ok().filter(|_| !text.contains([',', ';']));
        match (whole, fold(text).as_str()) {
            (Some(item), _) => Ok(Answer::one(item)),
            (_, "") => Err(NameError::Blank),
            (_, "suggested") => self.prompt.suggestion.clone().ok_or(NameError::NoSuggestion),
            (_, NOTHING | "none") => Ok(Answer::default()),
            _ if self.takes_numbers() => {
                let words = entries(text).flat_map(str::split_whitespace);
                words.map(number).collect::<Result<Vec<_>, _>>().map(Answer::list)
            }
            _ => entries(text).try_fold(Answer::default(), |mut answer, entry| {
                self.amounts(entry)?.into_iter().for_each(|(item, more)| answer.add(item, more));
                Ok(answer)
            }),
        }
    }

    /// Words that [`Notation::parse`] reads as this answer.
    pub fn write(&self, answer: &Answer) -> String {
        let counts = matches!(self.prompt.kind, Kind::Allocate | Kind::Assign);
        let entry = |&(item, amount): &(Item, i32)| {
            let several = self.prompt.candidate(item).is_some_and(|candidate| candidate.most > 1);
            let shown = amount != 1 || counts && (several || is_unit(item));
            if shown { format!("{amount} {}", self.name(item)) } else { self.name(item) }
        };
        let entries: Vec<String> = if self.takes_numbers() {
            answer.all::<i32>().iter().map(i32::to_string).collect()
        } else {
            answer.0.iter().map(entry).collect()
        };
        if entries.is_empty() { NOTHING.into() } else { entries.join(", ") }
    }

    /// The simplest name that tells one of the prompt's candidates from the others.
    pub fn name(&self, item: Item) -> String {
        self.lexicon.write(item).unwrap_or_else(|| "something that is not offered".into())
    }

    /// The candidate that bears a name.
    pub fn find(&self, name: &str) -> Result<Item, NameError> {
        self.lexicon.find(name)
    }

    fn takes_numbers(&self) -> bool {
        matches!(self.prompt.kind, Kind::Number { .. } | Kind::Roll { .. } | Kind::Die { .. })
    }

    /// `3 carriers` may span stacks that differ, provided that it takes them all.
    fn amounts(&self, entry: &str) -> Result<Vec<(Item, i32)>, NameError> {
        let Some((amount, name)) = counted(entry).filter(|_| self.find(entry).is_err()) else {
            return Ok(vec![(self.find(entry)?, 1)]);
        };
        let stacks = self.lexicon.find_all(name).into_iter().filter_map(|item| {
            let is_stack = matches!(item, Item::Unit(_) | Item::Damage(_));
            self.prompt.candidate(item).filter(|_| is_stack).map(|stack| (item, stack.most))
        });
        let all = Answer(stacks.collect());
        if amount > 0 && all.total() == amount {
            return Ok(all.0);
        }
        Ok(vec![(self.find(name)?, amount)])
    }
}

fn is_unit(item: Item) -> bool {
    matches!(item, Item::Unit(_) | Item::UnitType(_) | Item::Landing(..))
}

pub(crate) fn number(text: &str) -> Result<i32, NameError> {
    let number: i16 = text.trim().parse().map_err(|_| NameError::NotANumber(text.into()))?;
    Ok(number.into())
}

/// Reads `give 2 trade goods to Hacan` as the receiver and the amount. Other words give `None`.
pub fn parse_gift(pos: Position, text: &str) -> Option<Result<(PlayerId, i32), NameError>> {
    let lower = text.trim().to_lowercase();
    let (goods, receiver) = lower.strip_prefix("give ")?.split_once(" to ")?;
    let (amount, _) =
        counted(goods.trim()).filter(|(_, noun)| fold(noun) == fold("trade goods"))?;
    Some(crate::lookup::player(pos, receiver).map(|receiver| (receiver, amount)))
}
