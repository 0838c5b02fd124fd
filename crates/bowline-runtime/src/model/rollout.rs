//! What a workload says about how it takes up new values.

use crate::text;

/// A value of the annotation [`ROLLOUT`](crate::marks::ROLLOUT). Those who publish Secrets, render
/// workloads, restart them or retire their credentials all go by it.
///
/// ```
/// use bowline_runtime::pod::Rollout;
///
/// assert_eq!(Rollout::parse(" self\n"), Some(Rollout::Rereads));
/// assert_eq!(Rollout::Auto.as_str(), "auto");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rollout {
    /// `auto`: restart the workload for a change. On a Secret or ConfigMap: all its consumers.
    Auto,
    /// `never`: leave the workload stale.
    Never,
    /// `self`: the workload rereads its files, so it has the latest of each
    /// [refreshed](super::pod::Input::refreshed) input.
    Rereads,
    /// `managed`: whoever renders the workload also restarts it.
    Managed,
}

impl Rollout {
    /// Like [`parse`](Self::parse), and halts on a value that means nothing.
    pub fn require(said: &str) -> crate::Result<Self> {
        Self::parse(said).ok_or_else(|| {
            crate::Halt::invalid(
                format_args!("annotation {}", crate::marks::ROLLOUT),
                "write auto, never or self; until then nothing is restarted",
            )
        })
    }

    /// Reads the annotation's value as people type it.
    pub fn parse(value: &str) -> Option<Self> {
        [Self::Auto, Self::Never, Self::Rereads, Self::Managed]
            .into_iter()
            .find(|known| known.as_str() == text::clean(value))
    }

    /// The annotation's value.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Never => "never",
            Self::Rereads => "self",
            Self::Managed => "managed",
        }
    }
}
