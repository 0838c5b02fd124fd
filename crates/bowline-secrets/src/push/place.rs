//! Brings each remote secret to what its entries say, with at most one write.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::{Duration, Instant},
};

use bowline_runtime::{Cx, Halt, Remote, RemoteExt, Result, Source as Polled};
use parking_lot::Mutex;
use serde_json::Value;

use super::sources::Source;
use crate::{
    Doom, Item, Json, MARK, Place, Pushed, Pusher, Stored, Writer, reason,
    spec::{
        external_secret::{RefreshPolicy, StoreKind, StoreRef},
        push_secret::{PushData, PushSecret, UpdatePolicy},
    },
    store::{Access, Line},
    sync::refresh::Refresh,
};

/// The system, the place's name and the store. Two stores of one system may lead to the same place,
/// or to two accounts.
type Address = (String, String, String);

/// A place, as something to poll.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Spot(Line, Place);

fn writer(line: &Line) -> Result<&dyn Writer> {
    line.store()
        .writer()
        .ok_or_else(|| Halt::stalled(reason::UNSUPPORTED, "nothing can be pushed to this store"))
}

impl Polled for Spot {
    type Snapshot = Option<Stored>;

    fn remote(&self) -> Remote {
        self.0.store().remote()
    }

    async fn poll(&self) -> Result<Option<Stored>> {
        writer(&self.0)?.inspect(&self.1).await
    }
}

/// All that an object wants of one place.
pub(super) struct Wish {
    spot: Spot,
    namespace: String,
    pub(super) store: StoreRef,
    /// The remote key, as the store's own.
    pub(super) key: String,
    pub(super) items: Vec<Item>,
    /// Their keys in the status.
    pub(super) entries: Vec<String>,
    /// The properties to take out. `None` stands for the whole.
    removals: Vec<Option<String>>,
    keeps_existing: bool,
    /// For a write that only takes out.
    settings: Value,
}

#[derive(Clone, PartialEq)]
enum Action {
    Nothing,
    Write(Json),
    Delete,
}

impl Wish {
    pub(super) fn line(&self) -> &Line {
        &self.spot.0
    }

    pub(super) fn place(&self) -> &Place {
        &self.spot.1
    }

    fn sets(&self, property: &Option<String>) -> bool {
        property.is_none()
            || self.items.iter().any(|it| it.property.is_none() || it.property == *property)
    }

    fn action(&self, stored: Option<&Stored>, removes: bool) -> Result<Action> {
        let removals = if removes { &self.removals[..] } else { &[] };
        let (writer, before) = (writer(&self.spot.0)?, stored.and_then(|it| it.state.as_ref()));
        let exists = |item: &&Item| {
            before
                .is_some_and(|state| item.property.as_ref().is_none_or(|it| writer.has(state, it)))
        };
        let mut items =
            self.items.iter().filter(|item| !(self.keeps_existing && exists(item))).peekable();
        if stored.is_some_and(|it| !it.is_marked) {
            let (Spot(_, place), (tag, value)) = (&self.spot, MARK);
            let message = format!(
                "{} in {} was not pushed, so it is left as it is; choose another remoteKey, or mark it with {tag}={value}",
                place.name,
                self.spot.remote()
            );
            return if items.peek().is_none() {
                Ok(Action::Nothing)
            } else {
                Err(Halt::stalled(reason::NOT_OWNED, message))
            };
        }
        if let Some(doom) = stored.and_then(|it| it.doom.as_ref()) {
            if self.items.is_empty() {
                return Ok(Action::Nothing);
            }
            if *doom != Doom::ByPush(self.namespace.clone()) {
                let message = format!(
                    "{} in {} is scheduled for deletion, and not by a PushSecret of this namespace; restore it there, or choose another remoteKey",
                    self.spot.1.name,
                    self.spot.remote()
                );
                return Err(Halt::stalled(reason::NOT_OWNED, message));
            }
        }

        let mut state = before.cloned();
        for property in removals.iter().filter(|it| self.items.is_empty() || !self.sets(it)) {
            state = state
                .zip(property.as_ref())
                .map(|(state, property)| writer.without(&state, property))
                .transpose()?
                .flatten();
        }
        for item in items {
            state = Some(writer.with(state.as_ref(), item)?);
        }
        Ok(match state {
            Some(state) if Some(&state) != before => Action::Write(state),
            None if stored.is_some()
                && self.items.is_empty()
                && (before.is_some() || removals.contains(&None)) =>
            {
                Action::Delete
            }
            _ => Action::Nothing,
        })
    }

