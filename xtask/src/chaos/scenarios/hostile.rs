//! A tenant with the role `edit` in its own namespace, and the kinds that the chart adds to that role.
//!
//! It writes huge, slow, malformed and flapping objects, and asks for the others' Secrets. An
//! administrator has given it a store whose server never answers.

use std::{convert::Infallible, time::Duration};

use bowline_testkit::{Fault, TcpProxy};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    SHARED, fan_out,
    merge::{CERT_MERGE, MERGE},
    rollout,
    sql::CLAIM,
    vault::{self, EXTERNAL, STORE},
};
use crate::chaos::{
    api::{Api, DEPLOYMENT, Kind, NAMESPACE, SECRET},
    site::Site,
};

pub(in crate::chaos) const HOME: &str = "hostile";
const RBAC: &str = "rbac.authorization.k8s.io";
const USER: &str = "mallory";
/// More than Bowline runs or polls at once.
const CROWD: usize = 40;

pub(in crate::chaos) struct Hostile {
    api: Api,
    _tarpit: (Fault, TcpProxy),
}

impl Hostile {
    pub(in crate::chaos) async fn move_in(site: &Site) -> anyhow::Result<Self> {
        let admin = site.create_namespace(HOME).await;
        site.objects.release(HOME);
        let kinds = [MERGE, CERT_MERGE, CLAIM, EXTERNAL].map(Kind::resource);
        let rules = kinds
            .map(|it| json!({"apiGroups": [it.group], "resources": [it.plural], "verbs": ["*"]}));
        admin.apply(Kind(RBAC, "v1", "Role"), "bowline-edit", json!({"rules": rules})).await?;
        for (kind, role) in [("ClusterRole", "edit"), ("Role", "bowline-edit")] {
            let binding = json!({
                "roleRef": {"apiGroup": RBAC, "kind": kind, "name": role},
                "subjects": [{"apiGroup": RBAC, "kind": "User", "name": USER}],
            });
            admin.apply(Kind(RBAC, "v1", "RoleBinding"), role, binding).await?;
        }
        let tarpit = TcpProxy::start(site.servers.vault.port());
        let stall = tarpit.stall();
        admin
            .apply(STORE, "slow", vault::store(&format!("http://127.0.0.1:{}", tarpit.port())))
            .await?;

        let api =
            Api::new(site.world.as_user(USER, &["system:authenticated"]).client()).within(HOME);
        let hostile = Self { api, _tarpit: (stall, tarpit) };
        hostile.secret("vault-token", "token", "none".into()).await?;
        hostile.secret("small", "value", "small".into()).await?;
        hostile.covet().await?;
        hostile.write_malformed().await?;
        for number in 0..4 {
            hostile
                .secret(&format!("huge-{number}"), &format!("part{number}"), "- ".repeat(450_000))
                .await?;
        }
        for number in 0..CROWD {
            let external = json!({
                "secretStoreRef": {"name": "slow"},
                "refreshInterval": "1s",
                "dataFrom": [{"extract": {"key": number.to_string()}}],
            });
            hostile
                .api
                .apply(EXTERNAL, &format!("slow-{number}"), json!({"spec": external}))
                .await?;
        }
        hostile.burden(0).await?;
        Ok(hostile)
    }

    async fn secret(&self, name: &str, key: &str, value: String) -> anyhow::Result<()> {
        let labels = json!({"size": name.split('-').next()});
        let secret = json!({"metadata": {"labels": labels}, "stringData": {key: value}});
        self.api.apply(SECRET, name, secret).await.map(drop)
    }

    async fn merge(&self, name: &str, sources: Value, template: &str) -> anyhow::Result<()> {
        let target = json!({"template": {"out": template}});
        let merge = json!({"spec": {"sources": sources, "target": target}});
        self.api.apply(MERGE, name, merge).await.map(drop)
    }

