//! A running `bowline run`.

use std::ops::Deref;

use bowline_testkit::{ApiProxy, Operator, Output, Program, World, free_port, http_get};

/// How to start Bowline. It serves the namespaces that the world has when it starts, polls every
/// second and logs all that it can.
#[derive(Clone)]
pub struct Launch {
    world: World,
    modules: String,
    namespaces: Option<Vec<String>>,
    args: Vec<String>,
    env: Vec<(String, String)>,
}

impl Launch {
    pub fn args<'a>(mut self, args: impl IntoIterator<Item = &'a str>) -> Self {
        self.args.extend(args.into_iter().map(str::to_owned));
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn namespaces(mut self, namespaces: &[&str]) -> Self {
        self.namespaces = Some(namespaces.iter().map(|name| (*name).to_owned()).collect());
        self
    }

    /// With the Lease that its rights allow, on which commands see it.
    pub fn elected(self) -> Self {
        let name = super::account_name(&self.world, &self.modules);
        self.args(["--leader-elect", "--leader-election-id", &name])
    }

    /// Serves every namespace. On the shared control plane that disturbs other tests.
    pub fn cluster_wide(self) -> Self {
        self.namespaces(&[])
    }

    pub async fn start(&self) -> Bowline {
        self.start_with(|_| ()).await.0
    }

    /// Starts it after `prepare` has set holds or faults on its proxy.
    pub async fn start_with<T>(&self, prepare: impl FnOnce(&ApiProxy) -> T) -> (Bowline, T) {
        let account = self.account().await;
        let proxy = ApiProxy::start(&account);
        let prepared = prepare(&proxy);
        let port = free_port();
        let address = format!("127.0.0.1:{port}");
        let program = self.program("run").args([
            "--metrics-bind-address",
            &address,
            "--health-probe-bind-address",
            &address,
        ]);
        let operator = Operator::start_behind(proxy, &account, program);
        (Bowline { operator, port, world: self.world.clone() }, prepared)
    }

    /// Runs `bowline plan` in its place, and checks that it wrote nothing to Kubernetes.
    pub async fn plan(&self) -> Output {
        let proxy = ApiProxy::start(&self.account().await);
        let output = self.program("plan").env("KUBECONFIG", proxy.kubeconfig()).output().await;
        let writes = proxy.writes_since(Default::default());
        assert!(writes.is_empty(), "the plan wrote: {writes:?}");
        output
    }

    fn served(&self) -> Vec<String> {
        self.namespaces.clone().unwrap_or_else(|| self.world.namespaces())
    }

    async fn account(&self) -> World {
        let replaces = self.args.iter().any(|it| it == "--replace-external-secrets");
        super::install::account_with(&self.world, &self.modules, &self.served(), replaces).await
    }

    /// The defaults are variables, so that a test's flags override them.
    fn program(&self, command: &str) -> Program {
        let program = Program::new(super::binary())
            .args([command, "--modules", &self.modules])
            .env("BOWLINE_NAMESPACES", self.served().join(","))
            .env("BOWLINE_POLL_INTERVAL", "1s")
            .env("BOWLINE_KUBELET_LAG", "2s")
            .env("BOWLINE_LOG_LEVEL", "debug")
            // Nothing listens here: no test can fall back to the real service.
            .env("AIVEN_WEB_URL", "http://127.0.0.1:1");
        self.env
            .iter()
            .fold(program.args(&self.args), |program, (name, value)| program.env(name, value))
    }
}

/// It is an [`Operator`]: it can be killed and restarted, and has a log and a record of requests.
pub struct Bowline {
    operator: Operator,
    port: u16,
    pub(super) world: World,
}

impl Bowline {
    pub fn launch(world: &World, modules: &str) -> Launch {
        Launch {
            world: world.clone(),
            modules: modules.to_owned(),
            namespaces: None,
            args: Vec::new(),
            env: Vec::new(),
        }
    }

    pub async fn start(world: &World, modules: &str) -> Self {
        Self::launch(world, modules).start().await
    }

    /// The status and body of one of its routes, once it listens.
    pub async fn get(&self, path: &str) -> (u16, String) {
        let reply =
            self.world.until("Bowline listens", async || http_get(self.port, path).await).await;
        (reply.status, reply.body)
    }

    /// The sum of the series whose name and labels start with `series`.
    pub async fn metric(&self, series: &str) -> f64 {
        let (_, text) = self.get("/metrics").await;
        let is_whole_name = |rest: &&str| series.contains('{') || rest.starts_with([' ', '{']);
        let lines = text.lines().filter_map(|line| line.strip_prefix(series)).filter(is_whole_name);
        lines.map(|rest| rest.rsplit(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    }

    /// Waits until every watch is live and no object has work left. An event that is still on its
    /// way does not count, so first wait for an effect of the last change, or of a later one.
    pub async fn settled(&self) {
        let is_idle = async || {
            self.get("/readyz").await.0 == 200 && self.metric("bowline_objects_busy").await == 0.0
        };
        self.world.until("Bowline is idle", is_idle).await;
    }

    /// Waits until remote systems have been polled this many more times, all sources together.
    pub async fn until_polled(&self, times: u32) {
        let polls = async || {
            let (_, text) = self.get("/metrics").await;
            let lines = text.lines().filter(|line| {
                line.starts_with("bowline_remote_calls_total") && line.contains("\"poll\"")
            });
            lines.map(|line| line.rsplit(' ').next().unwrap().parse::<u32>().unwrap()).sum::<u32>()
        };
        let goal = polls().await + times;
        self.world.until("remote systems are polled", async || polls().await >= goal).await;
    }

    /// Waits until no object waits for a remote system to show a change. A `Ready` condition does not
    /// prove that, for it may be from before the change.
    pub async fn until_changes_show(&self) -> &Self {
        self.settled().await;
        let progressing = |line: &str| {
            line.starts_with("bowline_objects_not_ready") && line.contains("Progressing")
        };
        let all_show = async || !self.get("/metrics").await.1.lines().any(progressing);
        self.world.until("every change shows", all_show).await;
        self
    }

    /// Every run so far, in order, as `Kind namespace/name`.
    pub fn runs(&self) -> Vec<String> {
        self.log()
            .lines()
            .filter_map(|line| Some(line.split_once(" running object=")?.1.to_owned()))
            .collect()
    }

    /// Stops it, starts it again, and checks that it finds nothing to write.
    pub async fn assert_restart_writes_nothing(&self) {
        self.settled().await;
        assert!(self.terminate().await.success());
        let mark = self.api().mark();
        self.restart();
        self.settled().await;
        let writes = self.api().writes_since(mark);
        assert!(writes.is_empty(), "a restart wrote: {writes:#?}");
    }
}

impl Deref for Bowline {
    type Target = Operator;

    fn deref(&self) -> &Operator {
        &self.operator
    }
}
