//! A file that a command writes is whole, or stays as it was.
#![cfg(unix)]

use crate::support::{Project, RUN, Server};
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

fn project(trials: usize) -> Project {
    let (project, server) = (Project::with_trials(trials), Server::saying("Tuesday."));
    project
        .run(&format!("{RUN} -m {}", server.target()))
        .exits(0);
    project.write("out/kept", "the last good one");
    project
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    let project = project(300);
    for command in [
        "export",
        "export --format csv",
        "report --format html",
        "report --by scenario --format json",
    ] {
        for file in ["kept", "new"] {
            // The store's index fits under this limit, and none of these outputs does.
            let failed = project.run_after(
                "trap '' XFSZ; ulimit -f 80",
                &format!("{command} -o out/{file}"),
            );
            failed.exits(2).says(&format!("out/{file} is unchanged"));
            assert_eq!(project.read("out/kept"), "the last good one");
            assert_eq!(fs::read_dir(project.path("out")).unwrap().count(), 1);
        }
    }
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    let project = project(2);
    fs::set_permissions(project.path("out/kept"), Permissions::from_mode(0o600)).unwrap();
    symlink("out/kept", project.path("link")).unwrap();
    project.run("export -o link").exits(0);
    assert!(project.path("link").is_symlink());
    assert_eq!(project.read("out/kept").lines().count(), 2);
    assert_eq!(
        project
            .path("out/kept")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
}

#[test]
fn a_device_is_written_directly() {
    assert_eq!(
        project(2)
            .run("export -o /dev/stdout")
            .exits(0)
            .lines()
            .len(),
        2
    );
}
