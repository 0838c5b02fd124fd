//! How soon drift is repaired, counted in queries and not in seconds.

use bowline_testkit::Hold;
use serde_json::json;

use crate::{bed::Bed, db::Engine};

async fn pass(holds: [Hold; 2]) {
    for hold in holds {
        hold.reached().await;
        hold.release();
    }
}

on_engines!(drift_is_repaired_within_one_poll_or_within_ten: newest);
async fn drift_is_repaired_within_one_poll_or_within_ten(engine: Engine) {
    let (bed, proxy) = Bed::proxied(engine).await;
    let db = &bed.db;
    let secret = bed.ready("app", json!({"schemas": db.pick(vec!["audit"], vec![])})).await;
    let (user, database) = (db.user(&secret), secret.text("database"));
    let catalog = db.pick("WITH marks", "'kind', 'settings'");
    let login = format!("{}\0", secret.text("username"));
    let works = async |sql: &str| {
        bed.until_works(&secret, sql).await;
        // A look that is held would time out, and the next one would then pass.
        let (_, metrics) = bed.bowline.get("/metrics").await;
        assert!(!metrics.contains("Unreachable"), "{metrics}");
    };

    // One query finds the drift, and one makes sure just before the write. The third is never answered.
    let [finding, checking, third] = [(); 3].map(|()| proxy.hold_request(catalog));
    finding.reached().await;
    db.root(
        &db.pick(format!("ALTER ROLE {user} NOLOGIN"), format!("ALTER USER {user} ACCOUNT LOCK")),
    )
    .await;
    pass([finding, checking]).await;
    works("SELECT 1").await;
    third.release();

    let password = db.pick(
        format!("ALTER ROLE {user} PASSWORD 'changed'"),
        format!("ALTER USER {user} IDENTIFIED BY 'changed'"),
    );
    let schema =
        db.is_postgres().then_some(("WITH claim(", "DROP SCHEMA audit", "CREATE TABLE audit.t ()"));
    for (look, tampering, probe) in [(&*login, &*password, "SELECT 1")].into_iter().chain(schema) {
        // A repair ends with a look, so the next is a whole period away.
        bed.bowline.settled().await;
        let [finding, checking, third] = [(); 3].map(|()| proxy.hold_request(look));
        db.root_in(database, tampering).await;
        let (mut polls, mut poll) = (0, proxy.hold_request(catalog));
        loop {
            tokio::select! {
                biased;
                () = finding.reached() => break,
                () = poll.reached() => polls += 1,
            }
            std::mem::replace(&mut poll, proxy.hold_request(catalog)).release();
        }
        assert!(polls < 10, "{tampering} went unseen for {polls} polls");
        poll.release();
        pass([finding, checking]).await;
        works(probe).await;
        third.release();
    }
}
