//! Writes plans as text at the speed of memory.
//!
//! Each move's text is padded to a fixed width, so writing it is one store and one addition, and
//! no branch depends on which move it is.

use super::{Phase, Phases, Plan};
use crate::Move;
use std::io::{self, Write};

const WIDTH: usize = 16;
const BUFFER: usize = 1 << 16;

#[derive(Clone, Copy, Default)]
struct Word {
    bytes: [u8; WIDTH],
    length: usize,
}

/// The text of every move among some number of pots, each at most 16 bytes with its separator.
pub(crate) struct Spelling {
    pots: usize,
    words: Vec<Word>,
}

impl Spelling {
    pub(crate) fn new(pots: usize, spell: impl Fn(Move) -> String) -> Spelling {
        let mut spelling = Spelling { pots, words: vec![Word::default(); (pots + 1) * (pots + 1)] };
        for step in Move::all(pots) {
            let (text, slot) = (spell(step), spelling.slot(step));
            spelling.words[slot].bytes[..text.len()].copy_from_slice(text.as_bytes());
            spelling.words[slot].length = text.len();
        }
        spelling
    }

    pub(crate) fn pots(&self) -> usize {
        self.pots
    }

    #[inline]
    fn slot(&self, step: Move) -> usize {
        step.source().unwrap_or(self.pots) * (self.pots + 1) + step.sink().unwrap_or(self.pots)
    }

    #[inline]
    fn word(&self, step: Move) -> &Word {
        &self.words[self.slot(step)]
    }
}

/// A buffered writer that takes whole plans. It does not flush when dropped.
pub(crate) struct Output<W> {
    inner: W,
    buffer: Box<[u8; BUFFER + 2 * WIDTH]>,
    used: usize,
}

impl<W: Write> Output<W> {
    pub(crate) fn new(inner: W) -> Self {
        let buffer = bytemuck::zeroed_box();
        Output { inner, buffer, used: 0 }
    }

    #[inline]
    pub(crate) fn number(&mut self, number: u128) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        let text = match u64::try_from(number) {
            Ok(small) => digits.format(small),
            Err(_) => digits.format(number),
        };
        self.write_all(text.as_bytes())
    }

    #[inline]
    pub(crate) fn line(&mut self, text: &str) -> io::Result<()> {
        self.write_all(text.as_bytes())?;
        self.write_all(b"\n")
    }

    #[inline]
    pub(crate) fn plan(&mut self, plan: &Plan, spelling: &Spelling) -> io::Result<()> {
        if let Some(sum) = &plan.sum {
            Phases::new(sum).try_for_each(|phase| self.phase(&phase, spelling))?;
        }
        plan.listed.iter().try_for_each(|&step| self.word(spelling.word(step)))
    }

    /// Takes back the last byte of the move just written, such as the comma that ends a list.
    pub(crate) fn drop_separator(&mut self) {
        self.used -= 1;
    }

    #[inline]
    fn phase(&mut self, phase: &Phase, spelling: &Spelling) -> io::Result<()> {
        phase.opening().into_iter().flatten().try_for_each(|step| self.word(spelling.word(step)))?;
        let resets = [*spelling.word(phase.fill()), *spelling.word(phase.drop())];
        let pour = *spelling.word(phase.pour());
        let (mut rhythm, mut left) = (phase.rhythm(), phase.resets());
        while left > 0 {
            self.make_room()?;
            let (buffer, mut used) = (&mut *self.buffer, self.used);
            while left > 0 && used < BUFFER {
                let reset = &resets[usize::from(rhythm.next_is_drop())];
                used = put(buffer, used, reset);
                used = put(buffer, used, &pour);
                left -= 1;
            }
            self.used = used;
        }
        Ok(())
    }

    #[inline]
    fn word(&mut self, word: &Word) -> io::Result<()> {
        self.make_room()?;
        self.used = put(&mut *self.buffer, self.used, word);
        Ok(())
    }

    #[inline]
    fn make_room(&mut self) -> io::Result<()> {
        if self.used < BUFFER { Ok(()) } else { self.drain() }
    }

    #[cold]
    fn drain(&mut self) -> io::Result<()> {
        self.inner.write_all(&self.buffer[..std::mem::take(&mut self.used)])
    }
}

#[inline]
fn put(buffer: &mut [u8], at: usize, word: &Word) -> usize {
    buffer[at..at + WIDTH].copy_from_slice(&word.bytes);
    at + word.length
}

impl<W: Write> Write for Output<W> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.used + bytes.len() > BUFFER {
            self.drain()?;
            if bytes.len() > BUFFER {
                return self.inner.write_all(bytes);
            }
        }
        self.buffer[self.used..self.used + bytes.len()].copy_from_slice(bytes);
        self.used += bytes.len();
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.inner.flush()
    }
}
