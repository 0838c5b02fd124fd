//! Volume claims that are made once, and from then on only grow.

use bowline_runtime::{Cx, LookupExt, Referrer, Result};
use k8s_openapi::api::core::v1::PersistentVolumeClaim;
use serde_json::json;

use super::apply;
use crate::installation::{Labels, given};

pub(crate) struct Claim<'a> {
    pub(crate) name: &'a str,
    pub(crate) labels: Labels,
    /// Empty for the cluster's default.
    pub(crate) class: &'a str,
    pub(crate) size: &'a str,
}

impl Claim<'_> {
    /// One that exists is used whoever made it, as it may have come back from a snapshot.
    pub(crate) async fn ensure(&self, cx: &Cx, owner: &impl Referrer) -> Result<()> {
        let request = json!({"requests": {"storage": self.size}});
        match cx.get::<PersistentVolumeClaim>(owner, self.name).await? {
            Some(live) if bytes(self.size) > size_of(&live) => cx
                .patch(&live, json!({"spec": {"resources": request}}), "enlarge it")
                .await
                .map(drop),
            Some(_) => Ok(()),
            None => {
                let spec = json!({"storageClassName": given(self.class), "accessModes": ["ReadWriteOnce"], "resources": request});
                let metadata = json!({"name": self.name, "labels": self.labels});
                apply::<PersistentVolumeClaim>(cx, json!({"metadata": metadata, "spec": spec}))
                    .await
                    .map(drop)
            }
        }
    }
}

/// Halts until a claim of the user's exists.
pub(crate) fn require(cx: &Cx, owner: &impl Referrer, name: &str) -> Result<()> {
    let found = cx.metadata::<PersistentVolumeClaim>(owner, name)?;
    found.map(drop).ok_or_else(|| cx.missing::<PersistentVolumeClaim>(owner, name))
}

pub(crate) fn size_of(claim: &PersistentVolumeClaim) -> Option<u64> {
    bytes(json!(claim.spec)["resources"]["requests"]["storage"].as_str()?)
}

/// Reads a size such as `8Gi` or `1.5T`.
pub(crate) fn bytes(size: &str) -> Option<u64> {
    let (number, unit) = size.split_at(size.trim_end_matches(char::is_alphabetic).len());
    let (base, prefix) = unit.strip_suffix('i').map_or((1000_f64, unit), |prefix| (1024.0, prefix));
    let scale = match prefix {
        "" if unit.is_empty() => 1.0,
        "m" if unit == "m" => 1e-3,
        _ => {
            let prefixes = [if unit == "Ki" { "K" } else { "k" }, "M", "G", "T", "P", "E"];
            base.powi((1..).zip(prefixes).find(|(_, it)| *it == prefix)?.0)
        }
    };
    let bytes = number.parse::<f64>().ok()? * scale;
    (bytes >= 1.0).then_some(bytes as u64)
}

#[cfg(test)]
mod tests {
    #[test]
    fn sizes_compare_across_units() {
        let read = ["1Ki", "1k", "1.5Gi", "2e3", "512", "1500m"].map(super::bytes);
        assert_eq!(read, [1024, 1000, 3 << 29, 2000, 512, 1].map(Some));
        assert_eq!(["", "0", "-1Gi", "8GB", "Gi", "1i", "1K", "é"].map(super::bytes), [None; 8]);
    }
}
