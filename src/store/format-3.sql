-- A person's outcome for a trial. The scorer's own verdict stays in `trials`.
CREATE TABLE labels (
    run   INTEGER NOT NULL REFERENCES runs,
    cell  INTEGER NOT NULL,
    label TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, cell)
) STRICT;

-- A label is of the reply that was read, not of another that takes its cell.
CREATE TRIGGER labels_follow_replies AFTER INSERT ON trials BEGIN
    DELETE FROM labels WHERE run = new.run AND cell = new.cell;
END;
