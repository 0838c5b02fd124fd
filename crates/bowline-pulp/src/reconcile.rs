//! The life cycle of an installation: inputs, settings, servers, migration, then Deployments.

use bowline_runtime::{ChildrenExt, Cx, Halt, LookupExt, Referrer, Result, reason};
use k8s_openapi::api::apps::v1::Deployment;
use kube::ResourceExt;
use serde_json::json;

use crate::{
    api::{self, Beta, Pulp},
    children::{
        cache::Cache, deployments, files::Files, foundation, network, routes::Routes, tasks::Tasks,
        telemetry,
    },
    database::{self, Database},
    findings::Findings,
    hold,
    installation::{Installation, PULP, Role},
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
    let mut site = Installation::of(object);
    if site.spec.unmanaged {
        return Err(Halt::waiting(reason::PAUSED, "remove spec.unmanaged to resume"));
    }
    api::check(site.name, site.spec)?;
    cx.adopt_labelled(site.labels());
    let annotation = |name| object.annotations().get(name).map(String::as_str);
    let (accepted, restore) = (annotation(status::ACCEPT_MOVE), annotation(hold::ANNOTATION));

    // Everything is read before anything changes, so a missing input leaves the pods alone.
    site.found = Findings::read(cx, pulp, &site).await?;
    let site = &site;
    let mut settings = Settings::read(cx, pulp, site).await?;
    let paths = settings.paths()?;
    let routes = Routes::prepare(cx, pulp, site, &paths).await?;
    let stored = Record::load(cx).await?;
    let api: Option<Deployment> = cx.get_spec(pulp, &site.child(Role::Api.name())).await?;
    let installed = stored.is_some()
        || object.status.as_ref().is_some_and(|it| !it.db_fields_encryption_secret.is_empty())
        || api.as_ref().is_some_and(|api| api.labels().contains_key(PULP));
    let keys = keys::ensure(cx, pulp, site, installed).await?;
    let login = database::login::ensure(cx, pulp, site, stored.as_ref()).await?;
    let cache = Cache::prepare(cx, pulp, site).await?;
    settings.fill(json!({"SECRET_KEY": keys.django.expose()}));
    login.iter().for_each(|login| settings.fill(login.settings.clone()));
    cache.iter().for_each(|cache| settings.fill(cache.settings.clone()));
    foundation::ask_for_cluster_cas(cx, pulp, site).await?;
    let files = Files::render(cx, site, &settings, &paths, stored.as_ref(), api.as_ref()).await?;
    let workloads = deployments::prepare(cx, pulp, site, &files, &paths).await?;
    let tasks = Tasks::of(site, &settings, &keys.admin, stored.as_ref());
    let consent = database::Consent {
        accepts: stored.as_ref().is_some_and(|record| record.is_new_acceptance(accepted)),
        restores: restore.is_some(),
    };
    let database = Database::prepare(cx, pulp, site, login, stored.as_ref(), consent).await?;

    let record = &mut match (stored, &files.live) {
        (Some(record), _) => record,
        (None, Some(file)) => {
            let servers =
                database.iter().map(|it| &it.server).chain(cache.iter().map(|it| &it.server));
            let (texts, servers) = ([files.settings(), file], Vec::from_iter(servers));
            takeover::survey(site, &settings, texts, &workloads, &servers, &tasks)?
        }
        (None, None) => Record::default(),
    };
    takeover::give_up_file_for_new_image(record, site, &workloads);
    foundation::ensure(cx, pulp, site).await?;
    if let Some(database) = &database {
        database.provide_volume(cx, pulp, site, record).await?;
    }
    let home = [
        (DataStore::Database, settings.database(site)),
        (DataStore::Storage, settings.storage(site)),
        (DataStore::EncryptionKey, keys.encryption.expose().trim().into()),
    ];
    status::report_move(cx, record, &home, accepted).await;
    record.save(cx).await?;
    files.publish(cx, site, record).await?;
    status::report_secrets(cx, site);

    let database_up = match &database {
        Some(database) => database.ensure(cx, pulp, site, record).await?,
        None => database::keep_while_moved(cx, site, record),
    };
    let cache_up = match &cache {
        Some(cache) => cache.ensure(cx, pulp, site, record).await?,
        None => Ok(()),
    };
    record.save(cx).await?;
    if let Some(restore) = restore {
        return hold::stop(cx, pulp, site, record, restore, database_up).await;
    }
    telemetry::ensure(cx, site).await?;
    let addresses = network::ensure(cx, site, &paths).await?;
    let admitted = routes.ensure(cx).await?;

    let migrated = match database_up {
        Ok(()) if !site.spec.disable_migrations => {
            tasks.migrate(cx, pulp, site, &files, record).await
        }
        state => state,
    };
    status::report_part(cx, "Database", Some(&migrated));
    migrated?;
    status::settle(record, &home);

    let unfinished = deployments::ensure(cx, pulp, site, record, &workloads, &addresses).await?;
    record.save(cx).await?;
    // Without a migration of our own, only pods that came up show that the tables are there.
    if unfinished.is_none() || !site.spec.disable_migrations {
        tasks.finish(cx, pulp, site, &files, record).await?;
    }
    unfinished.map_or(Ok(()), Err).and(cache_up).and(admitted)
}
