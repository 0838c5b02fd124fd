//! PEM blocks, and External Secrets' `filterPEM`.

use base64::Engine;

use super::{Args, Result};
use crate::error::Fault;
use crate::functions::encoding::BASE64;
use crate::text::{Buffer, build};

pub(super) struct Block<'a> {
    pub(super) label: &'a [u8],
    /// Lines such as an encrypted key's `DEK-Info: …`.
    headers: Vec<u8>,
    pub(super) content: Vec<u8>,
}

impl Block<'_> {
    pub(super) fn write(&self, out: &mut Buffer) -> Result<()> {
        out.push([b"-----BEGIN ", self.label, b"-----\n"].concat())?;
        if !self.headers.is_empty() {
            out.push(&self.headers)?;
            out.push("\n")?;
        }
        for line in self.content.chunks(48) {
            out.push(BASE64.encode(line) + "\n")?;
        }
        out.push([b"-----END ", self.label, b"-----\n"].concat())
    }
}

/// Like Go's reader, this skips text between blocks and blocks that are broken.
pub(super) struct Blocks<'a> {
    /// What follows the last block that was read.
    rest: &'a [u8],
}

impl<'a> Blocks<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Blocks { rest: text }
    }
}

impl<'a> Iterator for Blocks<'a> {
    type Item = Block<'a>;

    fn next(&mut self) -> Option<Block<'a>> {
        let mut open = None;
        let mut read = 0;
        for line in self.rest.split_inclusive(|byte| *byte == b'\n') {
            read += line.len();
            let line = line.trim_ascii_end();
            let boundary = |start: &[u8]| line.strip_prefix(start)?.strip_suffix(b"-----");
            if let Some(label) = boundary(b"-----BEGIN ") {
                open = Some(Block { label, headers: Vec::new(), content: Vec::new() });
            } else if let Some(label) = boundary(b"-----END ") {
                if let Some(block) = open.take().filter(|block| block.label == label)
                    && let Ok(content) = BASE64.decode(&block.content)
                {
                    self.rest = &self.rest[read..];
                    return Some(Block { content, ..block });
                }
            } else if let Some(block) = &mut open {
                if block.content.is_empty() && line.contains(&b':') {
                    block.headers.extend(line.iter().chain(b"\n"));
                } else {
                    block.content.extend(line.iter().filter(|byte| !byte.is_ascii_whitespace()));
                }
            }
        }
        None
    }
}

pub(super) fn encode(label: &str, contents: impl IntoIterator<Item = Vec<u8>>) -> Result {
    let block = |content| Block { label: label.as_bytes(), headers: Vec::new(), content };
    build(|out| contents.into_iter().try_for_each(|content| block(content).write(out)))
}

/// Leaves out what stands before the first block, also on its line.
pub(super) fn from_first_block(text: &[u8]) -> &[u8] {
    &text[memchr::memmem::find(text, b"-----BEGIN").unwrap_or(0)..]
}

pub(in crate::functions) fn filter(args: Args) -> Result {
    let (label, mut blocks) = (args.string(0)?, Blocks::new(from_first_block(args.string(1)?)));
    build(|out| {
        for block in blocks.by_ref().filter(|block| block.label.eq_ignore_ascii_case(label)) {
            block.write(out)?;
        }
        if out.as_bytes().is_empty() && !blocks.rest.is_empty() {
            return Err(Fault::Invalid(
                "the input has no such block, and has text that is not PEM",
            ));
        }
        Ok(())
    })
}
