//! One pod's files and variables on this machine.

use std::{
    fs,
    path::{Path, PathBuf},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use bowline_testkit::{Pod, Program, free_port};
use serde_json::Value;

use super::{Node, images, items, open_folder, places::Places, text, write};

const ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

pub(super) struct Sandbox<'a> {
    pod: &'a Pod,
    /// The name of the Pulp that it belongs to, or whose database it uses.
    pub(super) pulp: &'a str,
    places: Places,
    variables: Vec<(String, String)>,
    is_unprivileged: bool,
}

impl<'a> Sandbox<'a> {
    pub(super) async fn new(node: &Node, pod: &'a Pod) -> Self {
        let spec = &pod.object()["spec"];
        let served = pod.env("PGHOST").and_then(|host| host.strip_suffix("-database-svc"));
        let pulp = served.or(pod.label("pulp_cr")).unwrap_or_default();
        let root = open_folder(node.root.path().join(&text(&pod.object()["metadata"]["uid"])[..8]));
        // Pulp's programs may lie where only root can reach them, and its files are then root's.
        let name = text(&spec["containers"][0]["name"]);
        let is_unprivileged =
            name == "postgres" || (!node.runs_pulp && matches!(name, "backup" | "restore"));
        let mut this =
            Self { pod, pulp, places: Places::default(), variables: Vec::new(), is_unprivileged };
        this.move_addresses(node, name == "web", &root);

        for mount in items(&spec["containers"][0]["volumeMounts"]) {
            let volume =
                items(&spec["volumes"]).iter().find(|it| it["name"] == mount["name"]).unwrap();
            let folder = match volume["persistentVolumeClaim"]["claimName"].as_str() {
                Some(claim) => node.volume_in(pod.namespace(), claim).await,
                None if volume["emptyDir"].is_object() => root.join(text(&volume["name"])),
                None => continue,
            };
            let folder = mount["subPath"].as_str().map_or(folder.clone(), |part| folder.join(part));
            this.places.add(text(&mount["mountPath"]), open_folder(folder).display());
        }
        for path in pod.files().keys().filter(|path| !path.starts_with("/var/lib/pulp/")) {
            this.places.add(path, root.join(&path[1..]).display());
        }
        for (path, content) in pod.files() {
            let moved = || this.places.moved(str::from_utf8(content).unwrap());
            let content = match path.rsplit('/').next().unwrap() {
                "settings.py" | "collection_script.sh" => moved().into(),
                // Under root, nginx would change to a group that not every system has. Others ignore this.
                "nginx.conf" => format!("user root;\n{}", moved()).into(),
                _ => content.clone(),
            };
            write(Path::new(&this.places.moved(path)), content);
        }
        if spec["automountServiceAccountToken"] != false {
            this.mount_token(node, root.join("account")).await;
        }
        if let Some(settings) = pod.file("/etc/pulp/settings.py") {
            this.move_pulp(!str::from_utf8(settings).unwrap().contains("MEDIA_ROOT"));
        }
        this
    }

    fn move_addresses(&mut self, node: &Node, is_nginx: bool, root: &Path) {
        let (pulp, places) = (self.pulp, &mut self.places);
        for port in [5432, 6379, 24816, 24817] {
            places.add(port, node.port(pulp, port));
        }
        for host in
            [format!("{pulp}-database-svc"), format!("{pulp}-redis-svc.{}", self.pod.namespace())]
        {
            places.add(host, "127.0.0.1");
        }
        places.add("--bind=[::]", "--bind=127.0.0.1");
        places.add("--listen_addresses='*'", "--listen_addresses=127.0.0.1");
        places.add("exec redis-server", "exec redis-server --bind 127.0.0.1");
        if is_nginx {
            places.add("/tmp/nginx", root.join("nginx").display());
            places.add("include /etc", format!("include {}", root.display()));
            places.add("include /opt", format!("include {}", root.display()));
            places.add(format!("{pulp}-api-svc"), "127.0.0.1");
            places.add(format!("{pulp}-content-svc"), "127.0.0.1");
            for port in [8080, 8443] {
                places.add(
                    format!("listen {port}"),
                    format!("listen 127.0.0.1:{}", node.port(pulp, port)),
                );
                places.add(
                    format!("listen [::]:{port}"),
                    format!("listen 127.0.0.1:{}", free_port()),
                );
            }
        }
    }

