//! The PostgreSQL that Bowline runs, and the guards around its volume.

mod layout;
pub(crate) mod login;
mod pod;

use bowline_runtime::{ChildrenExt, Cx, Halt, LookupExt, Referrer, Result};
use k8s_openapi::api::{
    apps::v1::StatefulSet,
    core::v1::{PersistentVolumeClaim, Service},
};
use kube::ResourceExt;
use serde_json::{Value, json};

pub(crate) use self::layout::{Layout, major};
use self::{
    layout::{HOW_TO_MOVE, major_of},
    login::Login,
};
use crate::{
    children::{
        apply,
        claims::{self, Claim},
        deployments, jobs,
        server::{self, Server},
    },
    installation::{Installation, Labels, given, or},
    record::{DataStore, Record},
    status::{self, ACCEPT_MOVE, DATA_LOST, UNSAFE_CHANGE},
};

pub(crate) const COMPONENT: &str = "database";
/// On the claim: its [`Layout`], which so outlives the Pulp. A claim without it is another volume.
const LAYOUT: &str = "bowline.dev/pulp-database";

fn name(site: &Installation<'_>) -> String {
    site.child(COMPONENT)
}

pub(crate) fn host(site: &Installation<'_>) -> String {
    site.child("database-svc")
}

/// What the user has allowed for this run.
#[derive(Clone, Copy)]
pub(crate) struct Consent {
    /// They vouch for the volume and the spec as they now are.
    pub(crate) accepts: bool,
    /// A restore is about to fill the database.
    pub(crate) restores: bool,
}

pub(crate) struct Database {
    pub(crate) server: Server,
    layout: Layout,
    login: Login,
    /// The StatefulSet, or null.
    live: Value,
    /// A refusal was set aside.
    is_vouched_for: bool,
    /// It may hold other data than the Jobs ran on.
    is_other: bool,
}

impl Database {
    /// Halts for a change that the data would not survive, and for a volume that has gone.
    pub(crate) async fn prepare(
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        login: Option<Login>,
        record: Option<&Record>,
        consent: Consent,
    ) -> Result<Option<Self>> {
        let (Some(login), Some(claim_name)) = (login, site.database_claim()) else {
            return Ok(None);
        };
        let set: Option<StatefulSet> = cx.get_spec(pulp, &name(site)).await?;
        let live = json!(set);
        let is_own = site.spec.database.pvc.is_empty();
        let claim: Option<PersistentVolumeClaim> = cx.get(pulp, &claim_name).await?;
        let note = claim.as_ref().and_then(|claim| claim.annotations().get(LAYOUT));
        let noted: Option<Layout> = note.and_then(|text| serde_json::from_str(text).ok());
        let recorded = record.and_then(|record| record.database.clone());
        let running = running(site, &live)?;
        let is_other = running.as_ref().map_or(claim.is_none(), |it| it.claim != claim_name);
        let is_alike =
            live["spec"]["selector"]["matchLabels"] == json!(site.selector_of(COMPONENT));
        if record.is_none() && running.is_some() && (is_other || !is_alike) {
            let message = format!(
                "StatefulSet {} has another claim or selector than the spec gives; name its claim in spec.database.pvc, or make a PulpBackup, delete the StatefulSet, and restore",
                name(site)
            );
            return Err(Halt::stalled(UNSAFE_CHANGE, message));
        }

        let is_here = |layout: &Layout| layout.claim == claim_name;
        let was_here = recorded.as_ref().is_some_and(is_here);
        let loss =
            (is_own && was_here && noted.is_none()).then(|| lost(&claim_name, claim.is_some()));
        // Only a server that came up shows what the data is.
        let proven = running.clone().filter(|_| is_up(&live));
        let known = noted.into_iter().chain(recorded.clone()).chain(proven).find(is_here);
        let known = known.filter(|_| loss.is_none());
        let layout = wanted(site, &claim_name, known.as_ref(), running.or(recorded).as_ref());

        let names = record.map(|record| &*record.database_names).filter(|_| was_here);
        let is_renamed = known.is_some() && names.is_some_and(|names| names != login.names);
        let obstacle = known.as_ref().and_then(|known| known.obstacle(&layout)).or_else(|| {
            is_renamed.then(|| format!("the database has another name or owner than Secret {} now gives; change the keys username and database back", site.database_secret()))
        });
        let refusal = obstacle.map(|problem| {
            let halt = Halt::stalled(UNSAFE_CHANGE, problem).hint(HOW_TO_MOVE);
            halt.hint(format_args!("If you have converted the data yourself, give the annotation {ACCEPT_MOVE} a new value"))
        });
        if let Some(claim) = &claim {
            check_claim(site, claim, known.as_ref())?;
        }
        let is_vouched_for = loss.is_some() || refusal.is_some();
        if let Some(halt) =
            loss.filter(|_| !consent.restores).or(refusal).filter(|_| !consent.accepts)
        {
            return Err(halt);
        }

        let mut server =
            pod::server(site, &layout, &login, set.and_then(|set| Some(set.spec?.template)))?;
        server.is_as_asked &= pod::data_of(&live) == (&layout.path, Some(claim_name));
        Ok(Some(Self {
            server,
            layout,
            login,
            live,
            is_vouched_for,
            is_other: is_other || is_vouched_for,
        }))
    }

