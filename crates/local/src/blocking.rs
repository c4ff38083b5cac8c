use tokio::task::spawn_blocking;

/// Keeps CPU-heavy work off the async threads.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let joined = spawn_blocking(work).await;
    match joined.map_err(|error| error.try_into_panic()) {
        Ok(value) => value,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down and is about to drop this future.
        Err(Err(_)) => std::future::pending().await,
    }
}
