//! Where a language is installed. The program on the path is often only a script that picks one of
//! several versions, and a confined program could not run that script.

use std::path::{Path, PathBuf};
use std::process::Command;

use baldosa_arcade::external::SourceLanguage;

#[derive(Debug)]
pub(super) struct Installation {
    interpreter: PathBuf,
    /// What the interpreter must be able to read.
    pub(super) folders: Vec<PathBuf>,
}

/// It names only the parts of a virtual environment, which may be the course's own folder.
const ASK_PYTHON: &str = "import sys; print(sys.executable, sys.base_prefix + '/lib', \
                          sys.prefix + '/pyvenv.cfg', *sys.path, sep='\\n')";

impl Installation {
    pub(super) fn language_of(program: &str) -> Option<SourceLanguage> {
        match program {
            "python" | "python3" => Some(SourceLanguage::Python),
            "node" => Some(SourceLanguage::JavaScript),
            "java" | "javac" => Some(SourceLanguage::Java),
            _ => None,
        }
    }

    pub(super) fn find(language: SourceLanguage) -> Option<Self> {
        let ask = |question: &[&str]| {
            let output = Command::new(language.interpreter()).args(question).output().ok()?;
            let answer =
                if language == SourceLanguage::Java { output.stderr } else { output.stdout };
            String::from_utf8(answer).ok().filter(|_| output.status.success())
        };
        let mut folders = match language {
            SourceLanguage::Python => {
                Vec::from_iter(ask(&["-I", "-c", ASK_PYTHON])?.lines().map(PathBuf::from))
            }
            SourceLanguage::JavaScript => {
                let node = PathBuf::from(ask(&["-p", "process.execPath"])?.trim_end());
                let libraries = node.parent()?.with_file_name("lib");
                vec![node, libraries]
            }
            SourceLanguage::Java => {
                let settings = ask(&["-XshowSettings:properties", "-version"])?;
                let home =
                    settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
                let home = Path::new(home?);
                // Debian keeps the JDK's settings in `/etc`, and links to each from here.
                let settings = home.join("lib/jvm.cfg").canonicalize().ok();
                let settings = settings.and_then(|file| Some(file.parent()?.to_owned()));
                [home.join("bin/java"), home.to_owned()].into_iter().chain(settings).collect()
            }
        };
        folders.retain(|folder| folder.is_absolute());
        Some(Self { interpreter: folders.first()?.clone(), folders })
    }

    pub(super) fn program(&self, name: &str) -> PathBuf {
        match name {
            "javac" => self.interpreter.with_file_name(name),
            _ => self.interpreter.clone(),
        }
    }
}
