//! Builds the downloads, and tries the Linux ones as a user with no Rust would.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use sha2::{Digest, Sha256};

use crate::files::{copy_folder, files_in, fresh_folder, hex};
use crate::programs::{command, has_all, root, target};
use crate::python::{self, python};
use crate::{installs, site, windows};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LINUX: &str = "x86_64-unknown-linux-gnu";
/// That of manylinux2014. Zig links against it, whatever this machine has.
const OLDEST_GLIBC: &str = "2.17";

pub(crate) fn build() -> bool {
    let tools =
        has_all(&["python3"]).then(|| python::venv("venv-dist", "xtask/requirements-dist.txt"));
    let Some(venv) = tools.flatten() else { return false };
    let dist = Dist { venv, output: target().join("dist"), work: target().join("dist-work") };
    dist.build().inspect_err(|error| eprintln!("cannot build the downloads: {error}")).is_ok()
}

struct Dist {
    venv: PathBuf,
    output: PathBuf,
    work: PathBuf,
}

impl Dist {
    fn build(&self) -> io::Result<()> {
        fresh_folder(&self.output).and_then(|()| fresh_folder(&self.work))?;
        let site = site::build().ok_or_else(|| io::Error::other("the site did not build"))?;
        copy_folder(&site, &self.work.join(name("site")))?;
        self.archive("site", "zipfile", "zip")?;

        let linux = self.linux_program()?;
        self.with_manual("linux-x86_64", &linux)?;
        let archive = self.archive("linux-x86_64", "tarfile", "tar.gz")?;
        let wheel = self.wheel(&linux)?;
        self.try_without_rust(&archive, &wheel)?;

        let windows = windows::build_release();
        self.with_manual(
            "windows-x86_64",
            &windows.ok_or_else(|| io::Error::other("no Windows build"))?,
        )?;
        self.archive("windows-x86_64", "zipfile", "zip")?;
        self.checksums()
    }

    fn linux_program(&self) -> io::Result<PathBuf> {
        let mut build = python::tool(&self.venv, "cargo-zigbuild", "zigbuild --locked --release");
        run(build.args(["--target", &format!("{LINUX}.{OLDEST_GLIBC}")]))?;
        Ok(target().join(LINUX).join("release/baldosa"))
    }

    fn with_manual(&self, platform: &str, program: &Path) -> io::Result<()> {
        let folder = self.work.join(name(platform));
        copy_folder(&root().join("docs"), &folder.join("docs"))?;
        let files = ["README.md", "LICENSE-MIT", "LICENSE-APACHE"].map(|file| root().join(file));
        files.iter().map(PathBuf::as_path).chain([program]).try_for_each(|file| {
            fs::copy(file, folder.join(file.file_name().unwrap_or_default())).map(drop)
        })
    }

    /// Packs a folder of `work` with one of Python's own modules.
    fn archive(&self, platform: &str, module: &str, extension: &str) -> io::Result<PathBuf> {
        let file = self.output.join(format!("{}.{extension}", name(platform)));
        let mut pack = python(&self.venv, &format!("-m {module} -c"));
        run(pack.arg(&file).arg(name(platform)).current_dir(&self.work)).map(|()| file)
    }

    /// maturin puts a module or a program in a wheel, so the program is added afterwards.
    fn wheel(&self, program: &Path) -> io::Result<PathBuf> {
        let (built, unpacked) =
            (self.work.join("wheel"), self.work.join(format!("baldosa-{VERSION}")));
        let build =
            format!("-m maturin build --zig --compatibility manylinux2014 --target {LINUX} --out");
        run(python(&self.venv, &build).arg(&built))?;
        let file = files_in(&built)?.concat();
        run(python(&self.venv, "-m wheel unpack --dest").arg(&self.work).arg(built.join(&file)))?;
        let scripts = unpacked.join(format!("baldosa-{VERSION}.data/scripts"));
        fs::create_dir_all(&scripts).and_then(|()| fs::copy(program, scripts.join("baldosa")))?;
        run(python(&self.venv, "-m wheel pack --dest-dir").arg(&self.output).arg(unpacked))?;
        let is_wheel = |file: &String| file.ends_with(".whl");
        Ok(self.output.join(files_in(&self.output)?.into_iter().find(is_wheel).unwrap_or(file)))
    }

    fn try_without_rust(&self, archive: &Path, wheel: &Path) -> io::Result<()> {
        let place = self.work.join("trial");
        let venv = place.join("venv");
        fs::create_dir_all(&place)?;
        run(command("tar", "-xzf").arg(archive).current_dir(&place))?;
        run(python(&self.venv, "-m venv").arg(&venv))?;
        let user = |words| {
            let mut python = python(&venv, words);
            python.env("PATH", "").current_dir(&place);
            python
        };
        run(user("-m pip install --quiet --only-binary :all:").arg(wheel))?;
        run(user("-c").arg(python::PLAY))?;
        let folders = [place.join(name("linux-x86_64")), venv.join("bin")];
        match folders.iter().all(|folder| installs::works(folder)) {
            true => Ok(()),
            false => Err(io::Error::other("a download does not work")),
        }
    }

    /// In the form that `sha256sum --check` reads.
    fn checksums(&self) -> io::Result<()> {
        let line = |file: String| {
            Ok(format!("{}  {file}\n", hex(&Sha256::digest(fs::read(self.output.join(&file))?))))
        };
        let lines =
            files_in(&self.output)?.into_iter().map(line).collect::<io::Result<String>>()?;
        print!("{lines}");
        fs::write(self.output.join("SHA256SUMS"), lines)
    }
}

fn name(platform: &str) -> String {
    format!("baldosa-{VERSION}-{platform}")
}

fn run(command: &mut Command) -> io::Result<()> {
    match command.status()?.success() {
        true => Ok(()),
        false => Err(io::Error::other(format!("{command:?} failed"))),
    }
}
