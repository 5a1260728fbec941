//! The set of states already reached: one bit each where they can be numbered, else a hash set.

use super::packing::{Key, Packing};
use crate::Limit;

pub trait Visited<const WORDS: usize> {
    /// Whether the state is new.
    fn insert(&mut self, key: Key<WORDS>) -> bool;
    fn contains(&self, key: Key<WORDS>) -> bool;
    /// The most memory it takes while so many more states go in.
    fn bytes_with(&self, more: usize) -> u64;
    fn reserve(&mut self, _more: usize) -> Result<(), Limit> {
        Ok(())
    }
}

pub type Hashed<const WORDS: usize> = hashbrown::HashSet<Key<WORDS>>;

impl<const WORDS: usize> Visited<WORDS> for Hashed<WORDS> {
    #[inline]
    fn insert(&mut self, key: Key<WORDS>) -> bool {
        Hashed::insert(self, key)
    }

    #[inline]
    fn contains(&self, key: Key<WORDS>) -> bool {
        Hashed::contains(self, &key)
    }

    fn bytes_with(&self, more: usize) -> u64 {
        // While it grows, the old table and one twice its size both exist.
        self.allocation_size() as u64 * if self.len() + more > self.capacity() { 3 } else { 1 }
    }

    fn reserve(&mut self, more: usize) -> Result<(), Limit> {
        self.try_reserve(more).map_err(|_| Limit::Machine)
    }
}

/// Numbers the states that fit in one word.
pub trait Index {
    fn of(&self, key: u64) -> u64;
    fn count(&self) -> u128;

    fn bytes(&self) -> u128 {
        self.count().div_ceil(64) * 8
    }
}

/// A state's number is its key. That suits many small pots.
pub struct WholeBox {
    bits: u32,
}

impl WholeBox {
    /// In a closed puzzle the other pots tell what the largest holds.
    pub fn new(packing: &Packing, closed: bool) -> WholeBox {
        let widths = packing.fields.iter().map(|field| field.width);
        WholeBox { bits: widths.clone().sum::<u32>() - if closed { widths.fold(0, u32::max) } else { 0 } }
    }
}

impl Index for WholeBox {
    #[inline(always)]
    fn of(&self, key: u64) -> u64 {
        key & !(u64::MAX << self.bits)
    }

    fn count(&self) -> u128 {
        1 << self.bits
    }
}

/// After any move some pot is empty or full, so states lie on the faces of the box of all contents.
/// A state's number is its key without the first such pot's field, past the numbers of other faces.
pub struct Faces {
    /// The top bit of each field, and the bits below it.
    tops: u64,
    rests: u64,
    full: u64,
    /// By the position of a field's top bit.
    faces: [Face; 65],
    count: u128,
}

/// The two faces where one pot is empty or full.
#[derive(Clone, Copy, Default)]
struct Face {
    below: u64,
    width: u32,
    above: u64,
    first_number: u64,
}

impl Faces {
    pub fn new(packing: &Packing, closed: bool) -> Faces {
        let mut fields: Vec<_> = packing.fields.iter().filter(|field| field.width > 0).collect();
        fields.sort_by_key(|field| field.shift);
        let [full] = packing.pack(packing.capacities.iter().copied());
        // Number 0 is for a start that lies on no face.
        let mut index = Faces { tops: 0, rests: 0, full, faces: [Face::default(); 65], count: 1 };
        for field in &fields {
            let others = fields.iter().filter(|other| other.shift != field.shift).map(|other| other.width);
            let bits = others.clone().sum::<u32>() - if closed { others.fold(0, u32::max) } else { 0 };
            let top = field.shift + field.width - 1;
            let (kept, below) = ((1 << bits) - 1, (1 << field.shift) - 1);
            index.faces[top as usize] = Face {
                below: below & kept,
                width: field.width,
                above: !below & kept,
                first_number: index.count as u64,
            };
            index.tops |= 1 << top;
            index.rests |= (1 << top) - 1 - below;
            index.count += 2 << bits;
        }
        index
    }

    /// Sets the top bit of each field that is not zero.
    #[inline(always)]
    fn not_zero(&self, key: u64) -> u64 {
        ((key & self.rests) + self.rests) | key
    }
}

impl Index for Faces {
    #[inline(always)]
    fn of(&self, key: u64) -> u64 {
        let ends = !(self.not_zero(key) & self.not_zero(key ^ self.full)) & self.tops;
        let face = &self.faces[ends.trailing_zeros() as usize];
        // A capacity has its field's top bit set, so that bit tells full from empty.
        let is_full = key & ends & ends.wrapping_neg() != 0;
        face.first_number + 2 * (key & face.below | key >> face.width & face.above) + u64::from(is_full)
    }

    fn count(&self) -> u128 {
        self.count
    }
}

pub struct Dense<I> {
    index: I,
    bits: Vec<u64>,
}

impl<I: Index> Dense<I> {
    pub fn new(index: I) -> Result<Self, Limit> {
        let words = usize::try_from(index.bytes() / 8).map_err(|_| Limit::Machine)?;
        Ok(Dense { index, bits: bytemuck::try_zeroed_vec(words).map_err(|()| Limit::Machine)? })
    }
}

impl<I: Index> Visited<1> for Dense<I> {
    #[inline(always)]
    fn insert(&mut self, [key]: Key<1>) -> bool {
        let number = self.index.of(key);
        let (word, bit) = (&mut self.bits[(number / 64) as usize], 1 << (number % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    #[inline(always)]
    fn contains(&self, [key]: Key<1>) -> bool {
        let number = self.index.of(key);
        self.bits[(number / 64) as usize] >> (number % 64) & 1 == 1
    }

    fn bytes_with(&self, _more: usize) -> u64 {
        self.bits.len() as u64 * 8
    }
}
