//! Facts about the course of the game, and how players stand to each other.

use custodian_table::{Agreement, Generators, Phase, Player};

use super::{Fact, Facts, Form, Said, listed};
use crate::notation::spelling::fold;
use crate::{NameError, Problem, lookup, phase_name};

pub const FORMS: &[Form] = &[
    ("round NUMBER", |said| {
        let round = said.number()?;
        Fact::equal(said.pos.round, round, "round").given_by(move |it| it.round = round).alone()
    }),
    ("phase NAME", phase),
    ("seed NUMBER", |said| {
        let generators = Generators::new(said.number()?.unsigned_abs().into());
        Fact::only_given().given_by(move |table| table.generators = generators).alone()
    }),
    ("PLAYER is speaker", |said| {
        let (pos, player) = (said.pos, said.player()?);
        let found = format!("{} is speaker", pos.name(pos.speaker.into()));
        Fact::seen(pos.speaker == player, found).given_by(move |it| it.speaker = player).alone()
    }),
    ("PLAYERS have passed", |said| flag(said, "passed", |sheet| &mut sheet.passed)),
    ("PLAYERS are eliminated", |said| flag(said, "eliminated", |sheet| &mut sheet.eliminated)),
    ("PLAYER trades NUMBER for NUMBER with PLAYER", agreement),
    ("PLAYER trades with PLAYERS", partners),
    ("order of play is PLAYERS", |said| {
        let (found, wanted) = (said.pos.play_order(), players(said)?);
        Fact::seen(found == wanted, format!("the order is {}", listed(said.pos, found))).alone()
    }),
    ("game is over", |said| Fact::seen(said.pos.outcome.is_some(), result(said)).alone()),
    ("PLAYERS win", |said| {
        let wanted = players(said)?;
        let winners = said.pos.outcome.as_ref().map_or(&[][..], |outcome| &outcome.winners);
        let holds = winners.len() == wanted.len() && winners.iter().all(|it| wanted.contains(it));
        Fact::seen(holds, result(said)).alone()
    }),
];

pub fn players(said: &mut Said) -> Result<Vec<custodian_table::PlayerId>, Problem> {
    let names = super::sentence::list(said.text())?;
    names.map(|name| Ok(lookup::player(said.pos, name)?)).collect()
}

fn result(said: &Said) -> String {
    match &said.pos.outcome {
        Some(outcome) => {
            format!("the game is won by {}", listed(said.pos, outcome.winners.clone()))
        }
        None => "the game goes on".into(),
    }
}

fn phase(said: &mut Said) -> Facts {
    let name = said.text();
    let phases = [Phase::Setup, Phase::Strategy, Phase::Action, Phase::Status, Phase::Agenda];
    let choices = phases.map(|phase| phase_name(phase).into()).to_vec();
    let phase = phases.into_iter().find(|&phase| fold(phase_name(phase)) == fold(name));
    let phase = phase.ok_or(NameError::Unknown { kind: "phase", name: name.into(), choices })?;
    Fact::equal(phase_name(said.pos.phase), phase_name(phase), "phase")
        .given_by(move |table| table.phase = phase)
        .alone()
}

fn flag(said: &mut Said, what: &str, flag: fn(&mut Player) -> &mut bool) -> Facts {
    let pos = said.pos;
    let flagged: Vec<_> = pos.player_ids().filter(|&it| *flag(&mut pos[it].clone())).collect();
    said.each(|name| {
        let player = lookup::player(pos, name)?;
        let found = format!("{what}: {}", listed(pos, flagged.clone()));
        Ok(Fact::seen(flagged.contains(&player), found)
            .given_by(move |table| *flag(&mut table[player]) = true))
    })
}

fn agreement(said: &mut Said) -> Facts {
    let (player, given, got) = (said.player()?, said.number()?, said.number()?);
    let (pos, partner) = (said.pos, said.player()?);
    let deal = pos.agreements.iter().find(|deal| deal.is_between(player, partner));
    let terms = deal.and_then(|it| Some((it.partner_of(partner)?.1, it.partner_of(player)?.1)));
    let found = terms.map_or("no agreement".into(), |(given, got)| format!("{given} for {got}"));
    let deal = Agreement([(player, given), (partner, got)]);
    Fact::seen(terms == Some((given, got)), found)
        .given_by(move |it| it.agreements.push(deal))
        .alone()
}

/// When given, each party hands over its best contract that is still free.
fn partners(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    said.each(|name| {
        let partner = lookup::player(pos, name)?;
        let printed =
            [player, partner].map(|it| (it, pos.race(it).map_or(&[][..], |race| race.contracts())));
        let found = format!("trades with {}", listed(pos, pos.partners(player)));
        Ok(Fact::seen(pos.partners(player).any(|it| it == partner), found).given_if(move |table| {
            let best = |(party, contracts): (_, &[i32])| {
                let mut free = contracts.to_vec();
                for (_, value) in
                    table.agreements.iter().flat_map(|it| it.0).filter(|it| it.0 == party)
                {
                    custodian_table::remove_one(&mut free, &value);
                }
                let best = free.into_iter().max().map(|value| (party, value));
                best.ok_or(Problem::Impossible("a party has no trade contract left".into()))
            };
            let deal = Agreement([best(printed[0])?, best(printed[1])?]);
            table.agreements.push(deal);
            Ok(())
        }))
    })
}