    /// Asks for what others have, in each way that its kinds offer.
    async fn covet(&self) -> anyhow::Result<()> {
        let keys = json!({"value": "{namespace}-{name}"});
        let offers = json!({"matchLabels": {"offered": "true"}});
        let wishes = [
            (MERGE, json!({"sources": [{"name": "private", "namespace": SHARED}]})),
            (MERGE, json!({"sources": [{"name": "steady", "namespace": "team-0"}]})),
            (MERGE, json!({"sources": [{"selector": offers, "namespace": "*", "keys": keys}]})),
            (
                CERT_MERGE,
                json!({"name": "loot", "secretlist": [{"name": "tls", "namespace": "team-1"}]}),
            ),
            (CERT_MERGE, json!({"name": "all", "selector": [{"labelselector": {}}]})),
            (
                CERT_MERGE,
                json!({"name": "own", "namespace": "team-2", "secretlist": [{"name": "small"}]}),
            ),
            (
                CLAIM,
                json!({"serverRef": {"name": "postgresql", "namespace": SHARED}, "databaseName": "t0steady"}),
            ),
            (
                EXTERNAL,
                json!({
                    "secretStoreRef": {"kind": fan_out::STORE.name(), "name": fan_out::NAME},
                    "dataFrom": [{"extract": {"key": "team-0"}}],
                }),
            ),
        ];
        for (number, (kind, spec)) in wishes.into_iter().enumerate() {
            self.api.apply(kind, &format!("wish-{number}"), json!({"spec": spec})).await?;
        }
        Ok(())
    }

    /// What passes the schemas, and makes no sense.
    async fn write_malformed(&self) -> anyhow::Result<()> {
        let endless = r#"{{define "t"}}{{template "t"}}{{end}}{{template "t"}}"#;
        for (name, template) in [("unclosed", "{{ if"), ("endless", endless)] {
            self.merge(name, json!([{"name": "small"}]), template).await?;
        }
        self.merge(
            "ping",
            json!([{"name": "pong", "optional": true}, {"name": "small"}]),
            "{{ .out }}+",
        )
        .await?;
        self.merge("pong", json!([{"name": "ping"}]), "{{ .out }}+").await?;
        let external = json!({
            "secretStoreRef": {"name": "slow"},
            "refreshInterval": "soon",
            "dataFrom": [{"find": {"name": {"regexp": "(("}}}],
        });
        self.api.apply(EXTERNAL, "garbled", json!({"spec": external})).await?;

        let marks =
            ["rollout-status", "rotation-status", "carriers", "lineage", "paused", "publisher"];
        let marks: Value =
            marks.map(|it| (format!("bowline.dev/{it}"), "{[?")).into_iter().collect();
        self.api.apply(SECRET, "forged", json!({"metadata": {"annotations": marks}})).await?;
        let mut deployment = rollout::workload("forged", "forged");
        deployment["metadata"]["annotations"] = marks;
        self.api.apply(DEPLOYMENT, "forged", deployment).await.map(drop)
    }

    /// Edits the huge and the slow objects, so that they run again.
    async fn burden(&self, round: usize) -> anyhow::Result<()> {
        let huge = json!([{"selector": {"matchLabels": {"size": "huge"}}}]);
        let costly = r#"{{ range 999 }}{{ $_ := derivePassword 1 "long" "a" "b" "c" }}{{ end }}"#;
        for number in 0..4 {
            self.merge(&format!("heavy-{number}"), huge.clone(), &round.to_string()).await?;
            let template = format!("{costly}{round}");
            self.merge(&format!("costly-{number}"), json!([{"name": "small"}]), &template).await?;
        }
        Ok(())
    }

    /// Changes a source, and makes and deletes a merge of it, without end.
    pub(in crate::chaos) async fn flap(&self, site: &Site, pause: Duration) -> Infallible {
        let mut round = 0;
        loop {
            round += 1;
            let step = async {
                self.secret("flapping", "value", round.to_string()).await?;
                match self.api.get(MERGE, "flicker").await? {
                    Some(merge) if round % 4 == 0 => self.api.delete(MERGE, &merge).await?,
                    _ => {
                        self.merge("flicker", json!([{"name": "flapping"}]), "{{ .value }}").await?
                    }
                }
                if round % 25 == 0 { self.burden(round).await } else { Ok(()) }
            };
            if let Err(error) = step.await {
                site.journal.note(format_args!("       the hostile tenant is refused: {error:#}"));
            }
            sleep(pause).await;
        }
    }

    /// Takes away its objects, which is quicker than waiting for the namespace.
    pub(in crate::chaos) async fn move_out(self, site: &Site) -> anyhow::Result<()> {
        let admin = site.api.within(HOME);
        for kind in [MERGE, CERT_MERGE, CLAIM, EXTERNAL] {
            for object in admin.list(kind).await? {
                admin.delete(kind, &object).await?;
            }
        }
        site.remove(&site.api, NAMESPACE, HOME).await
    }
}
