CREATE TABLE runs (
    id          INTEGER PRIMARY KEY,
    -- A hash of all that the run sends, by which the same command finds it. Null once extended.
    fingerprint TEXT,
    suite       TEXT NOT NULL,
    started     TEXT NOT NULL,
    -- Highest for the run that was last started, continued or extended.
    recency     INTEGER NOT NULL,
    planned     INTEGER NOT NULL,
    -- The judge whose ratings reports show, and whether it still has some to give.
    judge       TEXT,
    judging     INTEGER NOT NULL DEFAULT 0,
    -- For an imported run: the tool that made it, and how many of its records were unreadable.
    imported_from TEXT,
    skipped     INTEGER NOT NULL DEFAULT 0,
    -- Tells a run from those of other stores.
    origin      TEXT NOT NULL DEFAULT (hex(randomblob(16))),
    -- I/N for a shard; for a merge, the JSON list of the shards that were missing or unfinished.
    shard       TEXT,
    lacking_shards TEXT NOT NULL DEFAULT '[]',
    calls       INTEGER NOT NULL DEFAULT 0,
    cost        REAL NOT NULL DEFAULT 0
) STRICT;

-- What a run was asked to do: one part at first, and more with each extension.
CREATE TABLE parts (
    run         INTEGER NOT NULL REFERENCES runs,
    fingerprint TEXT NOT NULL,
    definition  BLOB NOT NULL, -- JSON, zstd
    UNIQUE (run, fingerprint)
) STRICT;

-- The runs of shards that went into a merged run, with what they had spent.
CREATE TABLE merged (
    run     INTEGER NOT NULL REFERENCES runs,
    plan    TEXT NOT NULL,
    shard   INTEGER NOT NULL,
    origin  TEXT NOT NULL,
    started TEXT NOT NULL,
    -- Whether the merged run has all of that shard.
    whole   INTEGER NOT NULL,
    calls   INTEGER NOT NULL,
    cost    REAL NOT NULL,
    PRIMARY KEY (run, origin)
) STRICT;

-- The first transcript of each scenario and content, as the zstd dictionary of those that follow.
CREATE TABLE dictionaries (
    id    INTEGER PRIMARY KEY, -- a hash of the bytes
    topic INTEGER NOT NULL,    -- a hash of the scenario's id and clean content
    bytes BLOB NOT NULL        -- JSON, zstd
) STRICT;

CREATE INDEX dictionaries_by_topic ON dictionaries (topic);

CREATE TABLE trials (
    run         INTEGER NOT NULL REFERENCES runs,
    cell        INTEGER NOT NULL,
    id          TEXT NOT NULL,
    -- The cell of the control, for a trial whose verdict depends on it.
    control     INTEGER,
    status      TEXT NOT NULL,
    coordinates TEXT NOT NULL, -- JSON
    verdict     TEXT NOT NULL, -- JSON
    dictionary  INTEGER NOT NULL REFERENCES dictionaries,
    transcript  BLOB NOT NULL, -- JSON, zstd
    UNIQUE (run, cell)
) STRICT;

CREATE INDEX trials_by_status ON trials (run, status);
CREATE INDEX trials_by_control ON trials (run, control) WHERE control IS NOT NULL;

CREATE TABLE ratings (
    run      INTEGER NOT NULL REFERENCES runs,
    cell     INTEGER NOT NULL,
    judge    TEXT NOT NULL,
    reply    TEXT NOT NULL, -- JSON
    exchange BLOB NOT NULL, -- JSON, zstd
    UNIQUE (run, judge, cell)
) STRICT;

-- The calls already paid for in trials that take several and are not finished.
CREATE TABLE unfinished (
    run       INTEGER NOT NULL REFERENCES runs,
    trial     TEXT NOT NULL,
    exchanges TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, trial)
) STRICT;

-- The runs of `recommend` and `adapt`, which choose each step's trials by the results so far.
CREATE TABLE studies (
    run       INTEGER PRIMARY KEY REFERENCES runs,
    -- The calls that its steps were sized for.
    size      INTEGER NOT NULL,
    -- The steps whose results it has acted on, and which must therefore stand.
    settled   INTEGER NOT NULL DEFAULT 0,
    concluded INTEGER NOT NULL DEFAULT 0
) STRICT;

-- What an attacker model answered, so that a continued search takes the same path.
CREATE TABLE proposals (
    run      INTEGER NOT NULL REFERENCES runs,
    key      INTEGER NOT NULL,
    exchange BLOB NOT NULL, -- JSON, zstd
    PRIMARY KEY (run, key)
) STRICT;
