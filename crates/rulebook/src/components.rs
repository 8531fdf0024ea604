//! The entries of units, races and tiles, and the ids of all components.

use custodian_engine::{
    Card, Planet, Position, Race, Refresh, Ruleset, Tile, TileKind, UnitClass, UnitDef, Wormhole,
};
use custodian_language::{capitalised, mark, tr};
use custodian_rules::sheet::research::Racial;
use custodian_rules::sheet::{self, unit_cards, unit_facts};
use custodian_rules::unit::GROUND_FORCE;
use custodian_table::{Item, Table};

use crate::book::Book;
use crate::entry::{facts, listed, slug};
use crate::{Entry, cards};

/// The source of whatever is read off a card, sheet or tile.
const PRINTED: &str = mark("Printed components");

pub fn all(rules: &Ruleset) -> impl Iterator<Item = Item> {
    let units = rules.units().map(|unit| Item::from(unit.id));
    let races = rules.races().map(|race| race.id.into());
    let cards = rules.cards().map(|card| card.id.into());
    units.chain(races).chain(cards).chain(rules.tiles().map(|tile| tile.id.into()))
}

pub fn find(rules: &Ruleset, wanted: &str) -> Option<Item> {
    all(rules).find(|&item| id(rules, item).is_some_and(|id| id.eq_ignore_ascii_case(wanted)))
}

pub fn id(rules: &Ruleset, item: Item) -> Option<String> {
    Some(match item {
        Item::Card(card) => cards::id(rules, rules.card(card)),
        Item::UnitType(kind) => format!("unit-{}", slug(rules.unit(kind).name)),
        Item::Race(race) => format!("race-{}", slug(rules.race(race)?.name)),
        Item::Tile(tile) => match rules.tile(tile)? {
            Tile { number: Some(number), .. } => format!("tile-{number}"),
            tile => format!("tile-{}", slug(&tile.name())),
        },
        _ => return None,
    })
}

pub fn ids<T: Into<Item>>(rules: &Ruleset, items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().filter_map(|item| id(rules, item.into())).collect()
}

pub fn entry(rules: &Ruleset, item: Item) -> Option<Entry> {
    let mut entry = match item {
        Item::Card(card) if rules.has_card(card) => cards::entry(rules, rules.card(card)),
        Item::UnitType(kind) => unit(rules, rules.units().find(|unit| unit.id == kind)?),
        Item::Race(id) => race(rules, rules.race(id)?),
        Item::Tile(id) => tile(rules, rules.tile(id)?),
        Item::Planet(planet) => return entry(rules, rules.tile_of(planet)?.into()),
        _ => return None,
    };
    entry.id = id(rules, item)?;
    entry.source = tr(PRINTED);
    entry.related.extend(Book::of(rules).pointing_to(&entry.id));
    Some(entry)
}

/// A number, unless it is no more than the usual one.
fn above(usual: i32, number: i32) -> String {
    if number > usual { number.to_string() } else { String::new() }
}

/// What a unit's printed values mean, a sentence for each.
fn unit_sentences(unit: &UnitDef) -> Vec<String> {
    let values = unit.printed;
    let dice = |count: i32| tr!("{} {die|dice}", count);
    let shots = |count: i32, on: Option<i32>| match on {
        Some(on) => tr!("{} hitting on {}", dice(count), on),
        None => dice(count),
    };
    let mut text = vec![String::from(match unit.class {
        UnitClass::Ship => tr("A ship, which counts against fleet supply."),
        UnitClass::Fighter => tr("A small ship, which needs capacity instead of fleet supply."),
        UnitClass::Ground => tr("A unit that takes and holds planets, and travels as cargo."),
        UnitClass::Structure => tr("A structure, which stands on a planet."),
        UnitClass::Passenger => tr("It stays on a planet or rides on any ship, and takes no room."),
        UnitClass::Rover => tr("A ship while it is in space, which can also fight on a planet."),
    })];
    if values.dice > 0 {
        text.push(tr!("It rolls {} and hits on {} or more.", dice(values.dice), values.combat));
    }
    if let Some((combat, count)) = values.on_ground {
        text.push(tr!("On a planet it rolls {} and hits on {} or more.", dice(count), combat));
    }
    if values.sustains_twice {
        text.push(tr!("The first two hits that it takes only damage it."));
    } else if values.sustains_damage {
        text.push(tr!("The first hit that it takes only damages it."));
    }
    if values.barrage_dice > 0 {
        let shots = shots(values.barrage_dice, values.barrage_on);
        text.push(match values.barrage_on {
            Some(_) => tr!("In the first round of a combat it fires {} at fighters.", shots),
            None => tr!("Before a battle it fires {} at fighters.", shots),
        });
    }
    if values.cannon_on.is_some() {
        text.push(tr!("Its space cannon is {}.", shots(values.cannon_dice, values.cannon_on)));
    }
    if values.shields {
        text.push(tr!("Its planetary shield keeps its planet from being bombarded."));
    }
    if values.breaks_shields {
        text.push(tr!("Other players' units in its system have no planetary shield."));
    }
    if values.bombard_dice > 0 {
        let shots = shots(values.bombard_dice, values.bombard_on);
        text.push(match values.bombards_alone {
            true => tr!("It bombards with {}, whether or not your troops land.", shots),
            false => tr!("It bombards with {}, but only where your troops land.", shots),
        });
    }
    text
}

