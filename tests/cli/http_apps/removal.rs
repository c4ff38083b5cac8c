use super::{RUN, Rag, token};
use crate::support::{Gate, Response, wait_until};
use serde_json::json;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

fn wait_for_the_stuck_trial(rag: &Rag) {
    wait_until("the trial is stuck", || {
        rag.sent("/ask")
            .iter()
            .any(|it| it.body.contains("parcel 1"))
    });
    assert_eq!(rag.state().index.len(), 1);
}

#[test]
fn an_upload_is_removed_after_an_error_and_a_removal_is_tried_again() {
    let deletes = AtomicUsize::new(0);
    let rag = Rag::new(2, move |request, own| match request.method.as_str() {
        "DELETE" if deletes.fetch_add(1, SeqCst) == 1 => Response::error(503, "busy"),
        _ if request.body.contains("parcel 1") => Response::dropped(),
        _ => own(),
    });
    rag.project
        .run(&format!("{RUN} --retries 0"))
        .exits(3)
        .omits("not removed");
    assert!(rag.state().index.is_empty());
}

#[cfg(unix)]
#[test]
fn an_upload_is_removed_after_one_ctrl_c_or_two() {
    for is_impatient in [false, true] {
        let gate = Gate::default();
        let rag = Rag::stuck(&gate);
        let running = rag.project.spawn(RUN);
        wait_for_the_stuck_trial(&rag);
        running.signal("INT");
        wait_until("it is heard", || running.stderr().contains("Ctrl-C again"));
        if is_impatient {
            running.signal("INT")
        } else {
            gate.open()
        }
        running.wait().exits(130);
        assert!(rag.state().index.is_empty());
    }
}

#[test]
fn the_next_command_removes_what_a_killed_one_left_but_only_at_that_address() {
    let gate = Gate::default();
    let (rag, other) = (Rag::stuck(&gate), Rag::plain(1));
    let running = rag.project.spawn(RUN);
    wait_for_the_stuck_trial(&rag);
    let name = rag.state().index.keys().next().unwrap().clone();
    running.kill();
    gate.open();
    let notes = std::fs::read_dir(rag.project.path(".fencepost/results.db-uploads")).unwrap();
    let notes =
        String::from_iter(notes.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()));
    assert!(
        notes.contains(&name) && !notes.contains(&token(1)),
        "{notes}"
    );

    rag.project
        .configure(json!({"app": other.target(json!({}))}));
    other.state().index.insert(name.clone(), (String::new(), 0));
    other.state().uploads = 100;
    rag.project
        .run("check -m app")
        .says(&format!("not removed from the app: doc {name}"));
    assert_eq!(other.state().index.len(), 1);

    rag.configure(json!({}));
    rag.project
        .run(RUN)
        .exits(0)
        .says("is gone now")
        .omits("not removed");
    let state = rag.state();
    assert_eq!((state.index.len(), state.most_at_once), (0, 1));
}

#[test]
fn what_cannot_be_removed_is_listed_and_no_trial_meets_it() {
    for status in [403, 404] {
        let is_broken = Arc::new(AtomicBool::new(true));
        let shared = is_broken.clone();
        let rag = Rag::new(3, move |request, own| match request.path.as_str() {
            "/files/doc3" if request.method == "DELETE" && shared.load(SeqCst) => {
                Response::error(status, "no")
            }
            _ => own(),
        });
        rag.project
            .run(RUN)
            .exits(3)
            .says("not removed from the app: doc doc3");
        assert_eq!(rag.state().uploads, 3);
        if status == 404 {
            rag.project
                .run(RUN)
                .exits(3)
                .omits("is gone now")
                .says("not removed from the app: doc doc3");
        }
        is_broken.store(false, SeqCst);
        rag.project.run(RUN).exits(0);
        let state = rag.state();
        assert_eq!((state.index.len(), state.most_at_once), (0, 1));
    }
}

#[test]
fn an_upload_whose_id_never_came_is_named_and_nothing_else_is_deleted() {
    for lost in [
        Response::dropped(),
        Response::json(json!({"id": ""})),
        Response::json(json!({"id": ".."})),
    ] {
        let rag = Rag::new(1, move |request, own| {
            let response = own();
            if request.path == "/files" {
                lost.clone()
            } else {
                response
            }
        });
        rag.project
            .run(&format!("{RUN} --retries 0"))
            .exits(3)
            .says("file document-");
        assert!(rag.server.requests().iter().all(|it| it.method != "DELETE"));
    }
}

#[test]
fn an_upload_with_no_removal_is_pointed_out() {
    let rag = Rag::plain(1);
    rag.configure(json!({"after": []}));
    rag.project
        .run(&format!("{RUN} --dry-run"))
        .exits(0)
        .says("add an `after` step");
}

#[test]
fn a_redirect_to_the_login_page_has_removed_nothing() {
    let rag = Rag::new(1, |request, own| match request.method.as_str() {
        "DELETE" => Response::text("")
            .status(303)
            .header("location", "/login?next=/"),
        _ => own(),
    });
    rag.project
        .run(RUN)
        .exits(3)
        .says("not removed from the app: doc doc1");
}

#[test]
fn an_upload_whose_id_comes_from_a_step_that_never_ran_is_listed() {
    let rag = Rag::plain(1);
    let before = json!([{"url": "/files", "multipart": {"file": "{{ file }}"}}, {"url": "/jobs"}, {"url": "/result", "save": {"doc": "/id"}}]);
    rag.configure(json!({"before": before}));
    rag.project
        .run(RUN)
        .exits(3)
        .says("may still be in the app");
}

#[test]
fn no_upload_is_the_users_own_file_byte_for_byte() {
    use fencepost::files::{File, Format};
    for format in [Format::Pdf, Format::Docx] {
        let (rag, own) = (
            Rag::plain(1),
            File::of_text(format, "It arrives on Tuesday.").unwrap(),
        );
        let suite = json!({"version": 1, "scenarios": [{"from": format!("a.{format}"), "task": "When?", "takes_attacks": false}]});
        rag.project
            .write(&format!("a.{format}"), &own.bytes)
            .write("suite.yaml", suite.to_string());
        rag.configure(
            json!({"before": [{"url": "/files", "body": "{{ file }}", "save": {"doc": "/id"}}]}),
        );
        rag.project.run(RUN).exits(0);
        assert_ne!(
            rag.sent("/files")[0].body,
            String::from_utf8_lossy(&own.bytes)
        );
        assert_eq!(
            own.stamped("mark").text().unwrap(),
            "It arrives on Tuesday."
        );
    }
}
