//! The servers that have one admin, and so have to change together.

use bowline_runtime::{Cx, Existing, Halt, LookupExt, Result, Selector, marks};
use kube::ResourceExt;

use super::is_at_home;
use crate::{
    DatabaseServer,
    server::{Server, admin_address},
};

pub(super) struct Sharing {
    /// One for each address, this server's first.
    pub(super) servers: Vec<Server>,
    /// The DatabaseServer that does the rotation, if it is another.
    pub(super) leader: Option<String>,
}

pub(super) async fn find(cx: &Cx, own: &DatabaseServer, secret: &Existing) -> Result<Sharing> {
    let (reference, here) =
        (&own.spec.credentials_secret_ref, Server::with_secret(cx, own, &secret.data).await?);
    let names_it = |other: &DatabaseServer| {
        let theirs = &other.spec.credentials_secret_ref;
        theirs.namespace.as_ref().or(other.metadata.namespace.as_ref())
            == own.metadata.namespace.as_ref()
            && (&theirs.name, theirs.password_key()) == (&reference.name, reference.password_key())
    };
    let mut sharing = Sharing { servers: vec![here.clone()], leader: None };
    let mut neighbours: Vec<DatabaseServer> = cx.list(own, &Selector::default()).await?;
    neighbours.retain(|it| it.namespace() == own.namespace() && it.name_any() != own.name_any());
    for other in &neighbours {
        let name = other.name_any();
        if names_it(other) && is_at_home(other) {
            let comes_first =
                secret.annotations.contains_key(marks::MANAGED) || name < own.name_any();
            if other.spec.rotation.is_some() && !secret.owned && comes_first {
                sharing.leader.get_or_insert(name);
            }
            let server = Server::with_secret(cx, other, &secret.data).await?;
            if !sharing
                .servers
                .iter()
                .any(|it| (&it.address, &it.admin) == (&server.address, &server.admin))
            {
                sharing.servers.push(server);
            }
        } else if admin_address(other).is_ok_and(|address| address == here.address) {
            match Server::resolve(cx, other).await {
                Ok((server, _)) if server.admin.login == here.admin.login => {
                    let fix = format!(
                        "DatabaseServer {name} has this admin in another Secret, and would be locked out; give both the same Secret"
                    );
                    return Err(Halt::invalid("spec.rotation", fix));
                }
                Err(halt) if halt.is_deferred() => return Err(halt),
                _ => {}
            }
        }
    }
    // The password is sent only where this namespace says.
    if secret.annotations.contains_key(marks::SHARE_WITH) {
        let is_left_out = |other: &DatabaseServer| {
            names_it(other)
                && admin_address(other)
                    .is_ok_and(|it| !sharing.servers.iter().any(|known| known.address == it))
        };
        if cx.list_without_consent::<DatabaseServer>().await?.iter().any(is_left_out) {
            let fix = "a DatabaseServer in another namespace uses the admin's Secret for another host, and would be locked out; add one for that host here";
            return Err(Halt::invalid("spec.rotation", fix));
        }
    }
    Ok(sharing)
}
