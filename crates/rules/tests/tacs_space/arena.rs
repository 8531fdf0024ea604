//! Battles whose ships begin in given zones.

use std::sync::{Arc, LazyLock};

use custodian_engine::{Machine, Nobody, Ruleset};
use custodian_rules::battle::{self, Fleet, Piece};
use custodian_rules::{choose, compile, question};
use custodian_table::{
    Answer, Callsign, Cannon, Marks, Order, PlayerId, Prompt, RaceId, RulesChoice, Table, UnitType,
    Zone,
};

pub const ATTACKER: PlayerId = PlayerId(0);
pub const DEFENDER: PlayerId = PlayerId(1);

pub fn choice() -> RulesChoice {
    choose("ti3", &["tacs-combat", "shattered-empire"], &[]).unwrap()
}

pub static RULES: LazyLock<Arc<Ruleset>> = LazyLock::new(|| Arc::new(compile(&choice()).unwrap()));

pub fn race(name: &str) -> RaceId {
    RULES.races().find(|race| race.name == name).unwrap().id
}

/// Of two races that have no bonus in space.
pub fn fleets(units: [&[(i32, UnitType)]; 2]) -> [Fleet; 2] {
    let fleet =
        |name, units: &[_]| Fleet { race: race(name), units: units.to_vec(), ..Fleet::default() };
    [fleet("Sol", units[0]), fleet("Hacan", units[1])]
}

/// Each side has one unit of each type that is named. The dice are left to the test.
pub fn table(sides: [&[(UnitType, Zone)]; 2]) -> Table {
    let [attacking, defending] =
        sides.map(|side| side.iter().map(|&(kind, _)| (1, kind)).collect::<Vec<_>>());
    let mut table = battle::stage(&RULES, choice(), 0, fleets([&attacking, &defending])).unwrap();
    table.mode.real_dice = true;
    table.units.change_all(|unit| {
        let (_, zone) = sides[unit.owner.index()].iter().find(|it| it.0 == unit.kind).unwrap();
        (unit.state.zone, unit.marks) = (*zone, Marks::default());
    });
    table
}

pub fn start(table: Table) -> Machine {
    let mut game = Machine::new(RULES.clone(), table);
    game.run(&mut Nobody).unwrap();
    game
}

pub fn prompt(game: &Machine) -> Option<&Prompt> {
    game.prompts().first()
}

pub fn say(game: &mut Machine, answer: Answer) {
    game.answer(prompt(game).unwrap().player, answer, &mut Nobody).unwrap();
}

pub fn first(owner: PlayerId, kind: UnitType) -> Callsign {
    Callsign { owner, kind, number: 1 }
}

pub fn fire(gun: Callsign, cannon: Cannon, target: Callsign) -> Order {
    Order::Fire { gun, cannon, target, again: false }
}

/// Plays round 1 up to its first die. Nobody moves, and only these shots are aimed.
pub fn aim(game: &mut Machine, shots: &[Order]) {
    while let Some(open) =
        prompt(game).filter(|it| [question::MANOEUVRE, question::AIM].contains(&it.question))
    {
        if battle::now(game.pos()).unwrap().round > 1 {
            break;
        }
        let own = shots
            .iter()
            .filter(|it| open.question == question::AIM && it.unit().owner == open.player);
        say(game, Answer::list(own.copied().collect::<Vec<_>>()));
    }
}

pub fn piece(game: &Machine, owner: PlayerId, kind: UnitType) -> Option<Piece> {
    battle::piece(game.pos(), game.table().units.of(owner).find(|unit| unit.kind == kind)?)
}
