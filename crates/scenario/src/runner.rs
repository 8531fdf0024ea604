//! Playing one scenario, line by line.

use std::sync::Arc;

use custodian_bots::{Bot, solo};
use custodian_engine::{Machine, MoveError, Position, Ruleset};
use custodian_rules::{RulesError, check_between_actions, check_invariants};
use custodian_table::{
    Answer, Block, CardPack, LogEntry, Phase, PlayerId, Prompt, RulesChoice, Table, Word,
};

use crate::chance::Chance;
use crate::facts::{self, Scene};
use crate::notation::spelling::fold;
use crate::script::{Line, Order, Reply, Script};
use crate::{Failure, NameError, Notation, Problem, Verdict, lookup, parse_gift, report};

const MOST_SKIPPED: usize = 2_000;

/// Rules that have been compiled, so that a file's scenarios share them.
#[derive(Default)]
pub struct Library(Vec<(RulesChoice, Arc<Ruleset>)>);

impl Library {
    fn get(&mut self, choice: &RulesChoice) -> Result<Arc<Ruleset>, RulesError> {
        if let Some((_, rules)) = self.0.iter().find(|(known, _)| known == choice) {
            return Ok(rules.clone());
        }
        let rules = Arc::new(custodian_rules::compile(choice)?);
        self.0.push((choice.clone(), rules.clone()));
        Ok(rules)
    }
}

pub fn run(script: &Script, library: &mut Library) -> Verdict {
    let failure = run_under_each(script, library).err();
    Verdict { title: script.title.into(), line: script.heading.number, failure }
}

/// The last `rules` and `players` lines count, so a scenario may replace its file's.
fn run_under_each(script: &Script, library: &mut Library) -> Result<(), Failure> {
    let (mut rules, mut players) = (None, None);
    for line in &script.lines {
        match &line.order {
            Order::Rules { presets, with, without } => rules = Some((line, presets, with, without)),
            Order::Players(names) => players = Some((line, names.as_slice())),
            _ => {}
        }
    }
    let missing = || script.heading.fails(Problem::Layout("it needs \"rules\" and \"players\""));
    let ((line, presets, with, without), players) = rules.zip(players).ok_or_else(missing)?;
    for preset in presets {
        let choice = custodian_rules::choose(preset, with, without).map_err(|it| line.fails(it))?;
        let choice = with_own_cards(script, (line, choice), library)?;
        let machine = lay_table((line, choice), players, library)?;
        play(script, machine).map_err(|failure| match presets.len() {
            1 => failure,
            _ => {
                Failure { situation: format!("Under {preset}:\n{}", failure.situation), ..failure }
            }
        })?;
    }
    Ok(())
}

fn with_own_cards(
    script: &Script,
    (named, choice): (&Line, RulesChoice),
    library: &mut Library,
) -> Result<RulesChoice, Failure> {
    let (races, mut pack) =
        (library.get(&choice).map_err(|error| named.fails(error))?, CardPack::default());
    for line in &script.lines {
        if let Order::Card(lines) = line.order {
            let read = lines.split('|').try_for_each(|it| crate::pack::read(&races, &mut pack, it));
            read.map_err(|fault| line.fails(Problem::Impossible(fault)))?;
        }
    }
    Ok(RulesChoice { pack: (!pack.cards.is_empty()).then(|| pack.into()), ..choice })
}

fn lay_table(
    (line, choice): (&Line, RulesChoice),
    (seating, names): (&Line, &[&str]),
    library: &mut Library,
) -> Result<Machine, Failure> {
    let rules = library.get(&choice).map_err(|error| line.fails(error))?;
    let races: Result<Vec<_>, _> =
        names.iter().map(|name| lookup::parse_race(&rules, name)).collect();
    let races = races.map_err(|error| seating.fails(error))?;
    let table = custodian_rules::bare_table(&rules, choice, &races);
    let table = Table { phase: Phase::Action, ..table.map_err(|error| seating.fails(error))? };
    Ok(Machine::new(rules, table))
}

fn play(script: &Script, machine: Machine) -> Result<(), Failure> {
    let chance = Chance::of(&script.lines);
    let mut run = Run { machine, chance, log: Vec::new(), began_sound: false };
    let explain =
        |run: &Run, it: Failure| Failure { situation: report::situation(run.scene()), ..it };
    for line in &script.lines {
        run.obey(&line.order).map_err(|problem| explain(&run, line.fails(problem)))?;
    }
    let checks = |order: &Order| matches!(order, Order::Expect(_) | Order::Refuse { .. });
    if !script.lines.iter().any(|line| checks(&line.order)) {
        let idle = Problem::Layout("the scenario checks nothing; add an \"expect\" line");
        return Err(explain(&run, script.heading.fails(idle)));
    }
    run.chance.left_over().map_or(Ok(()), |failure| Err(explain(&run, failure)))
}

