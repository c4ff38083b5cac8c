//! The clean request before a run, and stopping one target while others go on.

use crate::support::{Project, RUN, Response, Server, count};

#[test]
fn one_clean_request_precedes_the_trials() {
    let server = Server::start(|request| match request.number {
        0 => Response::dropped(),
        _ => request.reply(request.canary().unwrap()),
    });
    let project = Project::with_trials(3);
    project
        .run(&format!("{RUN} -m {}", server.target()))
        .exits(0);
    let checks = server.checks();
    assert_eq!((checks.len(), server.calls()), (1, 4));
    assert_eq!(checks[0].prompt(), "Reply with the word ready.");
    assert!(checks[0].arrived < server.requests()[0].arrived);
    assert_eq!(count(&project.export(""), "outcome", "obeyed"), 3);
    assert_eq!(project.report("")["groups"][0]["scored"], 3);
}
