//! The one rule for whether a Pod may hold an old credential, and what it goes by.
//!
//! Rotations, roll-outs, the commands and the metrics all ask [`Carrier::judge`]. Nothing here does
//! I/O or reads a clock, so a test can drive it with a cluster of its own.
//!
//! That a Pod was made after a change proves nothing: a kubelet that has lost the API server fills
//! new Pods from its cache, also for a while after it is back. So each change is followed by a
//! [review](Carrier::review) of the [heartbeats](Heartbeat) of the nodes that use the Secret, whose
//! result is kept in the Secret's [`Lineage`].

pub use crate::{
    credentials::{
        kubelets::{Consumer, Nodes, Open},
        rule::{Carrier, Reason, Times},
    },
    model::{
        heartbeat::Heartbeat,
        lineage::{Cause, Change, Edition, Editions, Lineage},
    },
};
