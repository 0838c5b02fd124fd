//! A command line with a clean environment.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::fs::{self, File};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;

use super::{NOBODY, Process, is_root};
use crate::cluster::Kubeconfig;

/// The only variables that a child inherits.
const INHERITED: [&str; 3] = ["PATH", "RUST_BACKTRACE", "LLVM_PROFILE_FILE"];

/// Nothing listens there, so no child falls back to AWS or to a metadata service.
const NO_AWS: [(&str, &str); 2] =
    [("AWS_ENDPOINT_URL", "http://127.0.0.1:1"), ("AWS_EC2_METADATA_DISABLED", "true")];

/// A program to run as a child that cannot outlive the test process.
///
/// It gets an empty home folder and inherits little more than `PATH`, so it finds none of the
/// developer's kubeconfigs, tokens or proxies.
#[derive(Clone)]
#[must_use]
pub struct Program {
    path: PathBuf,
    args: Vec<OsString>,
    env: Vec<(OsString, OsString)>,
    stdin: Vec<u8>,
    /// Held so that the file lasts as long as the program may read it.
    kubeconfig: Option<Arc<Kubeconfig>>,
    unprivileged: bool,
    pub(super) quits_first: bool,
}

/// What a finished [`Program`] left behind.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Output {
    /// How it ended.
    pub status: ExitStatus,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Program {
    /// The program at `path`, or of that name on `PATH`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            args: Vec::new(),
            env: NO_AWS.map(|(name, value)| (name.into(), value.into())).into(),
            stdin: Vec::new(),
            kubeconfig: None,
            unprivileged: false,
            quits_first: false,
        }
    }

    /// Adds an argument.
    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    /// Adds arguments.
    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name.as_ref().to_owned(), value.as_ref().to_owned()));
        self
    }

    /// Sets what it reads from standard input. Default: nothing.
    pub fn stdin(mut self, input: impl AsRef<[u8]>) -> Self {
        self.stdin = input.as_ref().to_vec();
        self
    }

    /// Starts it in the background, with both outputs going to its log.
    pub fn spawn(self) -> Process {
        self.try_spawn().unwrap_or_else(|error| panic!("{error:#}"))
    }

    /// Runs it to its end, whatever its exit status.
    pub async fn output(self) -> Output {
        self.try_output().await.unwrap_or_else(|error| panic!("{error:#}"))
    }

    pub(crate) fn try_spawn(self) -> anyhow::Result<Process> {
        Process::start(self, false)
    }

    pub(crate) async fn try_output(self) -> anyhow::Result<Output> {
        let process = Process::start(self, true)?;
        let status = process.try_wait().await?;
        Ok(Output { status, stdout: process.stdout(), stderr: process.log() })
    }

    pub(crate) fn kubeconfig(mut self, kubeconfig: &Arc<Kubeconfig>) -> Self {
        self.kubeconfig = Some(Arc::clone(kubeconfig));
        self
    }

    /// Adds a flag whose value is a path.
    pub(crate) fn path_flag(self, flag: &str, path: impl AsRef<Path>) -> Self {
        let mut arg = OsString::from(format!("{flag}="));
        arg.push(path.as_ref());
        self.arg(arg)
    }

    /// Runs it as `nobody` if the tests run as root.
    pub fn unprivileged(mut self) -> Self {
        self.unprivileged = is_root();
        self
    }

    /// Gives it SIGQUIT and a moment to clean up before it is killed.
    pub fn quits_first(mut self) -> Self {
        self.quits_first = true;
        self
    }

    pub(super) fn command(&self, home: &Path) -> io::Result<Command> {
        let mut command = Command::new(&self.path);
        command.args(&self.args).env_clear();
        command.envs(INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.envs(self.kubeconfig.iter().map(|file| ("KUBECONFIG", file.path())));
        command.env("HOME", home).env("TMPDIR", home).envs(self.env.iter().cloned());

        let stdin = home.join("stdin");
        fs::write(&stdin, &self.stdin)?;
        command.stdin(File::open(stdin)?);

        if self.unprivileged {
            std::os::unix::fs::chown(home, Some(NOBODY), Some(NOBODY))?;
            command.uid(NOBODY).gid(NOBODY).current_dir(home);
        }
        Ok(command)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }
}

/// The file name alone: arguments and variables may hold passwords.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.file_name().unwrap_or_default().display().fmt(f)
    }
}

impl Output {
    /// Standard output if it succeeded, else standard error.
    pub fn into_result(self) -> Result<String, String> {
        if self.status.success() {
            Ok(self.stdout)
        } else if self.stderr.trim().is_empty() {
            Err(format!("{}\n{}", self.status, self.stdout))
        } else {
            Err(self.stderr)
        }
    }
}
