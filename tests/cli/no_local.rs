//! A build with `--no-default-features`.
#![cfg(not(feature = "local"))]

use crate::support::Project;

#[test]
fn asking_for_the_embedded_model_names_the_ways_out() {
    let project = Project::new();
    for command in ["run", "run -m local:owner/name"] {
        project
            .run(command)
            .exits(2)
            .says("no embedded model; name another target")
            .says("without --no-default-features");
    }
    assert!(!project.path(".fencepost").exists());
    project.run("--help").exits(0).prints("no embedded model");
}