struct Run<'s> {
    machine: Machine,
    chance: Chance<'s>,
    log: Vec<LogEntry>,
    /// Whether the given position kept the invariants, as play from it then must.
    began_sound: bool,
}

impl Run<'_> {
    fn scene(&self) -> Scene<'_> {
        Scene { pos: self.machine.pos(), prompts: self.machine.prompts(), log: &self.log }
    }

    fn obey(&mut self, order: &Order) -> Result<(), Problem> {
        let pos = self.machine.pos();
        match *order {
            Order::Proves(ref ids) => {
                let unknown =
                    ids.iter().find(|id| custodian_rulebook::citation(pos.rules, id).is_none());
                unknown.map_or(Ok(()), |id| Err(Problem::NoSuchRule(id.to_string())))
            }
            Order::Given(sentence) => self.replace_table(facts::give(pos, sentence)?),
            Order::Expect(sentence) => facts::expect(self.scene(), sentence),
            Order::Start { sequence, by } => self.start(sequence, by),
            Order::Answer { reply, only_if_asked } => self.answer(reply, only_if_asked),
            Order::Refuse { reply, rule } => self.refuse(reply, rule),
            Order::SkipTo { question, player } => {
                let player = player.map(|name| lookup::player(pos, name)).transpose()?;
                let question = lookup::question(question)?;
                let is_goal =
                    |it: &Prompt| facts::asked(it, player.unwrap_or(it.player), Some(question));
                self.skip(|scene| Ok(scene.prompts.iter().any(is_goal)))
            }
            Order::SkipUntil(sentence) => self.skip(|scene| match facts::expect(scene, sentence) {
                Err(Problem::Unmet { .. }) => Ok(false),
                verdict => verdict.map(|()| true),
            }),
            Order::Rules { .. } | Order::Players(_) | Order::Card(_) | Order::Scenario(_) => Ok(()),
            Order::Dice(_) | Order::Draws(_) => Ok(()),
        }
    }

    fn replace_table(&mut self, table: Table) -> Result<(), Problem> {
        if !self.machine.prompts().is_empty() {
            return Err(Problem::StillAsked);
        }
        self.machine = Machine::new(self.machine.rules().clone(), table);
        Ok(())
    }

    fn start(&mut self, name: &str, by: Option<&str>) -> Result<(), Problem> {
        let pos = self.machine.pos();
        let sequences = || pos.rules.sequences().map(|(sequence, _)| sequence);
        let sequence = sequences().find(|it| fold(it.name) == fold(name)).ok_or_else(|| {
            let choices = sequences().map(|sequence| sequence.name.into()).collect();
            let choices = crate::notation::spelling::closest(name, choices, 6);
            NameError::Unknown { kind: "sequence", name: name.into(), choices }
        })?;
        let actor = by.map_or(Ok(pos.speaker), |name| lookup::player(pos, name))?;
        let mut table = pos.table.clone();
        // A new game has called its set-up already.
        if table.frames.last().is_none_or(|frame| frame.sequence != sequence.key) {
            table.frames.push(sequence.by(actor));
        }
        // A turn may be given a battle that has begun, with both fleets in their zones.
        let is_at_rest = sequence.name != "turn" || check_between_actions(pos).is_ok();
        self.began_sound = is_at_rest && check_invariants(pos).is_ok();
        self.replace_table(table)?;
        let lines = self.machine.run(&mut self.chance)?;
        self.note(lines)
    }

    /// Takes in what a move has led to, and lets any solo bots answer.
    fn note(&mut self, lines: Vec<LogEntry>) -> Result<(), Problem> {
        self.take_in(lines)?;
        for _ in 0..MOST_SKIPPED {
            let is_for_a_bot = |it: &&Prompt| solo::plays(self.machine.table(), it.player);
            let Some(prompt) = self.machine.prompts().iter().find(is_for_a_bot) else {
                return Ok(());
            };
            let solo::Decision { answer, reasons } = solo::decide(self.machine.pos(), prompt);
            self.log.extend(reasons);
            match self.machine.answer(prompt.player, answer, &mut self.chance) {
                Ok(lines) => self.take_in(lines)?,
                Err(MoveError::Refused(block)) => self.insist(Some(block))?,
                Err(MoveError::Fault(fault)) => return Err(fault.into()),
            }
        }
        Err(Problem::NeverReached)
    }

    fn take_in(&mut self, lines: Vec<LogEntry>) -> Result<(), Problem> {
        self.log.extend(lines);
        self.chance.shortage.take().map_or(Ok(()), Err)?;
        let broken = check_invariants(self.machine.pos()).err().filter(|_| self.began_sound);
        broken.map_or(Ok(()), |invariant| Err(Problem::Invariant(invariant)))
    }

    fn prompt(&self, player: PlayerId, reply: Reply) -> Result<Option<&Prompt>, NameError> {
        let question = reply.question.map(lookup::question).transpose()?;
        Ok(self.machine.prompts().iter().find(|prompt| facts::asked(prompt, player, question)))
    }

    /// Makes the move, unless the rules refuse it.
    fn attempt(&mut self, reply: Reply) -> Result<Option<Block>, Problem> {
        let pos = self.machine.pos();
        let player = lookup::player(pos, reply.player)?;
        if let Some((to, goods)) = parse_gift(pos, reply.answer).transpose()? {
            let result = self.machine.give(player, to, goods, &mut self.chance);
            return self.conclude(result);
        }
        if let Some(question) = reply.question {
            facts::expect(self.scene(), &format!("{} is asked {question}", reply.player))?;
        }
        let parse = |prompt| Notation::new(pos, prompt).parse(reply.answer);
        let answer = self.prompt(player, reply)?.map(parse).transpose()?.unwrap_or_default();
        let result = self.machine.answer(player, answer, &mut self.chance);
        self.conclude(result)
    }

    fn conclude(
        &mut self,
        result: Result<Vec<LogEntry>, MoveError>,
    ) -> Result<Option<Block>, Problem> {
        match result {
            Ok(lines) => self.note(lines).map(|()| None),
            Err(MoveError::Refused(block)) => Ok(Some(block)),
            Err(MoveError::Fault(fault)) => Err(fault.into()),
        }
    }

    fn insist(&self, refusal: Option<Block>) -> Result<(), Problem> {
        refusal.map_or(Ok(()), |it| Err(Problem::Refused(report::block(self.machine.pos(), &it))))
    }

    fn answer(&mut self, reply: Reply, only_if_asked: bool) -> Result<(), Problem> {
        let pos = self.machine.pos();
        let prompt = self.prompt(lookup::player(pos, reply.player)?, reply)?;
        let fits =
            |it| reply.question.is_some() || Notation::new(pos, it).parse(reply.answer).is_ok();
        if only_if_asked && !prompt.is_some_and(fits) {
            return Ok(());
        }
        if self.machine.prompts().is_empty() {
            return Err(Problem::NobodyAsked);
        }
        let refusal = self.attempt(reply)?;
        self.insist(refusal)
    }

    fn refuse(&mut self, reply: Reply, rule: &str) -> Result<(), Problem> {
        let found = match self.attempt(reply)? {
            Some(block) if facts::same_rule(self.machine.rules(), &block.rule, rule)? => {
                return Ok(());
            }
            Some(block) => report::block(self.machine.pos(), &block),
            None => "the answer is accepted".into(),
        };
        Err(Problem::Unmet { expected: format!("a refusal under {rule}"), found })
    }

    fn skip(&mut self, arrived: impl Fn(Scene) -> Result<bool, Problem>) -> Result<(), Problem> {
        for _ in 0..MOST_SKIPPED {
            if arrived(self.scene())? {
                return Ok(());
            }
            let Some(prompt) = self.machine.prompts().first() else { break };
            let (player, answer) = (prompt.player, quietest(self.machine.pos(), prompt));
            let result = self.machine.answer(player, answer, &mut self.chance);
            let refusal = self.conclude(result)?;
            self.insist(refusal)?;
        }
        Err(Problem::NeverReached)
    }
}

/// Declines if it can, else does as suggested, else does nothing, else takes the first choices.
fn quietest(pos: Position, prompt: &Prompt) -> Answer {
    let declining = [Word::PASS, Word::NO, custodian_rules::question::ABSTAIN].map(Answer::one);
    let first = prompt.allowed().next().map(|candidate| Answer::one(candidate.item));
    let all = prompt.fill(prompt.allowed().map(|candidate| (candidate.item, candidate.most)));
    let others = [prompt.suggestion.clone(), Some(Answer::default()), first, Some(all)];
    let mut answers = declining.into_iter().chain(others.into_iter().flatten());
    let any = || Bot::Random.answer(pos, prompt, &mut pos.generators.for_bot(pos.decisions));
    answers.find(|answer| prompt.check(answer).is_ok()).unwrap_or_else(any)
}
