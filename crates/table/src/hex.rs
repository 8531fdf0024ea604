//! Positions on the map, and paths between them.

/// A place for a system, in axial coordinates with the centre of the galaxy at 0,0.
/// Hexes are flat-topped: `q` grows to the right and `r` downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    pub q: i8,
    pub r: i8,
}

/// Clockwise from straight up.
const DIRECTIONS: [(i8, i8); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

impl Hex {
    pub const CENTRE: Self = Self::new(0, 0);

    /// No galaxy has more rings. Whatever lies further out is off the board.
    pub const RINGS: u8 = 5;
    /// Where a system, or an island of them, is kept off the board: to the north-east, north-west,
    /// south-west and south-east. Nothing within a step of one touches the board or another's.
    pub const OFFING: [Self; 4] =
        [Self::new(4, -7), Self::new(-4, -3), Self::new(-4, 7), Self::new(4, 3)];

    pub const fn new(q: i8, r: i8) -> Self {
        Self { q, r }
    }

    pub fn neighbours(self) -> [Self; 6] {
        DIRECTIONS.map(|(q, r)| Self::new(self.q.saturating_add(q), self.r.saturating_add(r)))
    }

    pub fn distance(self, other: Self) -> u16 {
        let q = i16::from(self.q) - i16::from(other.q);
        let r = i16::from(self.r) - i16::from(other.r);
        q.unsigned_abs().max(r.unsigned_abs()).max((q + r).unsigned_abs())
    }

    pub fn touches(self, other: Self) -> bool {
        self.distance(other) == 1
    }

    pub fn is_off_board(self) -> bool {
        self.distance(Self::CENTRE) > Self::RINGS.into()
    }

    /// The hexes at `radius` from the centre, clockwise from the top.
    pub fn ring(radius: u8) -> Vec<Self> {
        let mut at = Self::new(0, 0i8.saturating_sub_unsigned(radius));
        let mut ring = Vec::new();
        for side in 0..6 {
            for _ in 0..radius {
                ring.push(at);
                at = at.neighbours()[(side + 2) % 6];
            }
        }
        ring
    }

    /// How players name the hex: its ring, and its place in that ring clockwise from 1 at the top.
    pub fn ring_and_place(self) -> (u16, usize) {
        let radius = self.distance(Self::CENTRE);
        let ring = Self::ring(u8::try_from(radius).unwrap_or(0));
        (radius, ring.iter().position(|&hex| hex == self).map_or(0, |at| at + 1))
    }

    /// The ring and the place as they are written: "2-5".
    pub fn address(self) -> String {
        let (ring, place) = self.ring_and_place();
        format!("{ring}-{place}")
    }
}

/// The systems that a ship crosses between its origin and its destination, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route {
    via: [Hex; Self::LONGEST],
    len: u8,
}

impl Route {
    pub const LONGEST: usize = 6;

    pub fn via(&self) -> &[Hex] {
        &self.via[..usize::from(self.len)]
    }

    /// The route that also crosses `hex`, unless that would be longer than any ship can fly.
    pub fn through(mut self, hex: Hex) -> Option<Self> {
        *self.via.get_mut(usize::from(self.len))? = hex;
        self.len += 1;
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_runs_clockwise_through_its_corners() {
        let ring = Hex::ring(3);
        let corners: Vec<_> = ring.iter().step_by(3).map(|hex| (hex.q, hex.r)).collect();
        assert_eq!(corners, [(0, -3), (3, -3), (3, 0), (0, 3), (-3, 3), (-3, 0)]);
        assert!(ring.iter().all(|hex| hex.distance(Hex::CENTRE) == 3));
    }
}
