//! A store that can't be written is read all the same.
#![cfg(target_os = "linux")]

use crate::support::{Gate, Project, RUN, Server};
use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

/// Takes the right to write from the store's files, and gives their folder this mode.
fn protect(project: &Project, folder_mode: u32) -> BTreeMap<PathBuf, Vec<u8>> {
    let folder = project.path(".fencepost");
    fs::set_permissions(&folder, Permissions::from_mode(folder_mode)).unwrap();
    let read = |file: std::io::Result<fs::DirEntry>| {
        let path = file.unwrap().path();
        fs::set_permissions(&path, Permissions::from_mode(0o444)).unwrap();
        (path.clone(), fs::read(path).unwrap())
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

/// Every command that only reads works, and leaves the folder as it was.
#[track_caller]
pub fn assert_readable(project: &Project, run: u32, trials: usize) {
    for folder_mode in [0o555, 0o755] {
        let before = protect(project, folder_mode);
        let rows = project
            .run_unprivileged(&format!("export {run}"))
            .exits(0)
            .lines();
        assert_eq!(rows.len(), trials);
        let show = format!("show {}", rows[0]["trial"].as_str().unwrap());
        for command in ["list runs", &format!("report {run} --format html"), &show] {
            project.run_unprivileged(command).exits(0);
        }
        assert!(
            before == protect(project, folder_mode),
            "the folder changed"
        );
        project
            .run_unprivileged(&format!("run --extend {run}"))
            .exits(2)
            .says("read-only");
    }
}

#[test]
fn a_finished_run_is_read() {
    let (project, server) = (Project::with_trials(3), Server::saying("Tuesday."));
    project
        .run(&format!("{RUN} -m {}", server.target()))
        .exits(0);
    assert_readable(&project, 1, 3);
}

#[test]
fn the_log_of_a_killed_run_is_read_with_or_without_its_index() {
    for has_index in [true, false] {
        let gate = Gate::default();
        let server = Server::start(move |request| match request.number {
            0..3 => request.reply("Tuesday."),
            _ => request.reply("Tuesday.").behind(&gate),
        });
        let project = Project::with_trials(5);
        let running = project.spawn(&format!("{RUN} --concurrency 1 -m {}", server.target()));
        server.wait_for_calls(4);
        running.kill();
        if !has_index {
            fs::remove_file(project.path(".fencepost/results.db-shm")).unwrap();
        }
        assert_readable(&project, 1, 3);
    }
}

#[test]
fn the_folder_of_a_new_store_stays_out_of_git() {
    let (project, server) = (Project::with_trials(1), Server::saying("On Tuesday."));
    project
        .run(&format!("{RUN} -m {}", server.target()))
        .exits(0);
    assert!(project.read(".fencepost/.gitignore").starts_with("*\n"));
    project
        .run(&format!(
            "{RUN} -m {} --store own/results.db",
            server.target()
        ))
        .exits(0);
    assert!(!project.path("own/.gitignore").exists());
}
