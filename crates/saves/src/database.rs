//! Opens the SQLite file, after checking that it is Baldosa's, undamaged and not from a newer
//! version.

use std::fs;
use std::path::Path;
use std::time::Duration;

use baldosa_arcade::Error;
use baldosa_core::{Message, msg};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, ffi};

/// Identifies Baldosa's files in the SQLite header. It spells "Bald" in ASCII.
const APPLICATION_ID: i32 = 0x4261_6c64;
/// The schema's version is the number of migrations applied. Never change a released migration.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];
/// How long to wait for another program to finish its write, while opening the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Opens the file for writing, and creates or upgrades it.
pub(crate) fn open(path: &Path) -> Result<Connection, Message> {
    let folder = path.parent().unwrap_or(path);
    if is_read_only(path) || is_read_only(folder) {
        return Err(msg!("saves-read-only", path = path));
    }
    match inspect(path) {
        // A write was interrupted. The first connection with write access rolls it back.
        Err(DatabaseError::Sqlite(error)) if is_interrupted_write(&error) => {}
        other => drop(other.map_err(|error| error.message(path))?),
    }
    fs::create_dir_all(folder).map_err(|error| Error::writing(folder, &error).message())?;
    let connect = || {
        let mut connection =
            connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
        if connection.is_readonly(rusqlite::MAIN_DB)? {
            return Err(DatabaseError::ReadOnly);
        }
        migrate(&mut connection).map(|()| connection)
    };
    connect().map_err(|error| error.message(path))
}

/// Copies the file into memory and migrates the copy. If there is no file, the store is empty.
pub(crate) fn copy(path: &Path) -> Result<Connection, Message> {
    let copy = || {
        let mut memory = Connection::open_in_memory()?;
        if let Some(file) = inspect(path)? {
            Backup::new(&file, &mut memory)?.run_to_completion(
                i32::MAX,
                Duration::from_millis(10),
                None,
            )?;
        }
        migrate(&mut memory).map(|()| memory)
    };
    copy().map_err(|error| error.message(path))
}

pub(crate) fn empty() -> Connection {
    let mut memory = Connection::open_in_memory().expect("SQLite opens in memory");
    assert!(migrate(&mut memory).is_ok(), "the migrations apply to an empty database");
    memory
}

/// Checks the permissions, so that even the superuser does not write to a read-only file.
pub(crate) fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| {
        metadata.permissions().readonly() && (metadata.is_file() || cfg!(unix))
    })
}

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, DatabaseError> {
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// A connection that writes nothing, and leaves no files behind.
fn connect_to_read(path: &Path) -> Result<Connection, DatabaseError> {
    let has = |suffix: &str| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        Path::new(&name).exists()
    };
    if has("-wal") || has("-journal") {
        return connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    }
    // Reading a file in WAL mode creates its log files, and a read-only connection cannot delete
    // them afterwards. Where nobody can write, `immutable` does without them.
    if is_read_only(path) || path.parent().is_some_and(is_read_only) {
        let name = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        return connect(format!("file:{name}?immutable=1").as_ref(), flags);
    }
    let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.pragma_update(None, "query_only", true)?;
    Ok(connection)
}

/// Checks the file, if there is one, through a connection that cannot write.
fn inspect(path: &Path) -> Result<Option<Connection>, DatabaseError> {
    if !path.exists() {
        return Ok(None);
    }
    let mut connection = connect_to_read(path)?;
    let snapshot = connection.transaction()?;
    version(&snapshot)?;
    let check: String = snapshot.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    drop(snapshot);
    if check == "ok" { Ok(Some(connection)) } else { Err(DatabaseError::Damaged) }
}

fn version(connection: &Connection) -> Result<usize, DatabaseError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0));
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
        (_, version) if version > MIGRATIONS.len() as i32 => Err(DatabaseError::Newer(version)),
        (APPLICATION_ID, version @ 1..) => Ok(version as usize),
        _ => Err(DatabaseError::Damaged),
    }
}

fn migrate(connection: &mut Connection) -> Result<(), DatabaseError> {
    // Nearly always there is nothing to do, and then no other program need be waited for.
    if version(&*connection.transaction()?)? == MIGRATIONS.len() {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (migration, version) in MIGRATIONS.iter().zip(1..).skip(version(&transaction)?) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    Ok(transaction.commit()?)
}

enum DatabaseError {
    Damaged,
    ReadOnly,
    Newer(i32),
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            _ => Self::Sqlite(error),
        }
    }
}

fn is_interrupted_write(error: &rusqlite::Error) -> bool {
    error.sqlite_extended_error_code() == Some(ffi::SQLITE_READONLY_ROLLBACK)
}

impl DatabaseError {
    fn message(self, path: &Path) -> Message {
        match self {
            Self::Damaged => msg!("saves-damaged", path = path),
            Self::ReadOnly => msg!("saves-read-only", path = path),
            Self::Newer(version) => {
                msg!("saves-newer", path = path, version = version, known = MIGRATIONS.len())
            }
            Self::Sqlite(error) if is_interrupted_write(&error) => {
                msg!("saves-interrupted", path = path)
            }
            Self::Sqlite(error) => msg!("cannot-read", path = path, cause = error.to_string()),
        }
    }
}
