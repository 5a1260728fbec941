//! States that wait for the search to reach their price: a radix heap.
//!
//! Prices taken out never fall, so an item is filed by the highest bit in which its price differs
//! from the present one. It moves only towards bucket 0, which holds one whole layer.

use crate::Limit;

/// Water first and then moves, in one number that orders plans.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(8))]
pub struct Price(u128);

impl Price {
    /// States are numbered in 32 bits, so no plan has more moves than fit there.
    #[inline]
    pub fn after_move(self, units: u64) -> Price {
        Price(self.0 + (u128::from(units) << 32) + 1)
    }

    pub fn moves(self) -> u64 {
        (self.0 as u32).into()
    }

    pub fn units(self) -> u128 {
        self.0 >> 32
    }

    #[inline]
    fn bucket(self, present: Price) -> usize {
        (u128::BITS - (self.0 ^ present.0).leading_zeros()) as usize
    }
}

pub struct Waiting<T> {
    present: Price,
    buckets: Vec<Vec<(Price, T)>>,
    /// A bit for each bucket in use.
    in_use: u128,
    pub bytes: u64,
}

impl<T: Copy> Waiting<T> {
    pub fn new() -> Self {
        Waiting { present: Price::default(), buckets: Vec::new(), in_use: 0, bytes: 0 }
    }

    #[inline]
    pub fn push(&mut self, price: Price, item: T) -> Result<(), Limit> {
        let index = price.bucket(self.present);
        if self.buckets.get(index).is_none_or(|bucket| bucket.len() == bucket.capacity()) {
            self.grow(index)?;
        }
        self.buckets[index].push((price, item));
        self.in_use |= 1 << index;
        Ok(())
    }

    #[cold]
    fn grow(&mut self, index: usize) -> Result<(), Limit> {
        self.buckets.resize_with(self.buckets.len().max(index + 1), Vec::new);
        let bucket = &mut self.buckets[index];
        let more = bucket.len() / 2 + 16;
        self.bytes += (more * size_of::<(Price, T)>()) as u64;
        bucket.try_reserve_exact(more).map_err(|_| Limit::Machine)
    }

    pub fn lowest(&self) -> Option<Price> {
        self.buckets.get(self.in_use.trailing_zeros() as usize)?.iter().map(|&(price, _)| price).min()
    }

    /// Hands over the items of this price. None may cost less.
    #[inline]
    pub fn take(
        &mut self,
        price: Price,
        mut receive: impl FnMut(T) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let index = price.bucket(std::mem::replace(&mut self.present, price));
        if self.in_use >> index & 1 == 1 {
            self.in_use ^= 1 << index;
            let mut bucket = std::mem::take(&mut self.buckets[index]);
            for (its_price, item) in bucket.drain(..) {
                if its_price == price { receive(item)? } else { self.push(its_price, item)? }
            }
            self.buckets[index] = bucket;
        }
        Ok(())
    }
}
