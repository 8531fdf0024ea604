//! What a system shows, in words for a screen reader.

use custodian_language::tr;
use custodian_rules::sheet::{Yield, planet_values};
use custodian_table::{Arg, Hex, Place, PlanetId, PlayerId, msg};

use super::Chart;

pub fn of(chart: &Chart, hex: Hex) -> Option<String> {
    let (scene, pos) = (chart.scene, chart.scene.pos());
    let force = |player: PlayerId, planet: Option<PlanetId>| {
        let units = pos.units.at(hex).filter(|it| it.owner == player && it.planet() == planet);
        let kinds: Vec<_> = units.map(|it| it.kind).collect();
        (!kinds.is_empty()).then(|| pos.text(&msg!("{} has {}", player, Arg::units(kinds))))
    };
    let contents = |planet: Option<PlanetId>| {
        let tokens = pos.tokens_at(planet.map_or(Place::Space(hex), Place::Planet));
        let tokens = tokens.map(|token| pos.text(&pos.describe_token(token)));
        pos.player_ids().filter_map(move |player| force(player, planet)).chain(tokens)
    };
    let mut parts = Vec::from_iter(chart.invites(hex).then(|| tr!("Can be picked")));
    parts.extend(chart.active.contains(&hex).then(|| tr!("Highlighted")));
    for planet in pos.planets_in(hex) {
        let Yield { resources, influence } = planet_values(pos, planet);
        let holding = pos.holding(planet);
        let mut facts = vec![
            tr!("{} resource{s}", resources),
            tr!("{} influence", influence),
            holding.map_or(tr!("neutral"), |it| tr!("held by {}", scene.title(it.owner))),
        ];
        facts.extend(holding.filter(|it| it.exhausted).map(|_| tr!("exhausted")));
        facts.extend(contents(Some(planet)));
        parts.push(format!("{}: {}", scene.title(planet), facts.join(", ")));
    }
    let mut listing = |title: &str, names: Vec<String>| {
        parts.extend((!names.is_empty()).then(|| format!("{title}: {}", names.join(", "))));
    };
    listing(tr("In space"), contents(None).collect());
    listing(tr("Wormholes"), pos.wormholes(hex).iter().map(|it| tr(it.name()).into()).collect());
    let counters = pos.system(hex).into_iter().flat_map(|system| &system.counters);
    listing(&scene.phrase("Command counters"), counters.map(|&it| scene.title(it)).collect());
    (!parts.is_empty()).then(|| parts.join(". "))
}
