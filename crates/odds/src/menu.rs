//! What is worth offering for one side of a battle: the units, cards and terrain that can change it.

use custodian_engine::{Position, Ruleset, UnitClass};
use custodian_rules::sheet::research;
use custodian_rules::{deck, sheet, unit};
use custodian_table::{Arrange, CardId, PlayerId, RaceId, UnitType};

use crate::notation::CARD_DECKS;
use crate::{Battle, Forces, Order, Place, Terrain, Units};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    /// The one that would be lost last comes first.
    pub units: Vec<UnitType>,
    /// Leaders and mercenaries.
    pub followers: Vec<UnitType>,
    pub technologies: Vec<CardId>,
    pub cards: Vec<CardId>,
    pub terrains: Vec<Terrain>,
    pub has_mine: bool,
}

impl Menu {
    /// A card is listed if it changes a trial battle of some of every unit, in any of the places.
    pub fn new(rules: &Ruleset, places: &[Place], attacking: bool, race: Option<RaceId>) -> Self {
        let takes_part = |kind: UnitType| {
            places.iter().any(|&place| match (rules.unit(kind).class, place) {
                (UnitClass::Ship | UnitClass::Fighter, Place::Ground) => attacking,
                (UnitClass::Ground, Place::Space) => false,
                (UnitClass::Structure, _) => {
                    kind == unit::PDS && (!attacking || place == Place::Space)
                }
                (UnitClass::Passenger, _) => LEADERS.contains(&kind),
                _ => true,
            })
        };
        let mut units: Vec<UnitType> =
            rules.units().map(|it| it.id).filter(|&it| takes_part(it)).collect();
        units.arrange_by(|&kind| {
            (rules.unit(kind).class == UnitClass::Structure, usize::MAX - Order::rank(kind))
        });
        let (followers, units) = units.into_iter().partition(|&it| {
            matches!(rules.unit(it).class, UnitClass::Passenger | UnitClass::Rover)
        });
        let side = usize::from(!attacking);
        let trials: Vec<_> = places.iter().map(|&place| trial(rules, place, side, race)).collect();
        let usual: Vec<_> = trials.iter().map(|battle| battle.odds(rules)).collect();
        let matters = |change: &dyn Fn(&mut Forces)| {
            trials.iter().zip(&usual).any(|(battle, usual)| {
                let mut battle = battle.clone();
                change(&mut battle.sides[side]);
                battle.odds(rules).is_ok_and(|odds| {
                    usual.as_ref().is_ok_and(|usual| {
                        (odds.attacker_wins, odds.draw) != (usual.attacker_wins, usual.draw)
                    })
                })
            })
        };
        let mut menu = Self { units, followers, ..Self::default() };
        for card in rules.cards().filter(|card| card.race.is_none_or(|it| Some(it) == race)) {
            let is_foreign =
                card.detail::<research::Racial>().is_some_and(|it| Some(it.race) != race);
            if card.deck == deck::TECHNOLOGY {
                let is_sampled = usual.iter().all(Result::is_err);
                menu.technologies.extend(
                    (!is_foreign && (is_sampled || matters(&|it| it.technologies.push(card.id))))
                        .then_some(card.id),
                );
            } else if CARD_DECKS.contains(&card.deck) {
                menu.cards.extend(matters(&|it| it.cards.push(card.id)).then_some(card.id));
            }
        }
        menu.terrains = Terrain::ALL.into();
        menu.terrains.retain(|&terrain| matters(&|it| it.terrain = Some(terrain)));
        menu.has_mine = matters(&|it| it.has_mine = true);
        menu
    }
}

/// The leaders that bear on a fight.
const LEADERS: [UnitType; 3] = [unit::ADMIRAL, unit::GENERAL, unit::AGENT];

fn trial(rules: &Ruleset, place: Place, side: usize, race: Option<RaceId>) -> Battle {
    const SHIPS: [(i32, UnitType); 6] = [
        (2, unit::FIGHTER),
        (1, unit::DESTROYER),
        (1, unit::CRUISER),
        (1, unit::CARRIER),
        (2, unit::DREADNOUGHT),
        (1, unit::WAR_SUN),
    ];
    let forces = |at: usize| {
        let units = SHIPS.into_iter().chain([(4, unit::GROUND_FORCE), (1, unit::PDS)]);
        let units = units.filter(|&(_, kind)| rules.has_unit(kind)).map(|(count, kind)| Units {
            count,
            kind,
            wounds: 0,
        });
        Forces { race: race.filter(|_| at == side), units: units.collect(), ..Forces::default() }
    };
    Battle { sides: [0, 1].map(forces), place }
}

impl Battle {
    /// How often a side's units of one type can be damaged.
    pub fn sustains(&self, rules: &Ruleset, attacking: bool, kind: UnitType) -> i32 {
        let mut bare = self.clone();
        bare.sides.iter_mut().for_each(|side| side.units.clear());
        let Ok((table, _)) = bare.lay_out(rules) else { return 0 };
        sheet::unit_values(Position { rules, table: &table }, PlayerId((!attacking).into()), kind)
            .sustains()
    }
}