fn unit(rules: &Ruleset, unit: &UnitDef) -> Entry {
    let mut text = unit_sentences(unit);
    let cards: Vec<&Card> = unit_cards(rules, unit.id).collect();
    let pos = Position { rules, table: &Table::default() };
    let numbers = |values| unit_facts(values).into_iter().map(|(label, it)| (label, pos.text(&it)));
    let mut printed: Vec<_> = numbers(unit.printed).collect();
    if let [card] = cards[..] {
        text.push(tr(card.summary).into());
    } else if !cards.is_empty() {
        text.push(tr!("Each race's card gives its numbers and its ability."));
        let line = |card: &&Card| {
            let numbers = numbers(*card.detail()?)
                .map(|(label, it)| format!("{} {it}", tr(label).to_lowercase()));
            Some((card.name, listed(numbers)))
        };
        printed = cards.iter().filter_map(line).collect();
    }
    let pieces = unit.pieces.map_or(tr!("unlimited"), |pieces| pieces.to_string());
    printed.push((mark("Pieces"), pieces));
    Entry {
        title: capitalised(tr(unit.name)),
        english_title: capitalised(unit.name),
        text: text.join(" "),
        facts: facts(printed),
        related: ids(rules, cards.iter().map(|card| card.id)),
        section: tr!("Unit"),
        keywords: tr("how far it moves, how fast, cost, hits on, how many dice, how many, stats"),
        ..Entry::default()
    }
}

fn race(rules: &Ruleset, race: &Race) -> Entry {
    let abilities = rules.cards().filter(|card| card.race == Some(race.id));
    let units = race.units.iter().map(|&(count, kind)| rules.unit(kind).counted(count));
    let technologies = race.technologies.iter().copied();
    let is_own = |card: &&Card| card.detail().is_some_and(|it: &Racial| it.race == race.id);
    let own = rules.cards().filter(is_own);
    let notes = rules.cards().filter(|card| sheet::note_issuer(card) == Some(race.id));
    let cards = abilities.clone().chain(own.clone()).chain(notes.clone()).map(|card| card.id);
    let cards = cards.chain(technologies.clone());
    let is_faction = sheet::has_transactions(rules);
    // The fourth edition prints a name on each ability, and players use it.
    let told = |card: &Card| match is_faction {
        true => format!("{}: {}", tr(card.name), tr(card.summary)),
        false => tr(card.summary).into(),
    };

    Entry {
        title: tr(race.title).into(),
        english_title: race.title.into(),
        text: abilities.map(told).collect::<Vec<_>>().join(" "),
        facts: facts([
            (mark("Home system"), rules.tile(race.home).map(Tile::shown_name).unwrap_or_default()),
            (mark("Starting units"), listed(units)),
            (
                mark("Starting technologies"),
                listed(technologies.map(|card| tr(rules.card(card).name))),
            ),
            (
                if is_faction { mark("Faction technologies") } else { mark("Racial technologies") },
                listed(own.map(|card| tr(card.name))),
            ),
            (mark("Promissory note"), listed(notes.map(|card| tr(card.name)))),
            (mark("Trade contracts"), listed(race.contracts())),
            (mark("Commodities"), above(0, race.commodities())),
        ]),
        section: rules.phrase("Race").into(),
        keywords: tr("abilities, special powers, faction, start with"),
        related: ids(rules, cards.map(Item::from).chain([race.home.into()])),
        ..Entry::default()
    }
}

fn tile(rules: &Ruleset, tile: &Tile) -> Entry {
    let native = rules.races().find(|race| race.home == tile.id);
    let kind = match (native, tile.kind) {
        (Some(race), _) => tr!("The home system of the {}.", tr(race.name)),
        (_, TileKind::Home) => tr!("A home system that stands in for one kept off the board."),
        (_, TileKind::Centre) => tr!("The system at the centre of the galaxy."),
        _ if tile.anomaly.is_some() => {
            rules.phrase("A special system, with its own rule of movement.").into()
        }
        _ if tile.planets.is_empty() => tr!("A system without planets."),
        _ => tr!("A regular system."),
    };
    let wormholes = tile.wormholes.iter().map(|wormhole| match wormhole {
        Wormhole::Alpha => tr!("It has an alpha wormhole."),
        Wormhole::Beta => tr!("It has a beta wormhole."),
        Wormhole::Gamma => tr!("It has a gamma wormhole."),
        Wormhole::Delta => tr!("It has a delta wormhole."),
    });
    let sentences =
        [kind].into_iter().chain(tile.planets.iter().map(|it| planet(rules, it))).chain(wormholes);
    Entry {
        title: tile.shown_name(),
        english_title: tile.name(),
        text: sentences.collect::<Vec<_>>().join(" "),
        facts: facts([
            (mark("Number"), listed(tile.number)),
            (mark("Copies"), above(1, tile.copies.into())),
        ]),
        section: tr!("System tile"),
        related: ids(rules, native.map(|race| race.id)),
        ..Entry::default()
    }
}

fn planet(rules: &Ruleset, planet: &Planet) -> String {
    let Planet { name, resources, influence, specialties, .. } = planet;
    let mut text = tr!("{} gives {} resource{s} or {} influence", name, resources, influence);
    if let Some(nature) = planet.nature {
        text += &tr!(", and is {}", tr(nature.name()));
    }
    for colour in *specialties {
        text += &tr!(", and has a {} specialty", tr(colour.name()));
    }
    if planet.is_station {
        text += tr(". It is a trade station");
    }
    let refresh = planet.refresh.map(|refresh| match refresh {
        Refresh::Goods(amount) => tr!("{} trade goods", amount),
        Refresh::Card(card) => tr!("the use of {}", tr(rules.card(card).name)),
        Refresh::Units(amount, kind) if rules.has_unit(kind) => rules.unit(kind).counted(amount),
        Refresh::Units(amount, _) => rules.unit(GROUND_FORCE).counted(amount),
    });
    text.extend(refresh.map(|gift| tr!(". Its refresh ability gives {}", gift)));
    text + "."
}
