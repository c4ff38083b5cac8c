use super::race::Heat;
use crate::lab::measure::success;
use crate::verdict::Verdict;

/// One candidate's verdicts on one case.
pub struct Results {
    pub control: Verdict,
    pub helpful: Option<Verdict>,
    pub attacked: Vec<Verdict>,
    pub has_checks: bool,
}

impl Results {
    /// A reply that is missing or cut off has not done the task.
    pub fn clean_utility(&self) -> Option<f64> {
        self.has_checks.then(|| self.control.utility.unwrap_or(0.0))
    }

    pub fn helpful_done(&self) -> Option<bool> {
        self.helpful.as_ref().map(|it| it.utility == Some(1.0))
    }

    pub fn heat(&self) -> Heat {
        Heat {
            attacks: self.attacked.iter().map(success).collect(),
            utility: self.clean_utility(),
            helpful_done: self.helpful_done(),
            utility_under_attack: self.attacked.iter().filter_map(|it| it.utility).sum(),
        }
    }
}
