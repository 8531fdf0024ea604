//! Picking strategy cards, and the choices within them.

use custodian_rules::sheet::{self, count};
use custodian_rules::solo::{self, Distances};
use custodian_rules::unit::{PDS, SPACE_DOCK};
use custodian_table::{Answer, CardId, Hex, Item, Phase, PlanetId, Pool, Word};

use super::mind::{Mind, initiative, worth, yields};

pub fn pick(mind: &mut Mind) -> Option<Answer> {
    let (pos, die) = (mind.pos, solo::die(mind.pos)?);
    let number = |card: CardId| initiative(pos, card);
    mind.narrow("SOLO-024", "The number rolled", &|card| (number(card) != die).into());
    mind.narrow("SOLO-025", "The most trade goods", &|card| -pos.bonus(card));
    mind.narrow("SOLO-026", "The number nearest the roll", &|card| (number(card) - die).abs());
    mind.narrow("SOLO-027", "The higher number", &|card| -number(card));
    mind.settle()
}

/// SOLO-031, and SOLO-R04 for tokens that come at any other time.
pub fn gain_tokens(mind: &mut Mind) -> Option<Answer> {
    let to_fleet = mind.pos.phase == Phase::Status && mind.pos[mind.bot].pools[Pool::Fleet] < 5;
    if to_fleet {
        mind.because("SOLO-031", "Its fleet pool has fewer than 5, and gets one");
    }
    let wishes =
        [(Pool::Fleet, to_fleet.into()), (Pool::Command, i32::MAX), (Pool::Fleet, i32::MAX)];
    Some(mind.prompt.fill(wishes.map(|(pool, wanted)| (pool.into(), wanted))))
}

pub fn buy_tokens(mind: &mut Mind) -> Option<Answer> {
    let pos = mind.pos;
    if solo::custodians_are_present(pos)
        && sheet::fleet(pos, mind.bot, Hex::CENTRE).next().is_some()
    {
        mind.because("SOLO-038", "It keeps its influence for the custodians token");
        return Some(Answer::default());
    }
    let tokens = |planets: &[PlanetId]| {
        planets.iter().map(|&it| yields(pos, it).influence).sum::<i32>() / solo::INFLUENCE_PER_TOKEN
    };
    let mut spent: Vec<PlanetId> = mind.all();
    spent.retain(|&planet| yields(pos, planet).resources == 0);
    let ranked = mind.ranked(&|planet| [-yields(pos, planet).influence, 0, 0, 0]);
    let mut ranked = ranked.into_iter().filter_map(Item::get);
    let more =
        [spent.clone(), ranked.find(|&it| yields(pos, it).resources == 1).into_iter().collect()]
            .concat();
    if tokens(&more) > tokens(&spent) {
        mind.because("SOLO-037", "Its planets of 0 resources, and its best of 1, which buys more");
        return Some(Answer::list(more));
    }
    if tokens(&spent) == 0 {
        return Some(Answer::default());
    }
    mind.because("SOLO-036", "Its planets of 0 resources buy tokens");
    Some(Answer::list(spent))
}

pub fn shelter(mind: &mut Mind) -> Option<Answer> {
    mind.nearest_enemies("SOLO-039");
    mind.narrow("SOLO-039", "The centre", &|hex: Hex| (hex != Hex::CENTRE).into());
    mind.nearest_home("SOLO-039");
    mind.settle()
}

pub fn ready(mind: &mut Mind) -> Option<Answer> {
    let pos = mind.pos;
    mind.because("SOLO-040", "The highest resources and influence together");
    let order = mind.ranked(&|planet| [-worth(pos, planet), 0, 0, 0]);
    mind.just_enough(&order)
}

/// The rank of a planet that is no site for a dock.
const NO_SITE: i32 = 0;

/// Lower is better: home, Mecatol Rex, and then the planets near it (SOLO-R08).
fn dock_ranks<'a>(mind: &Mind<'a>) -> impl Fn(PlanetId) -> i32 + use<'a> {
    let (pos, home) = (mind.pos, mind.pos[mind.bot].home);
    let centre = Distances::from_mecatol_rex(pos, mind.bot);
    move |planet| match pos.system_of(planet) {
        hex if hex == home => -300 - yields(pos, planet).resources,
        Some(Hex::CENTRE) => -200,
        Some(hex) if centre.to(hex) <= 2 => -100 - yields(pos, planet).resources,
        _ => NO_SITE,
    }
}

pub fn dock_site(mind: &mut Mind) -> Option<Answer> {
    let (pos, rank) = (mind.pos, dock_ranks(mind));
    let docks = pos.units.of(mind.bot).filter(|unit| unit.kind == SPACE_DOCK);
    let worst = docks.filter_map(|dock| dock.planet()).map(&rank).max();
    let all_built = sheet::reinforcements(pos, mind.bot, SPACE_DOCK) == Some(0);
    let bar = worst.filter(|_| all_built).unwrap_or(NO_SITE);
    mind.left.retain(|site| site.get().is_some_and(|planet| rank(planet) < bar));
    if mind.left.is_empty() {
        return mind.answer(Word::PASS, "SOLO-045", "No site for a dock is good enough");
    }
    let priority = "Home, then Mecatol Rex, then the most resources within 2 systems of it";
    mind.narrow("SOLO-043", priority, &rank);
    mind.settle()
}

pub fn old_dock(mind: &mut Mind) -> Option<Answer> {
    let rank = dock_ranks(mind);
    mind.narrow("SOLO-044", "The dock on the worst site", &|planet| -rank(planet));
    mind.settle()
}

pub fn pds_site(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot) = (mind.pos, mind.bot);
    let guns = |planet| count(sheet::stationed(pos, bot, planet, PDS));
    mind.left = mind.ranked(&|planet| [guns(planet), -worth(pos, planet), 0, 0]);
    mind.left.truncate(2);
    mind.because("SOLO-046", "Its 2 best planets, those without a PDS first");
    mind.settle()
}

pub fn lift(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot) = (mind.pos, mind.bot);
    let own = |hex| count(pos.units.at(hex).filter(|unit| unit.owner == bot));
    mind.narrow("SOLO-054", "The most of its units", &|hex| -own(hex));
    mind.nearest_enemies("SOLO-054");
    mind.nearest_mecatol_rex("SOLO-054");
    mind.settle()
}
