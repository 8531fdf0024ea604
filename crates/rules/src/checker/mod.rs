//! "Can I?" and "is this table legal?", answered by the functions that the game itself asks.

mod audit;
mod bearings;
mod cards;
mod enquiry;
mod example;
mod fleets;
mod fourth;
mod kind;
mod purchases;

pub use audit::audit;
pub use bearings::Bearings;
pub use cards::{moment_now, moments};
use custodian_engine::Position;
use custodian_table::{Answer, Arrange, Block, Citation, Hex, Message, Prompt, msg};
pub use enquiry::Enquiry;
pub use example::{ASKER, LANE, example, is_example};
pub use kind::{Kind, technology_price};
pub use purchases::way_to;

/// The answer to an [`Enquiry`], with every rule that bears on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    pub findings: Vec<Finding>,
    /// The systems to draw on the map: for a move, each route from its origin to its destination.
    pub paths: Vec<Vec<Hex>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub weight: Weight,
    pub rule: Citation,
    pub text: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Forbids,
    /// It is allowed, at a cost that is easily overlooked.
    Warns,
    Allows,
}

impl From<Block> for Finding {
    fn from(block: Block) -> Self {
        Self { weight: Weight::Forbids, rule: block.rule, text: block.reason }
    }
}

impl Verdict {
    pub fn is_yes(&self) -> bool {
        self.findings.iter().all(|finding| finding.weight != Weight::Forbids)
    }

    fn add(&mut self, weight: Weight, rule: impl Into<Citation>, text: impl Into<Message>) {
        let finding = Finding { weight, rule: rule.into(), text: text.into() };
        if !self.findings.contains(&finding) {
            self.findings.push(finding);
        }
    }

    fn forbid(&mut self, block: Block) {
        self.add(Weight::Forbids, block.rule, block.reason);
    }

    /// Records a refusal, or else the rule under which the thing is allowed.
    fn weigh(
        &mut self,
        check: Result<(), Block>,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
    ) {
        match check {
            Ok(()) => self.add(Weight::Allows, rule, text),
            Err(block) => self.forbid(block),
        }
    }

    /// Names the cards that changed a value.
    fn credit(&mut self, sources: Vec<Citation>) {
        for source in sources {
            if let Citation::Card(card) = source {
                self.add(Weight::Allows, card, msg!("{} applies", card));
            }
        }
    }

    /// Weighs an answer against the very prompt that the game would put.
    fn weigh_answer(&mut self, prompt: &Prompt, answer: &Answer) {
        for &(item, _) in &answer.0 {
            if let Some(block) =
                prompt.candidate(item).and_then(|candidate| candidate.blocked.clone())
            {
                self.add(Weight::Forbids, block.rule, msg!("{}: {}", item, block.reason));
            }
        }
        for limit in &prompt.limits {
            match (&limit.meter, limit.most, limit.sum(answer)) {
                _ if limit.is_exceeded_by(answer) => self.forbid(limit.block.clone()),
                (Some(meter), Some(most), sum @ 1..) => {
                    let text = msg!("{}: {} of {}", meter.clone(), sum, most);
                    self.add(Weight::Allows, limit.block.rule.clone(), text);
                }
                _ => {}
            }
        }
        if self.is_yes()
            && let Err(block) = prompt.check(answer)
        {
            self.forbid(block);
        }
    }
}

/// Answers an enquiry. What forbids comes first.
pub fn ask(pos: Position, enquiry: &Enquiry) -> Verdict {
    let mut verdict = Verdict::default();
    let is_fourth = fourth::applies(pos);
    match *enquiry {
        Enquiry::Retreat { player, from } if is_fourth => {
            fourth::may_retreat(pos, player, from, &mut verdict)
        }
        Enquiry::Build { player, planet, ref units } if is_fourth => {
            fourth::may_build(pos, player, planet, units, &mut verdict)
        }
        Enquiry::Research { player, technology, price } if is_fourth => {
            fourth::may_research(pos, player, technology, price, &mut verdict)
        }
        Enquiry::Move { player, ref units, to } => {
            fleets::may_move(pos, player, units, to, &mut verdict)
        }
        Enquiry::Retreat { player, from } => fleets::may_retreat(pos, player, from, &mut verdict),
        Enquiry::Bombard { player, planet, invading } => {
            fleets::may_bombard(pos, player, planet, invading, &mut verdict);
        }
        Enquiry::Land { player, planet, ref units } => {
            fleets::may_land(pos, player, planet, units, &mut verdict)
        }
        Enquiry::Build { player, planet, ref units } => {
            purchases::may_build(pos, player, planet, units, &mut verdict);
        }
        Enquiry::Research { player, technology, price } => {
            purchases::may_research(pos, player, technology, price, &mut verdict);
        }
        Enquiry::Score { player, objective } => {
            cards::may_score(pos, player, objective, &mut verdict)
        }
        Enquiry::Play { player, card, moment } => {
            cards::may_play(pos, player, card, moment, &mut verdict)
        }
    }
    verdict.findings.arrange_by(|finding| finding.weight);
    verdict
}
