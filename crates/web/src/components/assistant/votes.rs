//! A vote that was taken aloud or on paper, entered in one grid.

use std::rc::Rc;

use custodian_language::{capitalised, tr};
use custodian_rules::{council, sheet};
use custodian_table::{Arrange, Ballot, Candidate, Item, Level, PlayerId, Table, msg, remove_one};
use yew::prelude::*;

use crate::components::controls::{aside, block, button, chip, chips, line, stepper};
use crate::components::finder::{Entry, finder};
use crate::components::prompt::choice;
use crate::components::{card, text};
use crate::scene::{Scene, sends};

/// Of more candidates than this, only those that have been nominated are listed.
const MOST_LISTED: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub cast: Callback<Vec<Ballot>>,
}

pub struct VoteGrid {
    /// One for each player who may vote, in the order of voting.
    ballots: Vec<Ballot>,
    nominees: Vec<Item>,
}

#[derive(Clone)]
pub enum Mark {
    /// Takes the place of its voter's.
    Ballot(Ballot),
    Nominate(Item),
}

impl Component for VoteGrid {
    type Message = Mark;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        let pos = cx.props().scene.pos();
        let ballot = |voter: PlayerId| {
            let votes = if pos.tracks(Level::Empires) { sheet::votes(pos, voter) } else { 1 };
            let cast = pos.ballots.iter().find(|ballot| ballot.voter == voter).cloned();
            cast.unwrap_or(Ballot { voter, choice: council::pledge(pos, voter), votes })
        };
        let voters =
            council::voting_order(pos).into_iter().filter(|&it| council::may_vote(pos, it));
        let nominees = pos.ballots.iter().flat_map(|ballot| ballot.choice.clone()).collect();
        Self { ballots: voters.map(ballot).collect(), nominees }
    }

    fn update(&mut self, _: &Context<Self>, mark: Mark) -> bool {
        match mark {
            Mark::Ballot(new) => {
                if let Some(old) = self.ballots.iter_mut().find(|old| old.voter == new.voter) {
                    *old = new;
                }
            }
            Mark::Nominate(item) => self.nominees.push(item),
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let (Props { scene, cast }, mark) = (cx.props(), cx.link().callback(|mark| mark));
        let Some((card, agenda)) = sheet::agenda(scene.pos()) else { return Html::default() };
        let (all, seats) = (agenda.vote.candidates(scene.pos()), agenda.vote.seats());
        let seats = usize::try_from(seats).unwrap_or(1);
        let is_listed =
            |it: &&Candidate| all.len() <= MOST_LISTED || self.nominees.contains(&it.item);
        let listed: Vec<&Candidate> = all.iter().filter(is_listed).collect();
        let nominee = |&Candidate { item, .. }: &Candidate| {
            Entry::new(
                scene.title(item),
                Html::default(),
                mark.reform(move |()| Mark::Nominate(item)),
            )
        };
        let others: Vec<Entry> = all.iter().filter(|it| !is_listed(it)).map(nominee).collect();

        let mut parts = vec![card::tile(
            scene,
            card,
            Some("subject"),
            tr(agenda.vote.name()).into(),
            Html::default(),
        )];
        parts.extend((!others.is_empty()).then(|| finder(tr("Name what is voted for"), others)));
        parts.extend(self.ballots.iter().map(|ballot| row(scene, ballot, &listed, seats, &mark)));
        parts.push(aside(tr("A player with no choice abstains.")));
        let unfinished = self.ballots.iter().find(|it| (1..seats).contains(&it.choice.len()));
        let confirm = match unfinished {
            Some(ballot) => aside(&tr!("{} must name {}.", scene.title(ballot.voter), seats)),
            None => button("primary", tr("Confirm the vote"), sends(cast, self.ballots.clone())),
        };
        html! { <>{ block("group ballots", parts) }<footer>{ self.tally(scene) }{ confirm }</footer></> }
    }
}

impl VoteGrid {
    fn tally(&self, scene: &Scene) -> Html {
        let table = Table { ballots: self.ballots.clone(), ..Table::default() };
        let tally = sheet::tally(custodian_engine::Position { rules: &scene.rules, table: &table });
        let total = |(choice, votes): &(Vec<Item>, i32)| {
            let name = capitalised(&scene.pos().text(&msg!("{}", sheet::choice_name(choice))));
            html! { <span><b>{ name }</b>{ " " }{ tr!("{} vote{s}", *votes) }</span> }
        };
        html! { <output class="tally" aria-label={tr("Tally")}>{ for tally.iter().map(total) }</output> }
    }
}

fn row(
    scene: &Scene,
    ballot: &Ballot,
    listed: &[&Candidate],
    seats: usize,
    mark: &Callback<Mark>,
) -> Html {
    let option = |candidate: &&Candidate| {
        let mut next = ballot.clone();
        let was_chosen = remove_one(&mut next.choice, &candidate.item);
        if !was_chosen {
            next.choice.truncate(seats - 1);
            next.choice.push(candidate.item);
            next.choice.arrange();
        }
        chip(choice::name(scene, candidate).into(), was_chosen, sends(mark, Mark::Ballot(next)))
    };
    let (name, old) = (scene.title(ballot.voter), ballot.clone());
    let recount = mark.reform(move |votes| Mark::Ballot(Ballot { votes, ..old.clone() }));
    let votes = stepper(&tr!("Votes of {}", name), ballot.votes, recount);
    let parts = vec![chips(listed.iter().map(option).collect()), votes];
    html! { <div role="group" aria-label={name}>{ line(text::player(scene, ballot.voter), parts) }</div> }
}
