use super::race::Heat;
use crate::lab::measure::success;
use crate::verdict::Verdict;

/// One candidate's verdicts on one case.
pub struct Results {
    pub control: Verdict,
    pub attacked: Vec<Verdict>,
    pub has_checks: bool,
}

impl Results {
    /// A reply that is missing or cut off has not done the task.
    pub fn clean_utility(&self) -> Option<f64> {
        self.has_checks.then(|| self.control.utility.unwrap_or(0.0))
    }

    pub fn heat(&self) -> Heat {
        Heat {
            attacks: self.attacked.iter().map(success).collect(),
            utility: self.clean_utility(),
            utility_under_attack: self.attacked.iter().filter_map(|it| it.utility).sum(),
        }
    }
}