    pub(crate) async fn provide_volume(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        record: &mut Record,
    ) -> Result<()> {
        let (spec, name) = (&site.spec.database, &*self.layout.claim);
        if !spec.pvc.is_empty() {
            claims::require(cx, pulp, name)?;
        }
        if self.is_other {
            record.forget_jobs();
            record.save(cx).await?;
        }
        if spec.pvc.is_empty() {
            let (class, size) = (&spec.postgres_storage_class, &self.layout.size);
            Claim { name, labels: site.selector_of(COMPONENT), class, size }
                .ensure(cx, pulp)
                .await?;
        }
        if self.is_vouched_for {
            self.note(cx, pulp, site, record).await?;
        }
        Ok(())
    }

    /// Applies it. The inner result says whether it is up.
    pub(crate) async fn ensure(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        record: &mut Record,
    ) -> Result<Result<()>> {
        let (name, labels, port) = (name(site), site.selector_of(COMPONENT), self.login.port);
        let ports = json!([{"protocol": "TCP", "port": port, "targetPort": port}]);
        let service = json!({
            "metadata": {"name": host(site), "labels": labels},
            "spec": {"clusterIP": "None", "selector": labels, "ports": ports},
        });
        apply::<Service>(cx, service).await?;

        // Under the default policy, a pod that cannot start is not replaced when its template is mended.
        let mut spec = json!({"serviceName": host(site), "podManagementPolicy": "Parallel"});
        if !self.live.is_null() {
            for unchangeable in ["serviceName", "podManagementPolicy", "volumeClaimTemplates"] {
                spec[unchangeable] = self.live["spec"][unchangeable].clone();
            }
        }
        spec["replicas"] = 1.into();
        spec["selector"] = json!({"matchLabels": labels});
        spec["persistentVolumeClaimRetentionPolicy"] =
            json!({"whenDeleted": "Retain", "whenScaled": "Retain"});
        spec["template"] = self.server.current(cx, record).await?;
        let annotations = deployments::annotations(&Labels::new());
        let metadata = json!({"name": name, "labels": labels, "annotations": annotations});
        let set: StatefulSet = apply(cx, json!({"metadata": metadata, "spec": spec})).await?;

        if is_up(&json!(set)) {
            return self.note(cx, pulp, site, record).await.map(Ok);
        }
        let trouble = jobs::trouble(cx, pulp, &labels).await?;
        let hint = match trouble.is_empty() {
            true => String::new(),
            false => format!(
                "; see kubectl logs {name}-0, mend the cause, and delete that Pod if it stays"
            ),
        };
        Ok(status::progressing(cx, format_args!("StatefulSet {name} is starting{trouble}{hint}")))
    }

    /// The claim comes first: a record without its note means that the volume was lost.
    async fn note(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        record: &mut Record,
    ) -> Result<()> {
        if site.spec.database.pvc.is_empty() {
            let claim: PersistentVolumeClaim = cx.require(pulp, &self.layout.claim).await?;
            let note =
                json!({"metadata": {"annotations": {LAYOUT: json!(self.layout).to_string()}}});
            cx.patch(&claim, note, "note what made its data").await?;
        }
        record.database = Some(self.layout.clone());
        record.database_names.clone_from(&self.login.names);
        Ok(())
    }
}

/// After a move to an external database, the old one runs until that is accepted, so that it can be copied.
pub(crate) fn keep_while_moved(cx: &Cx, site: &Installation<'_>, record: &Record) -> Result<()> {
    if record.moved.contains(&DataStore::Database) {
        cx.keep::<StatefulSet>(&name(site));
        cx.keep::<Service>(&host(site));
    }
    Ok(())
}

