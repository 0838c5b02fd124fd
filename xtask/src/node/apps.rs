//! Eight applications, each with a claim of its own, which take their password in every usual way.

use serde_json::{Value, json};

use super::inputs::APP_IMAGE;

#[derive(Clone, Copy)]
enum Source {
    AllVariables,
    OneVariable,
    /// A mounted file, read once.
    File,
    SubPath,
    /// A file that an init container has copied.
    Copy,
    /// A mounted file, read for each login. It is never restarted.
    CurrentFile,
}

pub(super) struct App {
    /// Also that of its claim, its Secret and its Deployment.
    pub(super) name: &'static str,
    source: Source,
}

pub(super) const APPS: [App; 8] = [
    App { name: "envfrom1", source: Source::AllVariables },
    App { name: "file1", source: Source::File },
    App { name: "rereads", source: Source::CurrentFile },
    App { name: "keyref", source: Source::OneVariable },
    App { name: "subpath", source: Source::SubPath },
    App { name: "initcopy", source: Source::Copy },
    App { name: "file2", source: Source::File },
    App { name: "envfrom2", source: Source::AllVariables },
];

impl App {
    pub(super) fn owns(&self, pod: &str) -> bool {
        pod.split('-').next() == Some(self.name)
    }

    /// With no least overlap, only Bowline's knowledge of the Pods keeps an old password alive.
    pub(super) fn claim(&self, server: &str) -> Value {
        let spec = json!({
            "serverRef": {"name": server},
            "target": {"name": self.name},
            "rotation": {"minOverlap": "0s"},
        });
        json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "DatabaseClaim", "metadata": {"name": self.name}, "spec": spec})
    }

    pub(super) fn deployment(&self) -> Value {
        let labels = json!({"app": self.name});
        let mut metadata = json!({"name": self.name});
        if let Source::CurrentFile = self.source {
            metadata["annotations"] = json!({"bowline.dev/rollout": "self"});
        }
        let template = json!({"metadata": {"labels": labels}, "spec": self.pod()});
        let spec = json!({"selector": {"matchLabels": labels}, "template": template});
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec})
    }

    fn pod(&self) -> Value {
        let mut app =
            json!({"name": "app", "image": APP_IMAGE, "command": ["xtask", "node", "client"]});
        let secret = json!({"name": "db", "secret": {"secretName": self.name}});
        let mount = json!({"name": "db", "mountPath": "/db"});
        match self.source {
            Source::AllVariables => {
                app["envFrom"] = json!([{"secretRef": {"name": self.name}}]);
                return json!({"containers": [app]});
            }
            Source::OneVariable => {
                let from = json!({"secretKeyRef": {"name": self.name, "key": "uri"}});
                app["env"] = json!([{"name": "uri", "valueFrom": from}]);
                return json!({"containers": [app]});
            }
            Source::Copy => {
                let copy = json!({"name": "copy", "mountPath": "/copy"});
                let command = ["cp", "/db/uri", "/copy/uri"];
                let init = json!({"name": "init", "image": APP_IMAGE, "command": command, "volumeMounts": [mount, copy]});
                app["args"] = json!(["--file=/copy/uri"]);
                app["volumeMounts"] = json!([copy]);
                let volumes = [secret, json!({"name": "copy", "emptyDir": {}})];
                return json!({"initContainers": [init], "containers": [app], "volumes": volumes});
            }
            Source::File => {
                app["args"] = json!(["--file=/db/uri"]);
                app["volumeMounts"] = json!([mount]);
            }
            Source::SubPath => {
                app["args"] = json!(["--file=/uri"]);
                app["volumeMounts"] =
                    json!([{"name": "db", "mountPath": "/uri", "subPath": "uri"}]);
            }
            Source::CurrentFile => {
                app["args"] = json!(["--file=/db/uri", "--reread"]);
                app["volumeMounts"] = json!([mount]);
            }
        }
        json!({"containers": [app], "volumes": [secret]})
    }
}
