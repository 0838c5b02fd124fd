//! The replicas' time of day, which a preloaded library shifts. The machine's clock is not touched.

use std::{fs::File, io, os::unix::fs::FileExt};

use anyhow::anyhow;
use bowline_testkit::{Program, scratch_dir};
use tempfile::TempDir;

pub(super) struct Clock {
    shift: File,
    folder: TempDir,
}

impl Clock {
    pub(super) async fn build() -> anyhow::Result<Self> {
        let folder = scratch_dir();
        let compiler = Program::new("cc").args(["-shared", "-fPIC", "-x", "c", "-", "-ldl", "-o"]);
        let compiler = compiler.arg(folder.path().join("clock.so")).stdin(include_str!("clock.c"));
        compiler.output().await.into_result().map_err(|error| anyhow!("cc fails: {error}"))?;
        let clock = Self { shift: File::create(folder.path().join("shift"))?, folder };
        clock.shift(0)?;
        Ok(clock)
    }

    pub(super) fn govern(&self, program: Program) -> Program {
        let file = |name| self.folder.path().join(name);
        program.env("LD_PRELOAD", file("clock.so")).env("CLOCK_SHIFT", file("shift"))
    }

    /// Puts it this far ahead of the true time.
    pub(super) fn shift(&self, seconds: i64) -> io::Result<()> {
        self.shift.write_all_at(&seconds.to_ne_bytes(), 0)
    }
}
