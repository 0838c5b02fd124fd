//! How far Bowline may go in making Aiven match a spec.

use bowline_runtime::{Halt, Result};

use crate::{kind::AnyObject, marks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    /// Creates, and repairs what is harmless or was asked for.
    Full,
    /// Creates, and only reports drift.
    CreateOnly,
    /// Writes nothing: aiven-operator left the object, and the console may have changed it for years.
    Takeover,
}

impl Policy {
    pub(super) fn of(object: &AnyObject) -> Result<Self> {
        let chosen = match object.annotation(marks::MANAGEMENT_POLICY) {
            None | Some("" | "Full") => Self::Full,
            Some("CreateOnly") => Self::CreateOnly,
            Some(other) => {
                let field = format_args!("annotation {}", marks::MANAGEMENT_POLICY);
                return Err(Halt::invalid(
                    field,
                    format_args!("{other:?} is neither Full nor CreateOnly"),
                ));
            }
        };
        // A restore from a backup starts the generations anew, and is no edit.
        let inherited = object.annotation(marks::CLAIM).is_none()
            && object.processed().is_some_and(|processed| processed >= object.generation())
            && marks::request_to_enforce(object).is_none();
        Ok(if inherited { Self::Takeover } else { chosen })
    }
}

/// Whether a deletion leaves the resource at Aiven.
pub(super) fn is_orphaned(object: &AnyObject) -> Result<bool> {
    match object.annotation(marks::DELETION_POLICY) {
        None => Ok(false),
        Some("Orphan") => Ok(true),
        Some(other) => Err(Halt::invalid(
            format_args!("annotation {}", marks::DELETION_POLICY),
            format_args!(
                "{other:?} is not Orphan; write Orphan to keep the resource at Aiven, or remove the annotation to delete it"
            ),
        )),
    }
}