    /// It decides anew on what is there now, so that nobody's write since the last poll is lost.
    async fn carry_out(&self, turn: &tokio::sync::Mutex<()>, removes: bool) -> Result<()> {
        let (Spot(line, place), _turn) = (&self.spot, turn.lock().await);
        let writer = writer(line)?;
        let stored = writer.inspect(place).await?;
        match (self.action(stored.as_ref(), removes)?, &stored) {
            (Action::Write(state), _) => {
                writer
                    .write(
                        place,
                        stored.as_ref(),
                        &state,
                        self.items.last().map_or(&self.settings, |it| &it.settings),
                    )
                    .await
            }
            (Action::Delete, Some(stored)) => writer.delete(place, stored, &self.namespace).await,
            _ => Ok(()),
        }
    }
}

/// What was written to each place within the last interval.
#[derive(Default)]
struct Attempts {
    hasher: RandomState,
    latest: Mutex<HashMap<Address, Attempt>>,
}

#[derive(Clone, Copy)]
struct Attempt {
    content: u64,
    at: Instant,
    /// How often in a row the same had to be written, within one interval of the last.
    repeats: u8,
}

pub(super) struct Places<'a> {
    cx: &'a Cx,
    object: &'a PushSecret,
    attempts: Arc<Attempts>,
    wishes: BTreeMap<Address, Wish>,
}

impl<'a> Places<'a> {
    pub(super) fn new(cx: &'a Cx, object: &'a PushSecret) -> Self {
        Self { cx, object, attempts: cx.memory(), wishes: BTreeMap::new() }
    }

    pub(super) fn wishes(&self) -> impl Iterator<Item = &Wish> {
        self.wishes.values()
    }

