//! The entries of units, races and tiles, and the ids of all components.

use custodian_engine::{
    Card, Planet, Position, Race, Refresh, Ruleset, Tile, TileKind, UnitClass, UnitDef, Wormhole,
};
use custodian_rules::sheet::research::Racial;
use custodian_rules::sheet::{self, unit_cards, unit_facts};
use custodian_rules::unit::GROUND_FORCE;
use custodian_table::{Item, Table, UnitType};

use crate::book::Book;
use crate::entry::{capitalised, facts, listed, slug};
use crate::{Entry, cards};

/// The source of whatever is read off a card, sheet or tile.
const PRINTED: &str = "Printed components";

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
    entry.source = PRINTED;
    entry.related.extend(Book::of(rules).pointing_to(&entry.id));
    Some(entry)
}

/// A number, unless it is no more than the usual one.
fn above(usual: i32, number: i32) -> String {
    if number > usual { number.to_string() } else { String::new() }
}

fn unit(rules: &Ruleset, unit: &UnitDef) -> Entry {
    let values = unit.printed;
    let dice = |count: i32| if count == 1 { "1 die".into() } else { format!("{count} dice") };
    let shots = |count: i32, on: Option<i32>| match on {
        Some(on) => format!("{} hitting on {on}", dice(count)),
        None => dice(count),
    };
    let mut text = String::from(match unit.class {
        UnitClass::Ship => "A ship, which counts against fleet supply.",
        UnitClass::Fighter => "A small ship, which needs capacity instead of fleet supply.",
        UnitClass::Ground => "A unit that takes and holds planets, and travels as cargo.",
        UnitClass::Structure => "A structure, which stands on a planet.",
        UnitClass::Passenger => "It stays on a planet or rides on any ship, and takes no room.",
        UnitClass::Rover => "A ship while it is in space, which can also fight on a planet.",
    });
    if values.dice > 0 {
        text += &format!(" It rolls {} and hits on {} or more.", dice(values.dice), values.combat);
    }
    if let Some((combat, count)) = values.on_ground {
        text += &format!(" On a planet it rolls {} and hits on {combat} or more.", dice(count));
    }
    if values.sustains_twice {
        text += " The first two hits that it takes only damage it.";
    } else if values.sustains_damage {
        text += " The first hit that it takes only damages it.";
    }
    if values.barrage_dice > 0 {
        let shots = shots(values.barrage_dice, values.barrage_on);
        text += &match values.barrage_on {
            Some(_) => format!(" In the first round of a combat it fires {shots} at fighters."),
            None => format!(" Before a battle it fires {shots} at fighters."),
        };
    }
    if values.cannon_on.is_some() {
        text += &format!(" Its space cannon is {}.", shots(values.cannon_dice, values.cannon_on));
    }
    if values.shields {
        text += " Its planetary shield keeps its planet from being bombarded.";
    }
    if values.breaks_shields {
        text += " Other players' units in its system have no planetary shield.";
    }
    if values.bombard_dice > 0 {
        let when = if values.bombards_alone { "whether or not" } else { "but only where" };
        let shots = shots(values.bombard_dice, values.bombard_on);
        text += &format!(" It bombards with {shots}, {when} your troops land.");
    }
    let cards: Vec<&Card> = unit_cards(rules, unit.id).collect();
    let pos = Position { rules, table: &Table::default() };
    let numbers = |values| unit_facts(values).into_iter().map(|(label, it)| (label, pos.text(&it)));
    let mut printed: Vec<_> = numbers(values).collect();
    if let [card] = cards[..] {
        text = format!("{text} {}", card.summary);
    } else if !cards.is_empty() {
        text += " Each race's card gives its numbers and its ability.";
        let line = |card: &&Card| {
            let numbers = numbers(*card.detail()?)
                .map(|(label, it)| format!("{} {it}", label.to_lowercase()));
            Some((card.name, listed(numbers)))
        };
        printed = cards.iter().filter_map(line).collect();
    }
    printed.push(("Pieces", unit.pieces.map_or("unlimited".into(), |pieces| pieces.to_string())));
    Entry {
        title: capitalised(unit.name),
        text,
        facts: facts(printed),
        related: ids(rules, cards.iter().map(|card| card.id)),
        section: "Unit".into(),
        keywords: "how far it moves, how fast, cost, hits on, how many dice, how many, stats",
        ..Entry::default()
    }
}

