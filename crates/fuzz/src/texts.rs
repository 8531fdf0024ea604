//! What people type, or keep as a file.

use std::sync::LazyLock;

use custodian::{Battle, Calculator, Game, GameMaster, Setup};
use custodian_game::Journal;

use crate::{Parser, kept, uses};

static CALCULATORS: LazyLock<Vec<Calculator>> = LazyLock::new(|| {
    let presets = ["ti3-full", "ascension-later", "ti4"];
    presets.into_iter().flat_map(|preset| Calculator::new(preset, &[], &[])).collect()
});

fn bytes<T: Into<Vec<u8>>>(texts: impl IntoIterator<Item = T>) -> Vec<Vec<u8>> {
    texts.into_iter().map(Into::into).collect()
}

fn starts(setup: &Setup) -> bool {
    Game::create(setup).is_ok_and(|game| uses::play(&game.save()))
}

pub const HISTORY: Parser = Parser {
    name: "history",
    samples: || bytes(["history", "post"].into_iter().flat_map(|it| kept::files("saves/1", it))),
    accepts: |text| read_history(&String::from_utf8_lossy(text)),
};

pub fn read_history(text: &str) -> bool {
    let Ok(mut journal) = Journal::read(text) else { return false };
    for line in journal.log().map(|line| &line.message).chain(journal.undoable()) {
        journal.game().pos().text(line);
    }
    journal.keep_time(1_800_000_000_000);
    let _ = (journal.undo(), journal.undo(), journal.redo(), journal.write());
    if let Ok(master) = GameMaster::load(text) {
        let _ = (master.summary(), master.link(Some(1)));
    }
    true
}

pub const SCENARIO: Parser = Parser {
    name: "scenario",
    // Each file as far as its second scenario, and whole positions as the app exports them.
    samples: || {
        let files = kept::files("scenarios/ti3", "scenario");
        let first = |file: &String| {
            file.split("\nscenario ").take(2).collect::<Vec<_>>().join("\nscenario ")
        };
        let exported =
            kept::SAVES.iter().flat_map(|save| Game::load(save)).map(|game| game.scenario());
        bytes(files.iter().map(first).chain(exported))
    },
    accepts: |text| {
        let verdicts = custodian_scenario::run(&String::from_utf8_lossy(text));
        verdicts.iter().filter_map(|verdict| verdict.report("input")).count() == 0
    },
};

pub const MAP: Parser = Parser {
    name: "map",
    samples: || {
        let games =
            ["ti3-full", "ti4"].into_iter().flat_map(|it| Game::create(&Setup::new(it, 6, 1)));
        bytes(games.flat_map(|game| game.view(None)).map(|view| view.map_text))
    },
    accepts: |text| lay_map(&String::from_utf8_lossy(text)),
};

pub fn lay_map(text: &str) -> bool {
    [("ti3-full", 6), ("ti4", 6), ("ascension-4", 7)].into_iter().any(|(preset, players)| {
        let mut setup = Setup::new(preset, players, 1);
        setup.map = Some(text.into());
        starts(&setup)
    })
}

pub const FLEET: Parser = Parser {
    name: "fleet",
    samples: || {
        bytes([
            "2 cruiser, 1 carrier, 3 fighter, faction sol, tech cruiser-ii\n1 dreadnought, 2 pds, nebula",
            "1 war sun, 1 damaged dreadnought, 4 ground force\n2 destroyer, 2 ground force, 1 pds",
        ])
    },
    accepts: |text| {
        let text = String::from_utf8_lossy(text);
        let (attacker, defender) = text.split_once('\n').unwrap_or((&text, "1 cruiser"));
        let battles = [Battle::in_space, Battle::on_the_ground, Battle::whole_attack]
            .map(|it| it(attacker, defender));
        let answers =
            CALCULATORS.iter().flat_map(|it| battles.iter().map(|battle| it.odds(battle)));
        answers.flatten().count() > 0
    },
};

pub const PACK: Parser = Parser {
    name: "pack",
    samples: || bytes(kept::files("saves/1", "pack")),
    accepts: |text| {
        let mut setup = Setup::new("ascension-4", 3, 1);
        setup.pack = Some(String::from_utf8_lossy(text).into());
        starts(&setup)
    },
};

/// The first byte chooses a kept game.
pub const ANSWER: Parser = Parser {
    name: "answer",
    samples: || {
        let sample = |(save, number): (&String, u8)| {
            let game = Game::load(save).ok()?;
            let prompt = game.prompts(*game.waiting_for().first()?).ok()?.into_iter().next()?;
            let answer =
                prompt.suggestion.or(prompt.allowed.into_iter().next().map(|it| it.answer))?;
            Some([&[number], answer.as_bytes()].concat())
        };
        let gift = b"\0give 1 trade good to Sol".to_vec();
        kept::SAVES.iter().zip(0..).filter_map(sample).chain([gift]).collect()
    },
    accepts: |input| {
        let Some((&number, answer)) = input.split_first() else { return false };
        let Some(Ok(mut game)) = kept::nth(&kept::SAVES, number).map(|it| Game::load(it)) else {
            return false;
        };
        let seat = game.waiting_for().first().copied().unwrap_or(1);
        game.answer(seat, &String::from_utf8_lossy(answer)).is_ok()
    },
};
