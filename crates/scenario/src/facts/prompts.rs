//! Facts about the open question and the log. None of them can be given.

use custodian_engine::{Position, Ruleset};
use custodian_table::{Arrange, Candidate, Citation, LogEntry, PlayerId, Prompt, Question};

use super::sentence::list;
use super::{Fact, Facts, Form, Said};
use crate::{NameError, Notation, Problem, lookup};

pub const FORMS: &[Form] = &[
    ("log TEXT", |said| logged(said, |_| true)),
    ("public log TEXT", |said| logged(said, |line| line.only_for.is_none())),
    ("PLAYER is told TEXT", |said| {
        let player = said.player()?;
        logged(said, |line| line.only_for == Some(player))
    }),
    ("question says TEXT", |said| {
        let text = said.pos.text(&open(said)?.text);
        Fact::seen(mentions(&text, said.text()), text).alone()
    }),
    ("nobody is asked", |said| Fact::seen(said.scene.prompts.is_empty(), waiting(said)).alone()),
    ("PLAYER is asked QUESTION", is_asked),
    ("PLAYER is asked", is_asked),
    ("offered only CHOICES", offered_only),
    ("offered up to NUMBER CHOICE", offered_up_to),
    ("offered CHOICES", offered),
    ("blocked CHOICES => RULE", blocked),
    ("legal ANSWER", legal),
    ("suggested ANSWER", suggested),
];

/// Whether a prompt is for the player and, if a question is named, asks that.
pub fn asked(prompt: &Prompt, player: PlayerId, question: Option<Question>) -> bool {
    prompt.player == player && question.is_none_or(|question| question == prompt.question)
}

/// Whether a citation leads to the same entry of the rulebook as an id.
pub fn same_rule(rules: &Ruleset, cited: &Citation, id: &str) -> Result<bool, Problem> {
    let named = custodian_rulebook::citation(rules, id);
    let named = named.ok_or_else(|| Problem::NoSuchRule(id.trim().into()))?;
    let entry = |citation| custodian_rulebook::entry(rules, citation).map(|entry| entry.id);
    Ok(named == *cited || entry(&named) == entry(cited))
}

fn mentions(text: &str, part: &str) -> bool {
    text.to_lowercase().contains(&part.trim_matches('"').to_lowercase())
}

fn logged(said: &mut Said, counts: impl Fn(&LogEntry) -> bool) -> Facts {
    let part = said.text();
    let lines = said.scene.log.iter().filter(|line| counts(line));
    match lines.map(|line| said.pos.text(&line.message)).find(|line| mentions(line, part)) {
        Some(line) => Fact::seen(true, line).alone(),
        None => Fact::seen(false, "no such line").alone(),
    }
}

fn open<'a>(said: &Said<'a>) -> Result<&'a Prompt, Problem> {
    said.scene.prompts.first().ok_or(Problem::NobodyAsked)
}

fn waiting(said: &Said) -> String {
    let line =
        |it: &Prompt| format!("{} is asked {}", said.pos.name(it.player.into()), it.question.0);
    said.scene.prompts.first().map_or("nobody is asked".into(), line)
}

fn is_asked(said: &mut Said) -> Facts {
    let (player, question) = (said.player()?, said.optional().map(lookup::question).transpose()?);
    let holds = said.scene.prompts.iter().any(|prompt| asked(prompt, player, question));
    Fact::seen(holds, waiting(said)).alone()
}

/// `None` if the prompt does not list it. A name that means nothing at all is an error, so that a
/// slip of the pen cannot satisfy `not offered`; one in quotes is taken on trust.
fn choice<'a>(
    pos: Position,
    prompt: &'a Prompt,
    name: &str,
) -> Result<Option<&'a Candidate>, Problem> {
    let is_word = ["pass", "yes", "no"].contains(&name) || name.starts_with('"');
    match Notation::new(pos, prompt).find(name) {
        Ok(item) => Ok(prompt.candidate(item)),
        Err(NameError::Unknown { .. }) if is_word || lookup::exists(pos, name) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn standing(pos: Position, name: &str, candidate: Option<&Candidate>) -> String {
    match candidate.map(|candidate| (candidate.most, &candidate.blocked)) {
        None => format!("{name} is not among the choices"),
        Some((most, None)) => format!("{name} is offered, up to {most}"),
        Some((_, Some(block))) => {
            format!("{name} is blocked: {}", crate::report::block(pos, block))
        }
    }
}

fn offered(said: &mut Said) -> Facts {
    let (pos, prompt) = (said.pos, open(said)?);
    said.each(|name| {
        let candidate = choice(pos, prompt, name)?;
        Ok(Fact::seen(candidate.is_some_and(Candidate::is_allowed), standing(pos, name, candidate)))
    })
}

fn offered_up_to(said: &mut Said) -> Facts {
    let (most, name) = (said.number()?, said.text());
    let candidate = choice(said.pos, open(said)?, name)?;
    let holds = candidate.is_some_and(|it| it.is_allowed() && it.most == most);
    Fact::seen(holds, standing(said.pos, name, candidate)).alone()
}

fn offered_only(said: &mut Said) -> Facts {
    let (prompt, names) = (open(said)?, said.text());
    let notation = Notation::new(said.pos, prompt);
    let mut named = list(names)?.map(|name| notation.find(name)).collect::<Result<Vec<_>, _>>()?;
    let mut allowed: Vec<_> = prompt.allowed().map(|candidate| candidate.item).collect();
    let found: Vec<_> = allowed.iter().map(|&item| notation.name(item)).collect();
    named.arrange();
    allowed.arrange();
    Fact::seen(named == allowed, format!("offered {}", found.join(", "))).alone()
}

fn blocked(said: &mut Said) -> Facts {
    let (pos, prompt, names, rule) = (said.pos, open(said)?, said.text(), said.text());
    let fact = |name| {
        let candidate = choice(pos, prompt, name)?;
        let block = candidate.and_then(|candidate| candidate.blocked.as_ref());
        let same = same_rule(pos.rules, block.map_or(&prompt.rule, |block| &block.rule), rule)?;
        Ok(Fact::seen(block.is_some() && same, standing(pos, name, candidate)))
    };
    list(names)?.map(fact).collect()
}

fn legal(said: &mut Said) -> Facts {
    let (pos, prompt) = (said.pos, open(said)?);
    match prompt.check(&Notation::new(pos, prompt).parse(said.text())?) {
        Ok(()) => Fact::seen(true, "it is legal").alone(),
        Err(block) => Fact::seen(false, crate::report::block(pos, &block)).alone(),
    }
}

fn suggested(said: &mut Said) -> Facts {
    let prompt = open(said)?;
    let notation = Notation::new(said.pos, prompt);
    let mut wanted = notation.parse(said.text())?;
    let Some(mut found) = prompt.suggestion.clone() else {
        return Fact::seen(false, "there is no suggestion").alone();
    };
    let written = notation.write(&found);
    wanted.0.arrange();
    found.0.arrange();
    Fact::seen(found == wanted, format!("suggested {written}")).alone()
}