fn race(rules: &Ruleset, race: &Race) -> Entry {
    let abilities = rules.cards().filter(|card| card.race == Some(race.id));
    let units = race.units.iter().map(|&stack| amount_of(rules, stack));
    let technologies = race.technologies.iter().copied();
    let is_own = |card: &&Card| card.detail().is_some_and(|it: &Racial| it.race == race.id);
    let own = rules.cards().filter(is_own);
    let notes = rules.cards().filter(|card| sheet::note_issuer(card) == Some(race.id));
    let cards = abilities.clone().chain(own.clone()).chain(notes.clone()).map(|card| card.id);
    let cards = cards.chain(technologies.clone());
    let is_faction = sheet::has_transactions(rules);
    // The fourth edition prints a name on each ability, and players use it.
    let told = |card: &Card| match is_faction {
        true => format!("{}: {}", card.name, card.summary),
        false => card.summary.into(),
    };

    Entry {
        title: race.title.into(),
        text: abilities.map(told).collect::<Vec<_>>().join(" "),
        facts: facts([
            ("Home system", rules.tile(race.home).map(Tile::name).unwrap_or_default()),
            ("Starting units", listed(units)),
            ("Starting technologies", listed(technologies.map(|card| rules.card(card).name))),
            (
                if is_faction { "Faction technologies" } else { "Racial technologies" },
                listed(own.map(|card| card.name)),
            ),
            ("Promissory note", listed(notes.map(|card| card.name))),
            ("Trade contracts", listed(race.contracts())),
            ("Commodities", above(0, race.commodities())),
        ]),
        section: rules.phrase("Race").into(),
        keywords: "abilities, special powers, faction, start with",
        related: ids(rules, cards.map(Item::from).chain([race.home.into()])),
        ..Entry::default()
    }
}

fn tile(rules: &Ruleset, tile: &Tile) -> Entry {
    let native = rules.races().find(|race| race.home == tile.id);
    let kind = match (native, tile.kind) {
        (Some(race), _) => format!("The home system of the {}.", race.name),
        (_, TileKind::Home) => "A home system that stands in for one kept off the board.".into(),
        (_, TileKind::Centre) => "The system at the centre of the galaxy.".into(),
        _ if tile.anomaly.is_some() => {
            rules.phrase("A special system, with its own rule of movement.").into()
        }
        _ if tile.planets.is_empty() => "A system without planets.".into(),
        _ => "A regular system.".into(),
    };
    let wormholes = tile.wormholes.iter().map(|wormhole| match wormhole {
        Wormhole::Alpha => "It has an alpha wormhole.".into(),
        Wormhole::Beta => "It has a beta wormhole.".into(),
        Wormhole::Gamma => "It has a gamma wormhole.".into(),
        Wormhole::Delta => "It has a delta wormhole.".into(),
    });
    let sentences =
        [kind].into_iter().chain(tile.planets.iter().map(|it| planet(rules, it))).chain(wormholes);
    Entry {
        title: tile.name(),
        text: sentences.collect::<Vec<_>>().join(" "),
        facts: facts([("Number", listed(tile.number)), ("Copies", above(1, tile.copies.into()))]),
        section: "System tile".into(),
        related: ids(rules, native.map(|race| race.id)),
        ..Entry::default()
    }
}

fn planet(rules: &Ruleset, planet: &Planet) -> String {
    let Planet { name, resources, influence, specialties, .. } = planet;
    let plural = if *resources == 1 { "" } else { "s" };
    let mut text = format!("{name} gives {resources} resource{plural} or {influence} influence");
    if let Some(nature) = planet.nature {
        text += &format!(", and is {}", nature.name());
    }
    for colour in *specialties {
        text += &format!(", and has a {} specialty", colour.name());
    }
    if planet.is_station {
        text += ". It is a trade station";
    }
    let refresh = planet.refresh.map(|refresh| match refresh {
        Refresh::Goods(amount) => format!("{amount} trade goods"),
        Refresh::Card(card) => format!("the use of {}", rules.card(card).name),
        Refresh::Units(amount, kind) if rules.has_unit(kind) => amount_of(rules, (amount, kind)),
        Refresh::Units(amount, _) => amount_of(rules, (amount, GROUND_FORCE)),
    });
    text.extend(refresh.map(|gift| format!(". Its refresh ability gives {gift}")));
    text + "."
}

/// "2 carriers".
fn amount_of(rules: &Ruleset, (count, kind): (i32, UnitType)) -> String {
    let unit = rules.unit(kind);
    format!("{count} {}", if count == 1 { unit.name } else { unit.plural })
}
