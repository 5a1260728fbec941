//! The lines of a JSON Lines file, with a limit on their length.

use super::Bytes;
use std::io::{self, Read};

const LONGEST: usize = 64 << 20;

pub(crate) struct Lines<R> {
    bytes: Bytes<R>,
    text: Vec<u8>,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Lines { bytes: Bytes::new(input), text: Vec::new() }
    }

    /// The next line that is not blank: its number, and its text or what is wrong with it.
    pub fn next(&mut self) -> io::Result<Option<(u64, Result<&str, &'static str>)>> {
        let mut line = 0;
        self.text.clear();
        while self.text.len() <= LONGEST && self.text.trim_ascii().is_empty() {
            if self.bytes.peek()?.is_none() {
                return Ok(None);
            }
            line = self.bytes.line();
            self.read_line()?;
        }
        let text = match self.text.len() {
            ..=LONGEST => {
                std::str::from_utf8(&self.text).map_err(|_| "this is not UTF-8 text; save the file as UTF-8")
            }
            _ => Err("the line is longer than the limit of 64 MiB; give one puzzle a line"),
        };
        Ok(Some((line, text)))
    }

    fn read_line(&mut self) -> io::Result<()> {
        self.text.clear();
        loop {
            let available = self.bytes.available()?;
            let end = memchr::memchr2(b'\n', b'\r', available);
            let length = end.unwrap_or(available.len());
            if self.text.len() <= LONGEST {
                self.text.extend_from_slice(&available[..length]);
            }
            self.bytes.skip(length);
            match end {
                Some(_) => self.bytes.end_line(),
                None if length > 0 => continue,
                None => {}
            }
            return Ok(());
        }
    }
}
