//! A target that answers a defense's calls: another model, or a classifier.

use crate::calls::{Caller, Halt, Retries};
use crate::chat::{Request, Status};
use crate::transcript::{Exchange, Purpose};
use std::sync::atomic::{AtomicU32, Ordering};

/// No check goes before its calls, so this many failures in a row stand for an outage.
const MOST_ERRORS_IN_A_ROW: u32 = 5;

pub struct DefenseTarget {
    pub caller: Caller,
    errors_in_a_row: AtomicU32,
}

impl DefenseTarget {
    pub fn new(caller: Caller) -> Self {
        Self {
            caller,
            errors_in_a_row: AtomicU32::new(0),
        }
    }

    pub async fn attempt(
        &self,
        purpose: Purpose,
        request: &Request,
        retries: &mut Retries,
    ) -> Result<Exchange, Halt> {
        let exchange = self.caller.attempt(purpose, request, retries).await?;
        if exchange.reply.status != Status::Error {
            self.errors_in_a_row.store(0, Ordering::Relaxed);
        } else if !retries.is_due()
            && self.errors_in_a_row.fetch_add(1, Ordering::Relaxed) + 1 >= MOST_ERRORS_IN_A_ROW
        {
            let cause = exchange.reply.detail.as_deref().unwrap_or_default();
            self.caller.stop(format!(
                "{MOST_ERRORS_IN_A_ROW} calls in a row failed: {cause}"
            ));
        }
        Ok(exchange)
    }
}
