//! The checker says what the game then allows.
#![cfg(test)]

use std::collections::BTreeSet;

use custodian_engine::REACT;
use custodian_game::{Bot, Game, Sketch};
use custodian_rules::checker::{self, ASKER, Enquiry, Kind, LANE, Weight};
use custodian_rules::question::{
    BOMBARD, LAND, MOVE_SHIPS, PRODUCE, RESEARCH, RETREAT, SCORE, TURN,
};
use custodian_rules::{Entrant, Galaxy, Setup, deck, sheet, unit};
use custodian_table::{
    Answer, Arg, Berth, CardId, Edit, Hex, Item, Mode, PlanetId, PlayerId, Pool, Prompt, RaceId,
    Spot, Stream, UnitType, Word, rule,
};

const SOL: PlayerId = PlayerId(0);
const HACAN: PlayerId = PlayerId(1);

/// Some enquiries at the open prompt, each with whether the game itself allows it.
fn trials(game: &Game, stream: &mut Stream) -> Vec<(Enquiry, bool)> {
    let (pos, prompt) = (game.pos(), &game.prompts()[0]);
    let (player, system) = (prompt.player, sheet::active_systems(pos));
    let takes = |item: Item| prompt.check(&Answer::one(item)).is_ok();
    let cards = prompt.candidates.iter().filter_map(|it| it.item.get::<CardId>());
    let in_hand = pos[player].hand_of(deck::ACTION);
    let plays = |moment| {
        in_hand.map(move |card| (Enquiry::Play { player, card, moment }, takes(card.into())))
    };
    match prompt.question {
        TURN => {
            let moves: Vec<_> = (0..4).filter_map(|_| try_a_move(game, stream)).collect();
            plays(checker::moment_now(pos).unwrap()).chain(moves).collect()
        }
        // A second copy of a card is refused in a window, which is beyond a question about one card.
        REACT if pos.get_all(custodian_engine::slot::USED).is_empty() => {
            plays(checker::moment_now(pos).unwrap()).collect()
        }
        SCORE => cards
            .map(|objective| (Enquiry::Score { player, objective }, takes(objective.into())))
            .collect(),
        // Copying a technology is no research.
        RESEARCH
            if sheet::has_transactions(pos.rules)
                && sheet::research::substitute(pos, player).is_some() =>
        {
            Vec::new()
        }
        RESEARCH => {
            let price = sheet::research::usual_price(pos);
            cards
                .map(|technology| {
                    (Enquiry::Research { player, technology, price }, takes(technology.into()))
                })
                .collect()
        }
        RETREAT => vec![(Enquiry::Retreat { player, from: system[0] }, takes(Word::YES.item()))],
        // Ships that have been given to another planet are no longer offered.
        BOMBARD if sheet::has_transactions(pos.rules) && prompt.allowed().next().is_none() => {
            Vec::new()
        }
        BOMBARD => {
            let named = prompt.text.args.iter().find_map(|it| match it {
                Arg::Item(item) => item.get(),
                _ => None,
            });
            let planet = named.or_else(|| sheet::battle(pos)?.planet).unwrap();
            vec![(
                Enquiry::Bombard { player, planet, invading: false },
                prompt.allowed().next().is_some(),
            )]
        }
        LAND if system.len() == 1 => {
            let planet = *stream.choose(&pos.planets_in(system[0]).collect::<Vec<_>>()).unwrap();
            let units = some_of(&[unit::GROUND_FORCE, unit::GROUND_FORCE, unit::PDS], stream);
            let allowed = prompt.check(&order(&units, |kind| Item::Landing(kind, planet))).is_ok();
            vec![(Enquiry::Land { player, planet, units }, allowed)]
        }
        PRODUCE if sheet::owed(pos) == 0 && pos.get(custodian_engine::slot::SOURCE).is_none() => {
            try_an_order(prompt, stream).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

fn some_of(kinds: &[UnitType], stream: &mut Stream) -> Vec<UnitType> {
    (0..=stream.below(4)).map(|_| *stream.choose(kinds).unwrap()).collect()
}

fn order(units: &[UnitType], item: impl Fn(UnitType) -> Item) -> Answer {
    let mut answer = Answer::default();
    units.iter().for_each(|&kind| answer.add(item(kind), 1));
    answer
}

fn try_an_order(prompt: &Prompt, stream: &mut Stream) -> Option<(Enquiry, bool)> {
    let Arg::Message(producer) = prompt.text.args.first()? else { return None };
    let Arg::Item(Item::Planet(planet)) = *producer.args.first()? else { return None };
    let units = some_of(&(0..8).map(UnitType).collect::<Vec<_>>(), stream);
    let allowed = prompt.check(&order(&units, Item::UnitType)).is_ok();
    Some((Enquiry::Build { player: prompt.player, planet, units }, allowed))
}

/// Activates a system in a copy of the game, and tries to move one stack there.
fn try_a_move(game: &Game, stream: &mut Stream) -> Option<(Enquiry, bool)> {
    let (pos, player) = (game.pos(), game.prompts()[0].player);
    let ships = pos.hexes().flat_map(|hex| sheet::capital_ships(pos, player, hex));
    let stack = stream.choose(&pos.units.stacks(ships))?.clone();
    let near = pos.hexes().filter(|hex| (1..=3).contains(&hex.distance(stack.top.system)));
    let to = *stream.choose(&near.collect::<Vec<_>>())?;
    let mut game = game.clone();
    let mut allowed = game.answer(player, Answer::one(to)).is_ok();
    if allowed {
        // Gives up on a game that stops for a card or a tariff first.
        let prompt =
            game.prompts().first().filter(|it| it.question == MOVE_SHIPS || it.question == TURN)?;
        allowed = prompt.check(&Answer(vec![(stack.top.id.into(), stack.count())])).is_ok();
    }
    Some((Enquiry::Move { player, units: stack.ids, to }, allowed))
}

#[test]
fn the_checker_agrees_with_the_game() {
    agrees("ti3", 8);
}

#[test]
fn it_agrees_with_a_game_of_the_fourth_edition() {
    agrees("ti4", 6);
}

fn agrees(preset: &str, games: u64) {
    let mut seen = BTreeSet::new();
    for seed in 0..games {
        let rules = custodian_rules::choose(preset, &[], &[]).unwrap();
        let entrants = vec![Entrant::default(); 4];
        let setup =
            Setup { rules, seed, entrants, galaxy: Galaxy::Generated, mode: Mode::default() };
        let (mut game, mut stream) = (Game::create(&setup).unwrap(), Stream::new(seed, 0));
        while !game.is_finished() && game.table().round < 12 {
            for (enquiry, allowed) in trials(&game, &mut stream) {
                let verdict = checker::ask(game.pos(), &enquiry);
                assert_eq!(verdict.is_yes(), allowed, "seed {seed}: {enquiry:?}: {verdict:?}");
                assert!(!verdict.findings.is_empty());
                seen.insert((
                    format!("{enquiry:?}").split(' ').next().unwrap().to_owned(),
                    allowed,
                ));
            }
            if game.prompts()[0].question == TURN {
                let findings = checker::audit(game.pos());
                assert!(findings.iter().all(|it| it.weight == Weight::Warns), "{findings:?}");
            }
            game.autoplay(if seed % 2 == 0 { Bot::Steward } else { Bot::Random }, 1).unwrap();
        }
    }
    for kind in ["Move", "Build", "Research", "Land", "Score", "Play"] {
        assert!(
            [true, false].iter().all(|&answer| seen.contains(&(kind.into(), answer))),
            "{kind}"
        );
    }
    assert!(seen.contains(&("Retreat".into(), true)), "{seen:?}");
}

fn sketch(edits: impl IntoIterator<Item = Edit>) -> Sketch {
    let choice = custodian_rules::choose("ti3", &[], &[]).unwrap();
    let mut sketch = Sketch::blank(choice, &[RaceId(3), RaceId(2), RaceId(7)]).unwrap();
    edits.into_iter().for_each(|edit| sketch.edit(edit).unwrap());
    sketch
}

fn add(owner: PlayerId, count: i32, kind: UnitType, system: Hex) -> Edit {
    Edit::AddUnits { owner, kind, count, system, berth: Berth::Space }
}

fn rules_of(sketch: &Sketch, weight: Weight) -> Vec<custodian_table::Citation> {
    let findings = sketch.verdict().unwrap().findings.into_iter();
    findings.filter(|it| it.weight == weight).map(|it| it.rule).collect()
}

#[test]
fn a_move_is_explained_and_survives_its_link() {
    let (from, between) = (Hex::new(0, -2), Hex::new(0, -1));
    let mut sketch =
        sketch([add(SOL, 1, unit::CRUISER, from), add(HACAN, 2, unit::FIGHTER, between)]);
    let units = sketch.pos().units.of(SOL).map(|it| it.id).collect();
    sketch.enquiry = Some(Enquiry::Move { player: SOL, units, to: Hex::CENTRE });
    let mut sketch = Sketch::load(&sketch.save()).unwrap();
    assert_eq!(sketch.verdict().unwrap().paths, [[from, between, Hex::CENTRE]]);
    assert!(rules_of(&sketch, Weight::Allows).contains(&rule("TI3-016")));

    sketch.edit(add(HACAN, 1, unit::DESTROYER, between)).unwrap();
    sketch.edit(Edit::Pool(SOL, Pool::Fleet, 0)).unwrap();
    assert_eq!(rules_of(&sketch, Weight::Forbids), [rule("TI3-016"), rule("TI3-019")]);
}

#[test]
fn a_dreadnought_bombards_only_with_an_invasion_and_nobody_retreats_without_a_counter() {
    let planet: PlanetId = sheet::mecatol_rex(sketch([]).pos()).unwrap();
    let mut sketch = sketch([
        add(SOL, 1, unit::DREADNOUGHT, Hex::CENTRE),
        Edit::Planet { planet, owner: Some(HACAN), exhausted: false },
        Edit::AddUnits {
            owner: HACAN,
            kind: unit::GROUND_FORCE,
            count: 1,
            system: Hex::CENTRE,
            berth: Berth::Planet(planet),
        },
    ]);
    for (enquiry, refusals) in [
        (Enquiry::Bombard { player: SOL, planet, invading: false }, vec![rule("TI3-066")]),
        (Enquiry::Bombard { player: SOL, planet, invading: true }, vec![]),
        (Enquiry::Retreat { player: SOL, from: Hex::CENTRE }, vec![rule("TI3-043")]),
    ] {
        sketch.enquiry = Some(enquiry);
        assert_eq!(rules_of(&sketch, Weight::Forbids), refusals);
    }
}

#[test]
fn the_shortest_way_to_a_technology_shares_its_steps() {
    let sketch = sketch([]);
    let named =
        |name| sketch.rules().cards_in(deck::TECHNOLOGY).find(|it| it.name == name).unwrap().id;
    let way = checker::way_to(sketch.pos(), SOL, named("Integrated Economy"));
    let expected = [
        "Enviro Compensator",
        "Stasis Capsules",
        "Micro Technology",
        "Cybernetics",
        "Integrated Economy",
    ];
    assert_eq!(way, expected.map(named));
}

#[test]
fn the_audit_names_each_broken_rule() {
    let sketch = sketch([
        add(SOL, 6, unit::DREADNOUGHT, Hex::CENTRE),
        add(HACAN, 1, unit::FIGHTER, Hex::CENTRE),
    ]);
    let mut cited: Vec<_> = sketch.audit().into_iter().map(|it| format!("{:?}", it.rule)).collect();
    cited.sort();
    assert_eq!(
        cited,
        ["TI3-032", "TI3-D1.9", "TI3-D6.5", "TI3-D7.4"].map(|id| format!("{:?}", rule(id)))
    );
}

fn example(kind: Kind) -> Sketch {
    Sketch::example(custodian_rules::choose("ti3", &[], &[]).unwrap(), kind).unwrap()
}

#[test]
fn each_kind_of_question_has_an_example_that_survives_its_link() {
    for kind in Kind::ALL {
        let sketch = example(kind);
        let opened = Sketch::load(&sketch.save()).unwrap();
        assert_eq!(opened.enquiry.as_ref().map(Enquiry::kind), Some(kind));
        assert_eq!(opened.verdict(), sketch.verdict());
        assert!(checker::is_example(&opened.pos()));
        // Nobody starts with an objective met, or at the moment for a card of battle.
        let is_yes = !matches!(kind, Kind::Score | Kind::Play);
        assert_eq!(sketch.verdict().unwrap().is_yes(), is_yes, "{kind:?}");
    }
}

#[test]
fn the_technology_that_would_give_a_carrier_the_range_is_named() {
    let mut sketch = example(Kind::Move);
    sketch.edit(add(SOL, 1, unit::CARRIER, checker::LANE[0])).unwrap();
    let units =
        sketch.pos().table.units.of(SOL).filter(|it| it.kind == unit::CARRIER).map(|it| it.id);
    sketch.enquiry =
        Some(Enquiry::Move { player: SOL, units: units.collect(), to: checker::LANE[2] });
    let telling = sketch.telling_technologies().into_iter();
    let named: Vec<_> = telling.map(|(card, yes)| (sketch.rules().card(card).name, yes)).collect();
    assert_eq!(named, [("XRD Transporters", true)]);
}

fn fourth(kind: Kind) -> Sketch {
    Sketch::example(custodian_rules::choose("ti4", &[], &[]).unwrap(), kind).unwrap()
}

fn named(sketch: &Sketch, name: &str) -> CardId {
    sketch.rules().cards().find(|card| card.name == name).unwrap().id
}

fn planet(sketch: &Sketch, name: &str) -> PlanetId {
    sketch.rules().planets().find(|planet| planet.name == name).unwrap().id
}

fn give(sketch: &mut Sketch, name: &str) {
    let (card, to) = (named(sketch, name), Spot::FaceUp(ASKER));
    sketch.edit(Edit::Card { card, from: Spot::Box, to }).unwrap();
}

fn allows(sketch: &Sketch, enquiry: Enquiry) -> bool {
    checker::ask(sketch.pos(), &enquiry).is_yes()
}

#[test]
fn each_example_of_the_fourth_edition_is_legal_and_answered() {
    for kind in Kind::ALL {
        let sketch = Sketch::load(&fourth(kind).save()).unwrap();
        let is_yes = !matches!(kind, Kind::Score | Kind::Play);
        assert_eq!(sketch.verdict().unwrap().is_yes(), is_yes, "{kind:?}: {:?}", sketch.verdict());
    }
}

#[test]
fn fighters_block_the_way_and_gravity_drive_helps_one_ship() {
    let mut sketch = fourth(Kind::Move);
    let moves = |sketch: &Sketch, to| {
        let units = sketch.pos().units.of(ASKER).map(|it| it.id).collect();
        allows(sketch, Enquiry::Move { player: ASKER, units, to })
    };
    assert!(moves(&sketch, LANE[2]) && !moves(&sketch, LANE[3]));
    give(&mut sketch, "Gravity Drive");
    assert!(moves(&sketch, LANE[3]));
    sketch.edit(add(ASKER, 1, unit::CRUISER, LANE[0])).unwrap();
    assert!(moves(&sketch, LANE[2]) && !moves(&sketch, LANE[3]));
    sketch.edit(add(HACAN, 1, unit::FIGHTER, LANE[1])).unwrap();
    assert!(!moves(&sketch, LANE[2]));
}

#[test]
fn a_retreat_needs_a_unit_or_planet_and_no_token() {
    let mut sketch = fourth(Kind::Retreat);
    let waiting = sketch.pos().units.at(LANE[1]).map(|it| it.id).collect();
    sketch.edit(Edit::RemoveUnits(waiting)).unwrap();
    sketch.edit(Edit::Counter(ASKER, LANE[1], true)).unwrap();
    assert_eq!(rules_of(&sketch, Weight::Forbids), [rule("TI4-67")]);
}

#[test]
fn a_specialty_stands_for_a_prerequisite_but_does_not_also_pay() {
    let mut sketch = fourth(Kind::Research);
    let (technology, thibah) = (named(&sketch, "Gravity Drive"), planet(&sketch, "Thibah"));
    let research = |price| Enquiry::Research { player: ASKER, technology, price };
    assert!(!allows(&sketch, research(None)));
    sketch.edit(Edit::Planet { planet: thibah, owner: Some(ASKER), exhausted: false }).unwrap();
    let all = sheet::available(sketch.pos(), ASKER, sheet::Currency::Resources);
    assert!(allows(&sketch, research(Some(all - 1))));
    assert!(!allows(&sketch, research(Some(all))));
}

#[test]
fn landing_on_mecatol_rex_takes_6_influence() {
    let mut sketch = fourth(Kind::Land);
    let (planet, units) = (planet(&sketch, "Mecatol Rex"), vec![unit::GROUND_FORCE]);
    sketch.edit(add(ASKER, 1, unit::CARRIER, Hex::CENTRE)).unwrap();
    sketch.edit(add(ASKER, 1, unit::GROUND_FORCE, Hex::CENTRE)).unwrap();
    let short = 6 - sheet::available(sketch.pos(), ASKER, sheet::Currency::Influence);
    for (goods, may) in [(short - 1, false), (short, true)] {
        sketch.edit(Edit::Goods(ASKER, goods)).unwrap();
        assert_eq!(
            allows(&sketch, Enquiry::Land { player: ASKER, planet, units: units.clone() }),
            may
        );
    }
}

#[test]
fn the_audit_counts_commodities_and_secret_objectives() {
    let mut sketch = fourth(Kind::Build);
    let forbidden = |sketch: &Sketch| -> Vec<_> {
        sketch
            .audit()
            .into_iter()
            .filter(|it| it.weight == Weight::Forbids)
            .map(|it| it.rule)
            .collect()
    };
    assert_eq!(forbidden(&sketch), []);
    sketch.edit(Edit::Commodities(ASKER, 7)).unwrap();
    sketch.edit(Edit::Unknown(ASKER, deck::SECRET, 4)).unwrap();
    assert_eq!(forbidden(&sketch), [rule("TI4-20"), rule("TI4-52")]);
}
