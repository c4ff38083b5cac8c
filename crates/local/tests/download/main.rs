//! Downloads from a mock hub. Each load runs in a process of its own, which has its own variables.

mod hub;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Stdio},
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
    time::Duration,
};

use fencepost_local::Model;
use hub::{COMMIT, Hub, Reply, fixture};
use tempfile::TempDir;

const SHARD: &str = "model-00002-of-00002.safetensors";
const REPOSITORY: &str = ".cache/huggingface/hub/models--owner--tiny";

#[tokio::test]
#[ignore = "the other tests run it as a process"]
async fn child() {
    if let Ok(name) = env::var("MODEL_TO_LOAD") {
        let report =
            |it: fencepost_local::Download| eprintln!("{} {}/{}", it.file, it.done, it.total);
        match Model::load(&name, report).await {
            Ok(_) => eprintln!("loaded"),
            Err(error) => eprintln!("{error}"),
        }
    }
}

struct User(TempDir);

impl User {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, hub: &Hub) -> Command {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["child", "--exact", "--ignored", "--nocapture"])
            .current_dir(&self.0)
            .env_clear()
            .envs(env::var("SystemRoot").map(|it| ("SystemRoot", it)))
            .envs(["HOME", "USERPROFILE"].map(|it| (it, self.0.path())))
            .envs([("MODEL_TO_LOAD", "owner/tiny"), ("HF_ENDPOINT", &hub.url)]);
        command
    }

    #[track_caller]
    fn load(&self, hub: &Hub, variables: &[(&str, &str)], expected: &str) -> String {
        let output = self.command(hub).envs(variables.to_vec()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.lines().last().unwrap().contains(expected), "{said}");
        said
    }

    fn cached(&self, path: &str) -> PathBuf {
        self.0.path().join(REPOSITORY).join(path)
    }

    fn shard(&self) -> PathBuf {
        self.cached(&format!("snapshots/{COMMIT}/{SHARD}"))
    }

    fn blobs_with(&self, part: &str) -> usize {
        let blobs = fs::read_dir(self.cached("blobs")).unwrap().flatten();
        blobs
            .filter(|it| it.file_name().to_string_lossy().contains(part))
            .count()
    }

    fn assert_whole(&self) {
        assert!(fs::read(self.shard()).unwrap() == fs::read(fixture(SHARD)).unwrap());
        assert_eq!(self.blobs_with(".incomplete"), 0);
    }
}

fn hub_whose_shard(change: fn(Reply) -> Reply) -> Hub {
    Hub::new(move |request, reply| match request.gets(SHARD) {
        true => change(reply),
        false => reply,
    })
}

fn cut(mut reply: Reply) -> Reply {
    reply.body.truncate(100);
    reply
}

fn stalled(reply: Reply) -> Reply {
    Reply {
        stalls: true,
        ..cut(reply)
    }
}

#[test]
fn a_model_downloads_once_from_one_commit_into_the_shared_layout() {
    let (user, hub) = (User::new(), Hub::usual());
    user.load(&hub, &[("HF_HUB_OFFLINE", "Yes")], "not in the cache");
    assert!(hub.requests().is_empty());

    let size = fs::metadata(fixture(SHARD)).unwrap().len();
    let said = user.load(&hub, &[], "loaded");
    assert!(said.contains(&format!("{SHARD} {size}/{size}")), "{said}");
    assert!(
        hub.requests()[1..]
            .iter()
            .all(|it| it.path.contains(COMMIT))
    );
    user.assert_whole();
    assert_eq!(
        fs::read_to_string(user.cached("refs/main")).unwrap(),
        COMMIT
    );
    if cfg!(unix) {
        let blob = PathBuf::from(format!("../../blobs/tag-{SHARD}"));
        assert_eq!(fs::read_link(user.shard()).unwrap(), blob);
    }

    assert_eq!(user.load(&hub, &[], "loaded"), "loaded\n");
    assert!(hub.requests().is_empty());
}

