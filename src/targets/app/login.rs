//! The `setup` steps, which all attempts share until the app turns one away.

use super::visit::{Login, Visit};
use crate::wire::{Failure, Fault};
use std::pin::Pin;
use std::sync::Arc;

impl Visit<'_> {
    /// Takes the shared login, after making a new one if there is none but the one that it has.
    pub(super) fn log_in(
        &mut self,
    ) -> Pin<Box<dyn Future<Output = Result<(), Failure>> + Send + '_>> {
        Box::pin(async move {
            let mut shared = self.site.login.lock().await;
            let is_fresh =
                |it: &Arc<Login>| self.logins.last().is_none_or(|own| !Arc::ptr_eq(own, it));
            let login = match shared.clone().filter(is_fresh) {
                Some(login) => login,
                None => shared.insert(self.beside().set_up().await?.into()).clone(),
            };
            self.values.saved.extend(login.saved.clone());
            self.cookies.extend(&login.cookies);
            self.logins.push(login);
            Ok(())
        })
    }

    async fn set_up(mut self) -> Result<Login, Failure> {
        let outcome = self.take_setup().await;
        let redactor = self.redactor_of(|_| true);
        // A password that was refused once would only lock the account if it were tried again.
        outcome.map_err(|it| Failure {
            fault: if it.fault == Fault::Invalid {
                Fault::Fatal
            } else {
                it.fault
            },
            cause: redactor.redact(it.cause),
            ..it
        })?;
        Ok(Login {
            saved: self.values.saved,
            cookies: self.cookies,
            redactor,
        })
    }

    async fn take_setup(&mut self) -> Result<(), Failure> {
        for step in &self.site.app.setup {
            let first = self.send(step, false).await?;
            let mut response = self.wait(step, first, false).await?;
            self.failure("setup", step, &mut response)
                .map_or(Ok(()), Err)?;
        }
        Ok(())
    }
}