    fn pusher(&self, store: &StoreRef) -> Pusher<'a> {
        Pusher {
            cx: self.cx,
            object: self.object,
            has_cluster_store: store.kind() == StoreKind::ClusterSecretStore,
        }
    }

    fn wish(&mut self, store: &StoreRef, access: &Access, entry: &PushData) -> Result<&mut Wish> {
        let key = format!("{}{}", access.prefix, entry.route.remote_ref.remote_key);
        let place = writer(&access.line)?.place(&key, settings(entry), &self.pusher(store))?;
        let (spot, is_detailed) = (Spot(access.line.clone(), place.clone()), place.is_detailed);
        let keeps_existing = self.object.spec.update_policy == Some(UpdatePolicy::IfNotExists);
        let wish = self
            .wishes
            .entry((spot.remote().to_string(), place.name, store.to_string()))
            .or_insert_with(|| Wish {
                spot,
                namespace: self.object.metadata.namespace.clone().unwrap_or_default(),
                store: store.clone(),
                key,
                items: Vec::new(),
                entries: Vec::new(),
                removals: Vec::new(),
                keeps_existing,
                settings: settings(entry).clone(),
            });
        wish.spot.1.is_detailed |= is_detailed;
        Ok(wish)
    }

    pub(super) async fn set(
        &mut self,
        store: &StoreRef,
        access: &Access,
        entry: &PushData,
        value: Pushed,
        source: &Source,
    ) -> Result<()> {
        let writer = writer(&access.line)?;
        let origin = if writer.copies_metadata() {
            source.whole_origin(self.cx, self.object).await?
        } else {
            source.origin.clone()
        };
        let settings = writer.resolve(settings(entry).clone(), &self.pusher(store)).await?;
        let item = Item { property: entry.property().map(str::to_owned), value, settings, origin };
        // What can never be pushed must not be recorded, or its removal would take what is there.
        writer.with(None, &item)?;
        let wish = self.wish(store, access, entry)?;
        if wish.items.iter().any(|it| it.property == item.property && it.value != item.value) {
            let message = format!(
                "two values would be pushed to {}; give each a remoteKey or a property of its own",
                entry.status_key()
            );
            return Err(Halt::stalled(reason::KEY_CONFLICT, message));
        }
        wish.items.push(item);
        wish.entries.push(entry.status_key());
        Ok(())
    }

    pub(super) fn remove(
        &mut self,
        store: &StoreRef,
        access: &Access,
        entry: &PushData,
    ) -> Result<()> {
        self.wish(store, access, entry)?.removals.push(entry.property().map(str::to_owned));
        Ok(())
    }

    /// A place that fails holds up no other push. It holds up all removals, since what they would
    /// take may be the only copy of what was to be moved.
    pub(super) async fn write(mut self) -> Result<()> {
        self.spare_what_is_pushed().await?;
        let removed = Vec::from_iter(
            self.wishes.iter().filter(|(_, it)| it.items.is_empty()).map(|(at, _)| at.1.clone()),
        );

        // All are looked at first: after a write, each look would wait for a new poll.
        let (mut due, mut again, mut halts) = (Vec::new(), Vec::new(), Vec::new());
        let mut has_pushed_all = true;
        for (address, wish) in std::mem::take(&mut self.wishes) {
            let wish = Arc::new(wish);
            // Not every server shows that it has two addresses, so it is looked at again after the removal.
            if !wish.items.is_empty() && removed.contains(&address.1) && !self.cx.is_plan() {
                again.push((address.clone(), wish.clone(), Action::Nothing));
            }
            match self.look(&wish).await {
                Ok(Action::Nothing) => {}
                Ok(action) => due.push((address, wish, action)),
                Err(halt) => {
                    has_pushed_all &= wish.items.is_empty();
                    halts.push(halt.context(&wish.store));
                }
            }
        }
        if let Some(deferral) = halts.iter().find(|halt| halt.is_deferred()) {
            return Err(deferral.clone());
        }
        due.sort_by_key(|(_, wish, _)| (!wish.removals.is_empty(), wish.items.is_empty()));
        // Places that swap properties get their new ones before any loses its old.
        let is_mixed = |wish: &Wish| !wish.items.is_empty() && !wish.removals.is_empty();
        let mut swaps = Vec::from_iter(due.iter().filter(|(_, wish, _)| is_mixed(wish)).cloned());
        if swaps.len() < 2 || self.cx.is_plan() {
            swaps.clear();
        }
        let early = swaps.len();
        for (index, (address, wish, action)) in
            swaps.into_iter().chain(due).chain(again).enumerate()
        {
            if !has_pushed_all && wish.items.is_empty() {
                continue;
            }
            match self.act(address, &wish, &action, has_pushed_all && index >= early).await {
                Ok(()) => {}
                Err(halt) if halt.is_deferred() => return Err(halt),
                Err(halt) => {
                    has_pushed_all &= wish.items.is_empty();
                    halts.push(halt.context(&wish.store));
                }
            }
        }
        halts.into_iter().next().map_or(Ok(()), Err)
    }

    /// A store that takes the place of another must not lose its value to that one's removal.
    async fn spare_what_is_pushed(&mut self) -> Result<()> {
        let (removals, pushes): (Vec<_>, Vec<_>) =
            self.wishes.iter().partition(|(_, it)| it.items.is_empty());
        if removals.is_empty() || pushes.is_empty() {
            return Ok(());
        }
        let identities = self.identities().await?;
        let identity = |address: &Address| identities.get(address)?.as_deref();
        let mut heirs = BTreeMap::<&str, Vec<_>>::new();
        for (to, push) in &pushes {
            if let Some(identity) = identity(to) {
                heirs.entry(identity).or_default().push((*to, *push));
            }
        }
        let (mut spared, mut passed_on) = (Vec::new(), Vec::new());
        for (at, removal) in removals {
            let heirs = identity(at).and_then(|it| heirs.get(it));
            if heirs.is_some() || pushes.iter().any(|(to, _)| (&to.0, &to.1) == (&at.0, &at.1)) {
                spared.push(at.clone());
            }
            // Only where it is proven to be the same secret: an address may serve two accounts.
            if let Some(heirs @ [(to, _), ..]) = heirs.map(Vec::as_slice) {
                let is_dropped = |it: &&Option<String>| !heirs.iter().any(|(_, to)| to.sets(it));
                let dropped = removal.removals.iter().filter(is_dropped);
                passed_on.extend(dropped.map(|it| ((*to).clone(), it.clone())));
            }
        }
        for (to, property) in passed_on {
            self.wishes.entry(to).and_modify(|wish| wish.removals.push(property));
        }
        self.wishes.retain(|at, _| !spared.contains(at));
        Ok(())
    }

    /// The identity of each place that can be read. The others fail later.
    async fn identities(&self) -> Result<BTreeMap<&Address, Option<String>>> {
        let (mut identities, mut deferral) = (BTreeMap::new(), None);
        for (address, wish) in &self.wishes {
            let look = |stored: &Option<Stored>| stored.as_ref()?.identity.clone();
            match self.cx.observe(&wish.spot, look).await {
                Ok(identity) => drop(identities.insert(address, identity)),
                Err(halt) if halt.is_deferred() => deferral = Some(halt),
                Err(_) => {}
            }
        }
        deferral.map_or(Ok(identities), Err)
    }

    /// The places that may get written.
    pub(super) async fn readable(&self) -> Result<Vec<&Wish>> {
        Ok(self.identities().await?.into_keys().map(|address| &self.wishes[address]).collect())
    }

    async fn look(&self, wish: &Arc<Wish>) -> Result<Action> {
        let own = wish.clone();
        let look = move |stored: &Option<Stored>| own.action(stored.as_ref(), true);
        let action = self.cx.observe(&wish.spot, look).await??;
        // A removal is not tried again, so it does not go by a poll that may be old.
        Ok(if wish.removals.is_empty() { action } else { Action::Delete })
    }

    async fn act(
        &self,
        address: Address,
        wish: &Wish,
        action: &Action,
        removes: bool,
    ) -> Result<()> {
        let (cx, Spot(_, place)) = (self.cx, &wish.spot);
        let attempt = match action {
            Action::Write(state) => Some(self.next_attempt(&address, state)?),
            _ => None,
        };
        let turn =
            cx.shared((address.0.clone(), address.1.clone()), tokio::sync::Mutex::<()>::default);
        let what = if wish.items.is_empty() { "delete what was pushed to" } else { "push to" };
        cx.act(
            &wish.spot.remote(),
            format!("{what} {}", place.name),
            wish.carry_out(&turn, removes),
        )
        .await?;
        if let Some(attempt) = attempt {
            self.attempts.latest.lock().insert(address, attempt);
            // The next run sees whether it has lasted.
            cx.wake_after(Duration::ZERO);
        }
        Ok(())
    }

    /// Two writers that disagree would overwrite each other without pause.
    fn next_attempt(&self, address: &Address, state: &Json) -> Result<Attempt> {
        const MOST_REPEATS: u8 = 2;
        let interval =
            Refresh::parse(RefreshPolicy::Periodic, &self.object.spec.refresh_interval)?.interval();
        let (content, mut latest) =
            (self.attempts.hasher.hash_one(state.encode(false)), self.attempts.latest.lock());
        latest.retain(|_, attempt| attempt.at.elapsed() < interval);
        match latest.get(address).filter(|earlier| earlier.content == content) {
            Some(earlier) if earlier.repeats >= MOST_REPEATS => {
                self.cx.wake_after(interval.saturating_sub(earlier.at.elapsed()));
                let message = format!(
                    "{} does not keep what is pushed; stop whatever else writes it. The next push comes after refreshInterval",
                    address.1
                );
                Err(Halt::waiting(reason::NO_EFFECT, message))
            }
            earlier => Ok(Attempt {
                content,
                at: Instant::now(),
                repeats: earlier.map_or(0, |it| it.repeats + 1),
            }),
        }
    }
}

fn settings(entry: &PushData) -> &Value {
    entry.metadata.as_ref().map_or(&Value::Null, |metadata| &metadata["spec"])
}