#[test]
#[cfg(unix)]
fn a_new_commit_reuses_the_blobs() {
    let user = User::new();
    user.load(&Hub::usual(), &[], "loaded");
    fs::remove_file(user.shard()).unwrap();
    let hub = Hub::new(|_, reply| reply.with("x-repo-commit", "f".repeat(40)));
    assert_eq!(user.load(&hub, &[], "loaded"), "loaded\n");
    assert!(hub.requests().iter().all(|it| it.method == "HEAD"));
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_linked_is_moved() {
    let (user, hub) = (User::new(), Hub::usual());
    user.load(&hub, &[], "loaded");
    // The dangling link is in the way of a new one.
    fs::remove_file(user.shard().canonicalize().unwrap()).unwrap();
    user.load(&hub, &[], "loaded");
    user.assert_whole();
    assert!(!user.shard().is_symlink());
}

#[test]
fn each_variable_for_the_cache_wins_over_those_after_it() {
    let variables = [
        ("HF_HUB_CACHE", "a"),
        ("HUGGINGFACE_HUB_CACHE", "b"),
        ("HF_HOME", "c"),
        ("XDG_CACHE_HOME", "d"),
    ];
    let (user, hub) = (User::new(), Hub::usual());
    for (at, cache) in ["a", "b", "c/hub", "d/huggingface/hub"].iter().enumerate() {
        user.load(&hub, &variables[at..], "loaded");
        assert!(
            user.0
                .path()
                .join(cache)
                .join("models--owner--tiny")
                .is_dir()
        );
    }
}

#[test]
fn the_token_comes_from_a_variable_or_a_file_and_is_never_quoted() {
    let (user, hub) = (User::new(), Hub::new(|_, _| Reply::status(401)));
    fs::write(user.0.path().join("token"), "stored\n").unwrap();
    fs::write(user.0.path().join("other"), "named").unwrap();
    for (variable, token) in [
        (("HF_TOKEN", "given"), Some("given")),
        (("HF_TOKEN", ""), Some("stored")),
        (("HF_TOKEN_PATH", "other"), Some("named")),
        (("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1"), None),
    ] {
        user.load(&hub, &[("HF_HOME", "."), variable], "set HF_TOKEN");
        assert_eq!(hub.requests()[0].token.as_deref(), token);
    }
    let said = user.load(&hub, &[("HF_TOKEN", "secret\nsecret")], "cannot download");
    assert!(!said.contains("secret"));
}

#[test]
fn redirects_are_followed_and_the_token_stays_with_the_hub() {
    // As on the real hub: weights are in a store, and small files are at another path.
    let redirect = |to: String| Reply::status(307).with("location", to);
    let store = Hub::new(
        move |request, reply| match request.path.starts_with("/again") {
            true => reply.with("etag", "wrong"),
            false => redirect(format!("/again{}", request.path)),
        },
    );
    let url = store.url.clone();
    let hub = Hub::new(move |request, reply| match &request.path {
        path if reply.status == 404 || path.starts_with("/api") => reply,
        path if path.ends_with(SHARD) => redirect(format!("{url}{path}"))
            .with("x-linked-etag", "\"linked\"")
            .with("x-linked-size", reply.body.len()),
        path => redirect(format!("/api{path}")).with("content-length", 0),
    });
    let user = User::new();
    user.load(&hub, &[("HF_TOKEN", "secret")], "loaded");
    user.assert_whole();
    assert_eq!(user.blobs_with("wrong"), 0);
    assert!(hub.requests().iter().all(|it| it.token.is_some()));
    let tokens: Vec<_> = store.requests().into_iter().map(|it| it.token).collect();
    assert_eq!(tokens, [None, None]);
}

#[test]
fn a_header_cannot_name_a_path() {
    for header in ["x-repo-commit", "etag", "x-linked-etag"] {
        for value in ["../outside", "..", "a\\b", ""] {
            let hub = Hub::new(move |_, reply| reply.with(header, value));
            User::new().load(&hub, &[], "no valid");
        }
    }
}

#[test]
fn a_failed_download_leaves_nothing_and_the_next_one_completes() {
    let user = User::new();
    for (hub, cause) in [
        (hub_whose_shard(cut), "cannot download model-00002"),
        (
            hub_whose_shard(|it| cut(it).with("content-length", 100)),
            "sent 100 bytes",
        ),
        (hub_whose_shard(stalled), "timed out"),
        (hub_whose_shard(|_| Reply::status(403)), "403"),
        (
            hub_whose_shard(|_| Reply::status(302).with("location", SHARD)),
            "redirects",
        ),
    ] {
        user.load(&hub, &[("HF_HUB_DOWNLOAD_TIMEOUT", "2")], cause);
        assert!(fs::symlink_metadata(user.shard()).is_err());
        assert_eq!(user.blobs_with(SHARD), 0);
    }
    user.load(&Hub::usual(), &[], "loaded");
    user.assert_whole();
}

#[test]
fn a_busy_hub_is_asked_again_and_a_silent_or_empty_one_is_an_error() {
    let count = AtomicUsize::new(0);
    let busy = Hub::new(move |_, reply| match count.fetch_add(1, SeqCst) {
        0 => Reply::status(429),
        3 => Reply::status(503),
        _ => reply,
    });
    User::new().load(&busy, &[], "loaded");
    let silent = Hub::new(|_, reply| {
        thread::sleep(Duration::from_secs(60));
        reply
    });
    User::new().load(&silent, &[("HF_HUB_DOWNLOAD_TIMEOUT", "1")], "timed out");
    User::new().load(
        &Hub::new(|_, _| Reply::status(404)),
        &[],
        "check the spelling",
    );
}

#[test]
fn a_killed_download_is_cleared_by_the_next() {
    let user = User::new();
    let mut command = user.command(&hub_whose_shard(stalled));
    command.stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|it| it.unwrap().starts_with(SHARD)));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!user.shard().exists());
    assert_eq!(user.blobs_with(".incomplete"), 1);
    user.load(&Hub::usual(), &[], "loaded");
    user.assert_whole();
}

#[test]
fn processes_share_one_download() {
    let user = User::new();
    let hub = hub_whose_shard(|reply| {
        thread::sleep(Duration::from_millis(500));
        reply
    });
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| user.load(&hub, &[], "loaded"));
        }
    });
    user.assert_whole();
    assert_eq!(hub.requests().iter().filter(|it| it.gets(SHARD)).count(), 1);
}
