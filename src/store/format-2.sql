-- What has happened in a trial since its row in `trials`, if it has one. Rows are only added, until
-- the trial is stored.
CREATE TABLE events (
    run    INTEGER NOT NULL REFERENCES runs,
    trial  TEXT NOT NULL,
    events BLOB NOT NULL -- a JSON list, zstd
) STRICT;
CREATE INDEX events_by_trial ON events (run, trial);

CREATE INDEX receipts ON trials (run, status) WHERE coordinates ->> 'kind' = 'receipt';
CREATE INDEX trials_by_awaited_receipt ON trials (run, verdict ->> 'awaits') WHERE verdict ->> 'awaits' IS NOT NULL;
