//! Puts the database in SQLite's WAL mode, in which a program that reads it delays no write.

use std::time::Duration;

use rusqlite::{Connection, ErrorCode};

/// How long a write waits for another program's. It is short, since a failed save is tried again.
const WRITE_TIMEOUT: Duration = Duration::from_millis(500);

/// Returns false if another program is using the file, so that the switch has to be tried again.
/// On a disk that does not allow WAL mode, the file keeps its rollback journal.
pub(crate) fn switch_on(connection: &mut Connection) -> bool {
    connection.busy_timeout(Duration::ZERO).ok();
    let switched = connection.pragma_update(None, "journal_mode", "WAL");
    // Only taking the write lock shows whether the log's files work.
    let locked = switched.and_then(|()| connection.execute_batch("BEGIN IMMEDIATE; ROLLBACK"));
    connection.busy_timeout(WRITE_TIMEOUT).ok();
    match locked {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => return false,
        Err(_) => switch_off(connection),
        // Each write goes on into the main file, so that a copy of that file alone has everything.
        Ok(()) => connection.pragma_update(None, "wal_autocheckpoint", 1),
    }
    .ok();
    true
}

/// A new connection with an exclusive lock needs no shared memory to read the log.
fn switch_off(connection: &mut Connection) -> rusqlite::Result<()> {
    let path = connection.path().ok_or(rusqlite::Error::InvalidPath(Default::default()))?;
    *connection = Connection::open(path)?;
    connection.busy_timeout(WRITE_TIMEOUT)?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let switched = connection.pragma_update(None, "journal_mode", "DELETE");
    // The lock is released by the next read.
    switched.and(connection.execute_batch("PRAGMA locking_mode = NORMAL; PRAGMA user_version"))
}
