//! The life cycle of an installation: inputs, settings, migration, then Deployments.

use bowline_runtime::{ChildrenExt, Cx, Halt, LookupExt, Referrer, Result, reason};
use k8s_openapi::api::apps::v1::Deployment;
use kube::ResourceExt;

use crate::{
    api::{self, Beta, Pulp},
    children::{deployments, files::Files, foundation, jobs::Task, network},
    installation::{Installation, Role},
    keys,
    record::{DataStore, Record},
    settings::Settings,
    status, takeover,
};

pub(crate) async fn v1(cx: &Cx, pulp: &Pulp) -> Result<()> {
    reconcile(cx, pulp, pulp).await
}

pub(crate) async fn v1beta2(cx: &Cx, pulp: &Beta<Pulp>) -> Result<()> {
    reconcile(cx, pulp, &pulp.0).await
}

/// `pulp` is `object` in the version in which it is watched.
async fn reconcile(cx: &Cx, pulp: &impl Referrer, object: &Pulp) -> Result<()> {
    let site = &Installation::of(object);
    if site.spec.unmanaged {
        return Err(Halt::waiting(reason::PAUSED, "remove spec.unmanaged to resume"));
    }
    api::check(site.spec)?;
    cx.adopt_labelled(site.labels());

    // Everything is read before anything changes, so a missing input leaves the pods alone.
    let mut settings = Settings::read(cx, pulp, site).await?;
    let paths = settings.paths()?;
    let stored = Record::load(cx).await?;
    let api = cx.metadata::<Deployment>(pulp, &site.child(Role::Api.name()))?;
    let installed = stored.is_some()
        || object.status.as_ref().is_some_and(|it| !it.db_fields_encryption_secret.is_empty())
        || api.is_some_and(|api| api.label("pulp_cr").is_some());
    let keys = keys::ensure(cx, pulp, site, installed).await?;
    settings.set_secret_key(&keys.django);
    let files = Files::render(cx, site, &settings, &paths).await?;
    let workloads = deployments::prepare(cx, pulp, site, &files, &paths).await?;
    let migration = Task::migration(site, &settings);
    let admin = Task::admin_password(site, &settings, &keys.admin);

    let record = &mut match (stored, &files.live) {
        (Some(record), _) => record,
        (None, Some(file)) => {
            takeover::survey(site, &settings, file, &workloads, [&migration, &admin])?
        }
        (None, None) => Record::default(),
    };
    takeover::give_up_file_for_new_image(record, site, &workloads);
    foundation::ensure(cx, pulp, site).await?;
    let home = [
        (DataStore::Database, settings.database()),
        (DataStore::Storage, settings.storage(site)),
        (DataStore::EncryptionKey, keys.encryption.expose().trim().into()),
    ];
    let accepted = object.annotations().get(status::ACCEPT_MOVE).map(String::as_str);
    status::report_move(cx, record, &home, accepted).await;
    record.save(cx).await?;
    files.publish(cx, site, record).await?;
    status::report_secrets(cx, site);
    let addresses = network::ensure(cx, site, &paths).await?;

    let migrated = match site.spec.disable_migrations {
        true => Ok(()),
        false => migration.ensure(cx, pulp, site, &files, record).await,
    };
    status::report_part(cx, "Database", Some(&migrated));
    migrated?;
    status::settle(record, &home);

    let unfinished = deployments::ensure(cx, pulp, site, record, &workloads, &addresses).await?;
    record.save(cx).await?;
    // Without a migration of our own, only pods that came up show that the tables are there.
    if unfinished.is_none() || !site.spec.disable_migrations {
        admin.ensure(cx, pulp, site, &files, record).await?;
    }
    unfinished.map_or(Ok(()), Err)
}
