//! From a least sum to its moves.
//!
//! Picture all the water that passes between pots as a line. The sources divide it among them, and
//! so do the sinks; each overlap of a source and a sink is a phase. Within a phase a pour ends
//! when the source runs dry or the sink is full, and a fill or a drop follows. In a least sum the
//! two never happen at once before the end: the water up to there would cancel, and could be left
//! out of the sum.

use super::Sum;
use crate::Move;

/// A stretch of a plan that pours from one pot into another, refilling the first whenever it is
/// empty and emptying the second whenever it is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    source: Side,
    sink: Side,
    litres: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Side {
    pot: u8,
    capacity: u64,
    /// Whether the phase opens by filling this source, or by emptying this sink.
    reset_first: bool,
    /// The water that the source can give, or the sink take, at the first pour.
    first_share: u64,
    /// How often it runs out before the last pour.
    resets: u64,
}

impl Side {
    /// What the source could still give, or the sink take, after the phase.
    fn share_left(&self, litres: u128) -> u64 {
        (u128::from(self.first_share) + u128::from(self.resets) * u128::from(self.capacity) - litres) as u64
    }
}

impl Phase {
    /// The phase's fill, pour and drop, and how often it makes each.
    pub fn tally(&self) -> [(Move, u64); 3] {
        let times = |side: Side| side.resets + u64::from(side.reset_first);
        [(self.fill(), times(self.source)), (self.pour(), self.resets() + 1), (self.drop(), times(self.sink))]
    }

    /// Turns the contents before the phase into the contents after it, in constant time.
    pub fn apply(&self, contents: &mut [u64]) {
        contents[usize::from(self.source.pot)] = self.source.share_left(self.litres);
        contents[usize::from(self.sink.pot)] = self.sink.capacity - self.sink.share_left(self.litres);
    }

    #[inline]
    pub(super) fn fill(&self) -> Move {
        Move::Fill(self.source.pot)
    }

    #[inline]
    pub(super) fn pour(&self) -> Move {
        Move::Pour(self.source.pot, self.sink.pot)
    }

    #[inline]
    pub(super) fn drop(&self) -> Move {
        Move::Drop(self.sink.pot)
    }

    /// The moves up to and including the first pour.
    #[inline]
    pub(super) fn opening(&self) -> [Option<Move>; 3] {
        [
            self.sink.reset_first.then(|| self.drop()),
            self.source.reset_first.then(|| self.fill()),
            Some(self.pour()),
        ]
    }

    /// How many pairs of a fill or drop and a pour follow the opening.
    #[inline]
    pub(super) fn resets(&self) -> u64 {
        self.source.resets + self.sink.resets
    }

    #[inline]
    pub(super) fn rhythm(&self) -> Rhythm {
        Rhythm {
            surplus: self.source.first_share as i64 - self.sink.first_share as i64,
            refill: self.source.capacity as i64,
            room: self.sink.capacity as i64,
        }
    }
}

/// Tells which pot runs out at each pour. Only the source's water less the sink's room matters.
#[derive(Clone, Debug)]
pub(super) struct Rhythm {
    surplus: i64,
    refill: i64,
    room: i64,
}

impl Rhythm {
    /// Whether the next reset is a drop and not a fill.
    #[inline]
    pub(super) fn next_is_drop(&mut self) -> bool {
        let drop = self.surplus > 0;
        self.surplus =
            std::hint::select_unpredictable(drop, self.surplus - self.room, self.surplus + self.refill);
        drop
    }
}

/// The moves of a [`Phase`].
#[derive(Clone, Debug)]
pub struct PhaseMoves {
    phase: Phase,
    opening: std::iter::Flatten<std::array::IntoIter<Option<Move>, 3>>,
    rhythm: Rhythm,
    after_opening: u64,
}

impl IntoIterator for Phase {
    type Item = Move;
    type IntoIter = PhaseMoves;

    fn into_iter(self) -> PhaseMoves {
        let opening = self.opening().into_iter().flatten();
        PhaseMoves { phase: self, opening, rhythm: self.rhythm(), after_opening: 2 * self.resets() }
    }
}

impl Iterator for PhaseMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.opening.next().or_else(|| {
            self.after_opening = self.after_opening.checked_sub(1)?;
            Some(match self.after_opening % 2 {
                0 => self.phase.pour(),
                _ if self.rhythm.next_is_drop() => self.phase.drop(),
                _ => self.phase.fill(),
            })
        })
    }
}

/// The phases of a least sum.
pub(super) struct Phases<'a> {
    sources: Queue<'a>,
    sinks: Queue<'a>,
}

impl<'a> Phases<'a> {
    #[inline]
    pub(super) fn new(sum: &'a Sum) -> Self {
        let queue = |sign| Queue {
            sum,
            sign,
            turn: 0,
            side: Side { pot: 0, capacity: 0, reset_first: false, first_share: 0, resets: 0 },
            litres_left: 0,
        };
        Phases { sources: queue(1), sinks: queue(-1) }
    }
}

impl Iterator for Phases<'_> {
    type Item = Phase;

    #[inline]
    fn next(&mut self) -> Option<Phase> {
        let litres = self.sources.litres_at_front()?.min(self.sinks.litres_at_front()?);
        Some(Phase { source: self.sources.pass(litres), sink: self.sinks.pass(litres), litres })
    }
}

/// The sources, or the sinks, in the order that they take their turns. The holder comes last.
struct Queue<'a> {
    sum: &'a Sum,
    /// 1 for the sources, −1 for the sinks.
    sign: i128,
    turn: usize,
    side: Side,
    litres_left: u128,
}

impl Queue<'_> {
    /// Moves on to a pot with water still to give or take, and returns how much.
    #[inline]
    fn litres_at_front(&mut self) -> Option<u128> {
        let Sum { amount, holder, terms } = self.sum;
        while self.litres_left == 0 {
            let is_holder = self.turn + 1 == terms.len();
            let pot = if is_holder { *holder } else { self.turn + usize::from(self.turn >= *holder) };
            let term = terms.get(pot)?;
            self.turn += 1;
            let stays = if is_holder { *amount } else { 0 };
            self.litres_left = (self.sign * (term.litres() - i128::from(stays))).max(0) as u128;
            let kept_share = if self.sign > 0 { term.start } else { term.capacity - term.start };
            let first_share = if term.kept { kept_share } else { term.capacity };
            self.side = Side {
                pot: pot as u8,
                capacity: term.capacity,
                reset_first: !term.kept,
                first_share,
                resets: 0,
            };
        }
        Some(self.litres_left)
    }

    /// Passes water through the front pot, and returns its side of that phase.
    #[inline]
    fn pass(&mut self, litres: u128) -> Side {
        let Side { capacity, first_share, .. } = self.side;
        let resets = litres.saturating_sub(first_share.into()).div_ceil(capacity.into()) as u64;
        let side = Side { resets, ..self.side };
        self.side = Side { reset_first: false, first_share: side.share_left(litres), ..side };
        self.litres_left -= litres;
        side
    }
}