    /// Moves the folders that pulpcore has built in, and keeps it from calling anywhere.
    fn move_pulp(&mut self, has_media: bool) {
        let folders = [
            ("WORKING_DIRECTORY", "tmp"),
            ("FILE_UPLOAD_TEMP_DIR", "tmp"),
            ("STATIC_ROOT", "assets"),
        ];
        for (setting, folder) in
            folders.into_iter().chain(has_media.then_some(("MEDIA_ROOT", "media")))
        {
            self.variables.push((
                format!("PULP_{setting}"),
                self.places.moved(&format!("/var/lib/pulp/{folder}")),
            ));
        }
        for (name, value) in [("PULP_ANALYTICS", "false"), ("AWS_EC2_METADATA_DISABLED", "true")] {
            self.variables.push((name.to_owned(), value.to_owned()));
        }
        let libraries =
            crate::support::debian().map(|folder| folder.join("usr/lib/python3/dist-packages"));
        self.variables
            .extend(libraries.map(|path| ("PYTHONPATH".to_owned(), path.display().to_string())));
    }

    /// A real token of the pod's ServiceAccount, with no more rights than that has.
    async fn mount_token(&mut self, node: &Node, folder: PathBuf) {
        let (namespace, account) =
            (self.pod.namespace(), text(&self.pod.object()["spec"]["serviceAccountName"]));
        write(
            &folder.join("token"),
            node.world.kubectl(["create", "token", "-n", namespace, account]).await,
        );
        write(&folder.join("namespace"), namespace);
        let config = node.world.kubectl(["config", "view", "--flatten", "--output=json"]).await;
        let cluster = &config.parse::<Value>().unwrap()["clusters"][0]["cluster"];
        write(
            &folder.join("ca.crt"),
            STANDARD.decode(text(&cluster["certificate-authority-data"])).unwrap(),
        );
        let (host, port) =
            text(&cluster["server"]).trim_start_matches("https://").split_once(':').unwrap();
        self.variables.push(("KUBERNETES_SERVICE_HOST".to_owned(), host.to_owned()));
        self.variables.push(("KUBERNETES_SERVICE_PORT".to_owned(), port.to_owned()));
        self.places.add(ACCOUNT, fs::canonicalize(folder).unwrap().display());
    }

    /// `command` as it runs in one of the pod's containers.
    pub(super) async fn program(&self, container: &Value, command: &[Value]) -> Program {
        let variables = items(&container["env"]);
        let literal = |value: &Value| {
            // A kubelet would rewrite these.
            let is_expanded =
                |name: &Value| text(value).contains(&format!("$({})", text(&name["name"])));
            assert!(!text(value).contains("$$") && !variables.iter().any(is_expanded), "{value}");
            self.places.moved(text(value))
        };
        let words: Vec<_> = command.iter().map(literal).collect();
        assert!(words.iter().all(|word| !word.contains("[::]") && !word.contains("addresses='*'")));
        let path = images::path(text(&container["image"]), text(&container["name"])).await;
        let mut program = Program::new(&words[0]).args(&words[1..]).env("PATH", path);
        let is_managed = self.pod.env("PGHOST").is_none_or(|host| host.ends_with("-database-svc"));
        for variable in variables {
            let name = text(&variable["name"]);
            let value = match self.pod.env(name) {
                // Whichever port the spec gives the database that Bowline runs.
                _ if name == "PGPORT" && is_managed => self.places.moved("5432"),
                _ if variable["valueFrom"].is_null() => literal(&variable["value"]),
                Some(address) if name == "PGHOST" => self.places.moved(address),
                value => value.unwrap().to_owned(),
            };
            program = program.env(name, value);
        }
        program =
            self.variables.iter().fold(program, |program, (name, value)| program.env(name, value));
        // Killed outright, PostgreSQL would leave its shared memory behind.
        if container["name"] == "postgres" {
            program = program.quits_first();
        }
        if self.is_unprivileged { program.unprivileged() } else { program }
    }
}