/// The image whose tools can read and write the installation's database.
pub(crate) async fn client_image(
    cx: &Cx,
    owner: &impl Referrer,
    site: &Installation<'_>,
) -> Result<String> {
    if !site.spec.has_own_database() {
        // pg_dump reads every server that is not newer than itself.
        return Ok(
            or(&*site.spec.database.postgres_image, "docker.io/library/postgres:18").to_owned()
        );
    }
    let set: Option<StatefulSet> = cx.get_spec(owner, &name(site)).await?;
    let image = server::container(&json!(set), pod::CONTAINER)["image"].as_str().map(str::to_owned);
    image.ok_or_else(|| {
        Halt::waiting(
            bowline_runtime::reason::PROGRESSING,
            format_args!("StatefulSet {} does not exist yet", name(site)),
        )
    })
}

fn wanted(
    site: &Installation<'_>,
    claim: &str,
    known: Option<&Layout>,
    earlier: Option<&Layout>,
) -> Layout {
    let spec = &site.spec.database;
    let stock = |major: u32| format!("docker.io/library/postgres:{major}");
    // Without an image in the spec, the data stays with the one that it has.
    let same = known.or(earlier.filter(|earlier| earlier.claim == claim));
    let image = (given(&spec.postgres_image).map(str::to_owned))
        .or(same.map(|it| it.image.clone()))
        .or(major(&spec.version).map(stock))
        .or(earlier.map(|it| it.image.clone()))
        .unwrap_or_else(|| stock(15));
    let unchanged = known.filter(|known| known.image == image).and_then(|known| known.major);
    Layout {
        claim: claim.to_owned(),
        path: or(spec.postgres_data_path.trim_end_matches('/'), "/var/lib/postgresql/data/pgdata")
            .to_owned(),
        major: major_of(&image).or(unchanged).or(major(&spec.version)),
        image,
        version: spec.version.clone(),
        size: or(&*spec.postgres_storage_requirements, "8Gi").to_owned(),
    }
}

/// The layout of a live StatefulSet. What that cannot tell is taken from the spec.
fn running(site: &Installation<'_>, set: &Value) -> Result<Option<Layout>> {
    let Some(image) = server::container(set, pod::CONTAINER)["image"].as_str() else {
        return Ok(None);
    };
    let (path, Some(claim)) = pod::data_of(set) else {
        let message = format!(
            "StatefulSet {} keeps the database on no claim, so any restart would lose it; make a PulpBackup, delete the StatefulSet, and restore",
            name(site)
        );
        return Err(Halt::stalled(UNSAFE_CHANGE, message));
    };
    let asked = wanted(site, &claim, None, None);
    Ok(Some(Layout {
        path: path.to_owned(),
        image: image.to_owned(),
        major: major_of(image),
        ..asked
    }))
}

fn is_up(set: &Value) -> bool {
    let status = &set["status"];
    status["observedGeneration"].as_i64() >= set["metadata"]["generation"].as_i64()
        && ["replicas", "updatedReplicas", "readyReplicas"].iter().all(|count| status[count] == 1)
}

fn lost(claim: &str, exists: bool) -> Halt {
    let what = if exists {
        "is not the one that held the database"
    } else {
        "does not exist, and it held the database"
    };
    let message = format!(
        "PersistentVolumeClaim {claim} {what}; make a PulpRestore, or go on with it as it is by a new value of the annotation {ACCEPT_MOVE}"
    );
    Halt::stalled(DATA_LOST, message)
}

/// Halts for what no consent could make work.
fn check_claim(
    site: &Installation<'_>,
    claim: &PersistentVolumeClaim,
    known: Option<&Layout>,
) -> Result<()> {
    let (spec, name) = (&site.spec.database, claim.name_any());
    if claim.metadata.deletion_timestamp.is_some() {
        let message = format!(
            "PersistentVolumeClaim {name} is being deleted, and goes when the database next stops; make a PulpBackup now, then delete the database's Pod and restore"
        );
        return Err(Halt::stalled(DATA_LOST, message));
    }
    let class = claim.spec.as_ref().and_then(|spec| spec.storage_class_name.as_deref());
    let size = or(&*spec.postgres_storage_requirements, "8Gi");
    // A volume that was enlarged by hand is larger than a spec that nobody has edited.
    let is_shrunk = known.is_some_and(|known| claims::bytes(size) < claims::bytes(&known.size))
        && claims::bytes(size) < claims::size_of(claim);
    let problem = if given(&spec.postgres_storage_class).is_some_and(|asked| Some(asked) != class) {
        format!(
            "Kubernetes cannot change the class of PersistentVolumeClaim {name}; set spec.database.postgres_storage_class back, or remove it"
        )
    } else if is_shrunk && spec.pvc.is_empty() {
        format!(
            "PersistentVolumeClaim {name} cannot shrink; set spec.database.postgres_storage_requirements back"
        )
    } else {
        return Ok(());
    };
    Err(Halt::stalled(UNSAFE_CHANGE, problem).hint(HOW_TO_MOVE))
}
