//! The states one move away, written to a buffer without a branch on what each move does.

use super::packing::{Key, Packing, after};
use super::twins::Twins;
use crate::{Cost, MAX_POTS, Move, Puzzle};

/// How a state was first reached.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Link {
    pub parent: u32,
    pub step: Move,
}

impl Link {
    /// What the start state has in place of a link.
    pub const NONE: Link = Link { parent: 0, step: Move::Fill(0) };
}

#[derive(Clone, Copy)]
pub struct Successor<const WORDS: usize> {
    pub key: Key<WORDS>,
    pub link: Link,
    /// The units of water that the move is charged for.
    pub toll: u64,
}

pub struct Model<'a> {
    pub puzzle: &'a Puzzle,
    pub packing: Packing,
    pub twins: Twins,
}

impl Model<'_> {
    /// The most successors that a state has.
    pub fn fan_out(&self) -> usize {
        self.packing.fields.len() * (self.packing.fields.len() + 1)
    }

    pub fn start<const WORDS: usize>(&self) -> Key<WORDS> {
        let mut key = self.packing.pack(self.puzzle.start().iter().map(|held| held / self.packing.unit));
        if self.twins.exist() {
            (0..self.packing.fields.len())
                .for_each(|pot| self.twins.sort(pot, &self.packing.fields, &mut key));
        }
        key
    }

    /// Writes the successors of states numbered from `first`, and returns how many there are.
    pub fn expand<const WORDS: usize>(
        &self,
        states: &[Key<WORDS>],
        first: u32,
        out: &mut [Successor<WORDS>],
    ) -> usize {
        // With the number of pots a constant, the loops below unroll.
        match (WORDS, self.twins.exist(), self.packing.fields.len()) {
            (_, true, pots) => self.expand_pots::<WORDS, MAX_POTS, true>(pots, states, first, out),
            (1, _, 2) => self.expand_pots::<WORDS, 2, false>(2, states, first, out),
            (1, _, 3) => self.expand_pots::<WORDS, 3, false>(3, states, first, out),
            (1, _, 4) => self.expand_pots::<WORDS, 4, false>(4, states, first, out),
            (_, _, pots) => self.expand_pots::<WORDS, MAX_POTS, false>(pots, states, first, out),
        }
    }

    #[inline(always)]
    fn expand_pots<const WORDS: usize, const ROOM: usize, const TWINS: bool>(
        &self,
        pots: usize,
        states: &[Key<WORDS>],
        first: u32,
        out: &mut [Successor<WORDS>],
    ) -> usize {
        let (fields, capacities) = (&self.packing.fields[..pots], &self.packing.capacities[..pots]);
        let (tap, drain, cost): (_, _, Cost) =
            (self.puzzle.has_tap(), self.puzzle.has_drain(), self.puzzle.minimize());
        let mut contents = [0; ROOM];
        let contents = &mut contents[..pots];
        let mut count = 0;
        for (&key, parent) in states.iter().zip(first..) {
            (0..pots).for_each(|pot| contents[pot] = fields[pot].get(&key));
            let mut offer = |step: Move| {
                let units = step.litres(capacities, contents);
                let mut key = after(fields, key, step, units);
                if TWINS {
                    let ends = [(step.source(), None), (step.sink(), step.source())];
                    let ends = ends.into_iter().filter_map(|(pot, other)| Some((pot?, other)));
                    if units == 0
                        || ends.clone().any(|(pot, other)| self.twins.is_repeat(pot, other, contents))
                    {
                        return;
                    }
                    ends.for_each(|(pot, _)| self.twins.sort(pot, fields, &mut key));
                }
                out[count] =
                    Successor { key, link: Link { parent, step }, toll: cost.litres_charged(step, units) };
                count += usize::from(units > 0);
            };
            if tap {
                (0..pots).for_each(|pot| offer(Move::Fill(pot as u8)));
            }
            if drain {
                (0..pots).for_each(|pot| offer(Move::Drop(pot as u8)));
            }
            for from in (0..pots).filter(|&from| ROOM < MAX_POTS || contents[from] > 0) {
                (0..pots).filter(|&to| to != from).for_each(|to| offer(Move::Pour(from as u8, to as u8)));
            }
        }
        count
    }
}
