//! Finds the error, and the place in the bot's source, in what a program wrote before it crashed.

/// Parts of a path or a frame that mark code of the language, of a library or of our runner.
const LIBRARY_MARKS: [&str; 7] = [
    "baldosa-runner-",
    "/lib/python",
    "\\Lib\\",
    "<frozen ",
    "node:internal",
    "node_modules",
    "at java.base/",
];

/// The end of a traceback of Python, Java or Node, or of a compiler's errors.
pub(super) struct Traceback<'a> {
    /// The line that names the error.
    pub(super) error: &'a str,
    /// Without its folder.
    pub(super) file: &'a str,
    pub(super) line: u32,
}

impl<'a> Traceback<'a> {
    pub(super) fn find(log: &'a str) -> Option<Self> {
        let lines = Vec::from_iter(log.lines().filter(|line| !line.trim().is_empty()));
        Self::innermost_last(&lines).or_else(|| Self::innermost_first(&lines))
    }

    /// Python lists the calls from the outermost, and then names the error.
    fn innermost_last(lines: &[&'a str]) -> Option<Self> {
        let last = lines.iter().rposition(|line| python_place(line).is_some())?;
        let error = lines[last..].iter().find(|line| !is_indented(line))?;
        let frames = lines[..=last].iter().rev().take_while(|line| is_indented(line));
        Self::new(error, frames.copied(), python_place)
    }

    /// Java and Node name the error, and then list the calls from the innermost. A compiler's
    /// error begins with its place.
    fn innermost_first(lines: &[&'a str]) -> Option<Self> {
        let is_frame = |line: &&str| is_indented(line) && line.trim_start().starts_with("at ");
        let Some(last) = lines.iter().rposition(is_frame) else {
            // A syntax error of Node's has its place, the code, a marker, and then its name.
            let of_node = || match lines {
                [.., place, _, _, error] if error.starts_with("SyntaxError") => {
                    Some((*place, *error))
                }
                _ => None,
            };
            let (place, error) =
                lines.iter().find_map(|line| line.split_once(": error: ")).or_else(of_node)?;
            return Self::new(error, [place].into_iter(), colon_place);
        };
        let error = lines[..last].iter().rposition(|line| !is_indented(line))?;
        // Node gives the place of a syntax error only above the code that it quotes.
        let above = lines[..error].iter().rev().take(3);
        Self::new(lines[error], lines[error + 1..].iter().chain(above).copied(), colon_place)
    }

    /// Takes the first frame in the bot's own code, or else the first of all.
    fn new(
        error: &'a str,
        frames: impl Iterator<Item = &'a str>,
        place: fn(&str) -> Option<(&str, u32)>,
    ) -> Option<Self> {
        let is_library = |frame: &str| LIBRARY_MARKS.iter().any(|mark| frame.contains(mark));
        let places = frames.filter_map(|frame| Some((is_library(frame), place(frame)?)));
        let (_, (path, line)) = places.min_by_key(|&(is_library, _)| is_library)?;
        // Node's runner adds a query to a module's address, in order to load it anew.
        Some(Self { error, file: path.rsplit(['/', '\\']).next()?.split('?').next()?, line })
    }
}

fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}

/// Reads `File "bot.py", line 12, in main`.
fn python_place(frame: &str) -> Option<(&str, u32)> {
    let (path, rest) = frame.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
    Some((path, rest.split(',').next()?.parse().ok()?))
}

/// Reads `at Bot.main(Bot.java:12)`, `at file:///bot.mjs:12:5` and `Bot.java:12`.
fn colon_place(frame: &str) -> Option<(&str, u32)> {
    let place = frame.rsplit('(').next()?.split(')').next()?;
    let parts = Vec::from_iter(place.split(':'));
    let mut after_files = parts.windows(2).filter(|pair| pair[0].contains('.'));
    after_files.find_map(|pair| Some((pair[0], pair[1].parse().ok()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(log: &str) -> Option<String> {
        Traceback::find(log).map(|Traceback { error, file, line }| format!("{file} {line} {error}"))
    }

    #[test]
    fn python_gives_its_last_error_and_the_innermost_line_of_the_bot() {
        let log = r#"thinking
Traceback (most recent call last):
  File "/class/bot.py", line 2, in <module>
KeyError: 'a'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/class/bot.py", line 9, in <module>
    main()
  File "/class/bot.py", line 7, in main
    json.loads("")
  File "/usr/lib/python3.11/json/__init__.py", line 346, in loads
    return _default_decoder.decode(s)
json.decoder.JSONDecodeError: Expecting value"#;
        assert_eq!(summary(log).unwrap(), "bot.py 7 json.decoder.JSONDecodeError: Expecting value");
        let log =
            "  File \"C:\\a\\bot.py\", line 3\n    if x\n        ^\nSyntaxError: expected ':'";
        assert_eq!(summary(log).unwrap(), "bot.py 3 SyntaxError: expected ':'");
    }

    #[test]
    fn java_and_node_give_the_error_above_their_frames() {
        let java = "Exception in thread \"main\" java.lang.NumberFormatException: x
\tat java.base/java.lang.Integer.parseInt(Integer.java:668)
\tat Bot.choose(Bot.java:12)
\tat Bot.main(Bot.java:4)";
        assert_eq!(summary(java).unwrap(), format!("Bot.java 12 {}", java.lines().next().unwrap()));
        let javac =
            "two/Bot.java:3: error: ';' expected\n  int a\n1 error\nerror: compilation failed";
        assert_eq!(summary(javac).unwrap(), "Bot.java 3 ';' expected");
        let node = |frame| {
            format!(
                "file:///a/bot.mjs:5\nx y\n  ^\n\nError: no\n    at {frame}\n\nNode.js v20.20.2"
            )
        };
        assert_eq!(summary(&node("f (file:///a/bot.mjs:8:3)")).unwrap(), "bot.mjs 8 Error: no");
        assert_eq!(summary(&node("g (node:internal/esm:346:18)")).unwrap(), "bot.mjs 5 Error: no");
    }

    #[test]
    fn other_output_is_no_traceback() {
        assert_eq!(summary("tick 3\n  at 12:30\nFile \"a\""), None);
    }
}
