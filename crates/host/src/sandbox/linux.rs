//! The kernel's part of the sandbox: Landlock for files, seccomp for system calls, and resource
//! limits.

#[path = "system_calls.rs"]
mod system_calls;

use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, path_beneath_rules,
};
use rustix::process::{
    Resource, Rlimit, Signal, getrlimit, set_parent_process_death_signal, setrlimit,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::BpfProgram;

/// What any program needs in order to start.
const SYSTEM_FILES: [&str; 17] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/share/nodejs",
    "/usr/share/zoneinfo",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/ssl/openssl.cnf",
    "/etc/crypto-policies",
    "/dev/random",
    "/dev/urandom",
];

const LIMITS: [(Resource, u64); 6] = [
    // Node and Java reserve far more addresses than they use, so only writable memory counts.
    (Resource::Data, 1 << 30),
    (Resource::Stack, 8 << 20),
    (Resource::Fsize, 16 << 20),
    (Resource::Cpu, 300),
    (Resource::Nofile, 256),
    (Resource::Core, 0),
];

#[derive(Debug)]
pub(super) struct Rules {
    filter: Arc<BpfProgram>,
}

impl Rules {
    /// Returns `None` if the kernel lacks Landlock or seccomp.
    pub(super) fn new() -> Option<Self> {
        let filter = Arc::new(system_calls::filter().ok()?);
        // Both bind only the thread that asks for them, so they are tried on one that then ends.
        let can_confine = || {
            empty_ruleset().and_then(RulesetCreated::restrict_self).is_ok()
                && seccompiler::apply_filter(&filter).is_ok()
        };
        let works = std::thread::scope(|scope| scope.spawn(can_confine).join());
        works.ok()?.then_some(Self { filter })
    }

    pub(super) fn apply(
        &self,
        command: &mut Command,
        scratch: &Path,
        readable: &[PathBuf],
    ) -> io::Result<()> {
        let mut ruleset = Some(ruleset(scratch, readable).map_err(io::Error::other)?);
        let filter = self.filter.clone();
        let confine = move || {
            set_parent_process_death_signal(Some(Signal::KILL))?;
            for (resource, most) in LIMITS {
                let most = Some(most.min(getrlimit(resource).maximum.unwrap_or(most)));
                setrlimit(resource, Rlimit { current: most, maximum: most })?;
            }
            // Without its capabilities, the superuser cannot raise the limits again.
            let none = CapabilitySet::empty();
            set_capabilities(
                None,
                CapabilitySets { effective: none, permitted: none, inheritable: none },
            )?;
            let ruleset = ruleset.take().ok_or(io::ErrorKind::Unsupported)?;
            ruleset.restrict_self().map_err(|_| io::Error::last_os_error())?;
            seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error())
        };
        // SAFETY: between fork and exec, `confine` only makes system calls with values that were
        // made beforehand. It allocates nothing and takes no lock.
        #[allow(unsafe_code)]
        unsafe {
            command.pre_exec(confine);
        }
        Ok(())
    }
}

/// The first version of Landlock is required, and the filter makes up for what that one lacks.
fn empty_ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(ABI::V3))?
        .create()
}

fn ruleset(scratch: &Path, readable: &[PathBuf]) -> Result<RulesetCreated, RulesetError> {
    let (read, all) = (AccessFs::from_read(ABI::V3), AccessFs::from_all(ABI::V3));
    empty_ruleset()?
        .add_rules(path_beneath_rules(SYSTEM_FILES, read))?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], all))
}
