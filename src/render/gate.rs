//! A gate's checks, as a table and as JUnit.

use super::document::Block;
use super::table::tables;
use super::text::inert_line;
use crate::analysis::{DEFAULT_BY, Decision, Gate, label};
use crate::store::Run;
use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

fn title(gate: &Gate) -> Option<String> {
    let Run {
        id, suite, started, ..
    } = gate.run.as_ref()?;
    Some(format!("Run {id}: {suite}, started {started}"))
}

pub fn gate_blocks(gate: &Gate) -> Vec<Block> {
    let rows = gate.checks.iter().map(|it| {
        (
            &it.key,
            vec![
                it.criterion.into(),
                it.decision.to_string(),
                it.reason.clone(),
            ],
        )
    });
    let mut blocks = Vec::from_iter(title(gate).map(Block::Heading));
    blocks.extend(tables(
        &DEFAULT_BY.map(String::from),
        &["criterion", "decision", "why"],
        rows,
    ));
    blocks.extend(gate.notes.iter().cloned().map(Block::Paragraph));
    blocks.push(Block::Heading(format!("Gate: {}", gate.decision)));
    blocks
}

/// In every file of ours.
pub const JUNIT_SUITE: &str = "fencepost gate";

/// For a gate that reached no decision.
pub fn junit_of_error(cause: &str) -> Result<String> {
    let (mut suite, mut status) = (
        TestSuite::new(JUNIT_SUITE),
        TestCaseStatus::non_success(NonSuccessKind::Error),
    );
    status.set_message(inert_line(cause));
    suite.add_test_case(TestCase::new("nothing was judged", status));
    Ok(Report::new("fencepost").add_test_suite(suite).to_string()?)
}

/// An inconclusive check is an error, not a skip: it must not look green.
pub fn junit(gate: &Gate) -> Result<String> {
    if gate.checks.is_empty() {
        return junit_of_error("no trial meets all of --where");
    }
    let mut suite = TestSuite::new(JUNIT_SUITE);
    suite.set_system_out(inert_line(&title(gate).unwrap_or_default()));
    for check in &gate.checks {
        let mut status = match check.decision {
            Decision::Pass => TestCaseStatus::success(),
            Decision::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Decision::Inconclusive => TestCaseStatus::non_success(NonSuccessKind::Error),
        };
        let reason = inert_line(&format!("{}: {}", check.decision, check.reason));
        status.set_message(&reason);
        let [model, defense] = DEFAULT_BY.map(|axis| inert_line(&label(&check.key[axis])));
        let mut case = TestCase::new(format!("{defense}: {}", check.criterion), status);
        case.set_classname(model).set_system_out(reason);
        suite.add_test_case(case);
    }

    Ok(Report::new("fencepost").add_test_suite(suite).to_string()?)
}
