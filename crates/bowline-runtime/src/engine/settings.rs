//! How an operator runs.

use std::time::Duration;

/// How an operator runs. Start from the default and set fields.
///
/// Messages that suggest a setting spell it as a flag, such as `--install-crds`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The namespaces to serve; empty means all. When set, only namespaced rights are needed.
    pub namespaces: Vec<String>,
    /// Where the operator's Lease and the Secret `bowline-identity` live. Default: the kubeconfig's
    /// namespace.
    pub own_namespace: Option<String>,
    /// How often a remote system is looked at. Default: 30 s; 1 s at least.
    pub poll_interval: Duration,
    /// Marks what this installation owns in remote systems. Default: random, stored once.
    pub cluster_id: Option<String>,
    /// Marks each object with [`own_namespace`](Self::own_namespace), and leaves those alone that have
    /// another's mark. Default: off.
    pub marks_objects: bool,
    /// The namespace of an installation that has been stopped, and whose objects this one takes over.
    pub replaces: Option<String>,
    /// The RoleBinding that gives the operator its rights in each of `namespaces`. It gets a finalizer
    /// while there is something to clean up, so that deleting a namespace does not take them first.
    pub cleanup_binding: Option<String>,
    /// Creates missing CRDs, updates Bowline's own, and applies the modules' admission policies.
    pub install_crds: bool,
    /// The name of a Lease that picks the one active process. Default: no election.
    pub lease: Option<String>,
    /// What the operator tells commands of itself, on its Lease. Default: nothing.
    pub announcement: Option<String>,
    /// Without an election: the name of a Lease that is renewed, where the rights allow, only to
    /// show that the operator runs. Default: none.
    pub presence_lease: Option<String>,
    /// How far a kubelet may lag behind the API server. Default: 60 s. Zero trusts every kubelet, and
    /// needs no right to watch the nodes' Leases.
    pub kubelet_lag: Duration,
    /// How long one run may take. Default: 2 minutes.
    pub run_deadline: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            namespaces: Vec::new(),
            own_namespace: None,
            poll_interval: Duration::from_secs(30),
            cluster_id: None,
            marks_objects: false,
            replaces: None,
            cleanup_binding: None,
            install_crds: false,
            lease: None,
            announcement: None,
            presence_lease: None,
            kubelet_lag: Duration::from_mins(1),
            run_deadline: Duration::from_mins(2),
        }
    }
}
