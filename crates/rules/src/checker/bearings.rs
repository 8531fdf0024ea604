//! Which facts bear on an answer, where the editions differ. A form asks only for those.

use custodian_engine::Position;

use super::fourth;

#[derive(Clone, Copy, Debug)]
pub struct Bearings {
    /// Whether a PDS can be carried and landed.
    pub pds_are_cargo: bool,
    /// Whether it matters to a bombardment that troops land.
    pub landing_on_bombardment: bool,
    /// Whether it matters to a retreat that the player has units where it leads.
    pub presence_on_retreat: bool,
    /// Whether planets matter even to a free technology, as their specialties meet prerequisites.
    pub planets_on_research: bool,
}

impl Bearings {
    pub fn of(pos: Position) -> Self {
        let is_fourth = fourth::applies(pos);
        Self {
            pds_are_cargo: !is_fourth,
            landing_on_bombardment: !is_fourth,
            presence_on_retreat: is_fourth,
            planets_on_research: is_fourth,
        }
    }
}
