CREATE TABLE rankings (
    id       INTEGER PRIMARY KEY,
    game     TEXT    NOT NULL,
    digest   TEXT    NOT NULL, -- SHA-256 of the level's text
    rules    INTEGER NOT NULL,
    settings TEXT    NOT NULL, -- a JSON object with sorted keys
    players  INTEGER NOT NULL,
    level    TEXT    NOT NULL, -- the name under which it was last played
    UNIQUE (game, digest, rules, settings, players)
) STRICT;

CREATE TABLE entries (
    id           INTEGER PRIMARY KEY,
    ranking      INTEGER NOT NULL REFERENCES rankings,
    name         TEXT    NOT NULL,
    score        INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    outcome      TEXT    NOT NULL,
    played_at    TEXT    NOT NULL
) STRICT;

CREATE INDEX entries_by_rank ON entries (ranking, score DESC, milliseconds);

CREATE TABLE progress (
    game  TEXT    NOT NULL,
    level TEXT    NOT NULL,
    stars INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (game, level)
) STRICT;
