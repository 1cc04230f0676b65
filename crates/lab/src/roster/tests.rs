use baldosa_core::{Language, Translator};

use super::*;

/// Each entry's name, with its command or else its line.
fn read(text: &str) -> Vec<String> {
    let describe = |Entry { line, name, command }| {
        format!("{name}: {}", command.unwrap_or(format!("line {line}")))
    };
    entries(text).expect(text).0.into_iter().map(describe).collect()
}

fn english(message: &Message) -> String {
    Translator::new(Language::English, [crate::TEXTS]).translate(message)
}

fn warnings(text: &str) -> String {
    Vec::from_iter(entries(text).unwrap().1.iter().map(english)).join("\n")
}

/// The error's line and message.
fn refusal(text: &str) -> String {
    let error = entries(text).err().expect(text);
    format!("{}: {}", error.spans[0].line, english(&error.message))
}

#[test]
fn a_roster_reads_alike_however_it_was_saved() {
    for text in [
        "\"Núñez, A\",python3 a.py\nB,node b.mjs",
        "sep=;\nNúñez, A;python3 a.py;;\n;;\nB;node b.mjs;\n",
        "# Year 2\n Núñez,\u{a0}A \tpython3\u{a0}a.py\n\n\u{200b}B\t node b.mjs ",
        "# Each line has a name, and a command\nNúñez, A;python3 a.py\nB;node b.mjs",
        "# command; name\nname;command\nNúñez, A;python3 a.py\nname;command\nB;node b.mjs",
        "Nombre;Comando\nNúñez, A;python3 a.py\nB;node b.mjs",
        "id,COMMAND,Name,Notes\n1,python3 a.py,\"Núñez, A\"\n2,node b.mjs,B,late",
        "Class 2B, spring\n#;Student name;Bot;Command\n1;Núñez, A;x;python3 a.py\n2;B;y;node b.mjs",
        "Course;cs101\nFile:;a.csv\nName;Command\nNúñez, A;python3 a.py\nB;node b.mjs",
        "N° de orden;Apellido, Nombre;Comando\n1;Núñez, A;python3 a.py\n2;B;node b.mjs",
        "```csv\nname;command\nNúñez, A;python3 a.py\nB;node b.mjs\n```",
        "Apellido;Nombre;Bot\nNúñez,;A;python3 a.py\nB;;node b.mjs",
        "Nº;Nombre;Comando\n#¡REF!;Núñez, A;python3 a.py\n2;B;node b.mjs\n3;;\n4;;",
        "Who;Command\nNúñez, A;python3 a.py\nB;node b.mjs",
        "Alumno/a\tPrograma\nNúñez, A\tpython3 a.py\nB\tnode b.mjs",
        "\"Student\nname\";Command\n\"Núñez,\nA\";\"python3 a.py\n\"\n\"\";\"\"\nB;node b.mjs",
    ] {
        assert_eq!(read(text), ["Núñez, A: python3 a.py", "B: node b.mjs"], "{text}");
        assert_eq!(warnings(text), "", "{text}");
    }
}

#[test]
fn the_columns_are_chosen_by_their_headings_and_then_by_their_cells() {
    for text in [
        "Group name,Student,File name,Command\nG1,Ana Paz,a.py,greedy",
        "Nombre de usuario,Nombre del alumno,Comando\napaz,Ana Paz,greedy",
        "First name,Last name,User name,Command\nAna,Paz,apaz,greedy",
        "Name,First name,Last name,Command\nPaz Ana,Ana,Paz,greedy",
        "Surname,Full name,Command\nPaz,Ana Paz,greedy",
        "Nombre,Apellido 1,Apellido 2,Comando\nAna,Paz,,greedy",
        "Student 1,Student 2,Command\nAna,Paz,greedy",
        "Student #,Pupil,Command\n7,Ana Paz,greedy",
        "Course name,Team,Script\nAlgebra,Ana Paz,greedy",
        "Bot name,Command\nAna Paz,greedy",
        "Name,Build command,Run command\nAna Paz,make,greedy",
        "Name,Program,Bot\nAna Paz,Computer Science,greedy",
        "Name,Bot,Program\nAna Paz,speedy,greedy",
    ] {
        assert_eq!(read(text), ["Ana Paz: greedy"], "{text}");
    }
}

#[test]
fn an_ambiguous_roster_is_refused_with_the_cause() {
    for (text, line, cause) in [
        ("Name,Name,Command\nAna,Eva,greedy", 1, "names: Name, Name"),
        ("Group name,Bot name,Command\nG1,Eva,greedy", 1, "names: Group name, Bot name"),
        ("2B\nName,Bot,Program\nAna,greedy,a.py", 2, "commands: Bot, Program"),
        ("Orden;Alumno;Entrega\n1;Ana;greedy", 1, "holds only numbers"),
        ("Id,Who,Command\n1,Ana,greedy", 1, "no column is headed like the names"),
        ("greedy,Ana\nrandom,Eva", 1, "in column 1"),
        ("Who,Whose,What\n#1,Ana,greedy\n#2,Eva,", 2, "in column 3"),
        ("Ana,greedy\nname,command\nZoe,random", 1, "above the headings on line 2"),
    ] {
        let refusal = refusal(text);
        assert!(refusal.starts_with(&format!("{line}:")) && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn titles_without_headings_are_skipped_with_a_warning() {
    for title in [
        "Teacher:,smith",
        "Robotics\nTeacher: Ms Smith",
        "Robotics,Ms Smith\n,",
        "Programming 1",
        "Robotics, second term",
        "Lista de alumnos",
        "Name,What to run",
    ] {
        let text = format!("{title}\nAna,greedy\nEva,mybot");
        assert_eq!(read(&text), ["Ana: greedy", "Eva: mybot"], "{title}");
        assert!(warnings(&text).starts_with("line 1 of the roster: it was skipped"), "{title}");
    }
    assert_eq!(read("Class, 2B\nPaz, Ana;greedy"), ["Paz, Ana: greedy"]);
}

#[test]
fn an_entry_is_not_taken_for_headings_or_a_title() {
    assert_eq!(read("Student 1,java Bot"), ["Student 1: java Bot"]);
    assert_eq!(read("Student 1,sh command.sh"), ["Student 1: sh command.sh"]);
    assert_eq!(read("Ana,mybot\nStudent 2,bot"), ["Ana: mybot", "Student 2: bot"]);
    assert_eq!(read("Ana:,greedy"), ["Ana:: greedy"]);
    assert_eq!(read("Ana,MyBot\nEva,greedy"), ["Ana: MyBot", "Eva: greedy"]);
    let no_command = "Student 1,\nStudent 2,greedy";
    assert_eq!(read(no_command), ["Student 1: line 1", "Student 2: greedy"]);
    assert!(warnings(no_command).contains("if it is a title"));
}

#[test]
fn a_hash_begins_a_comment_unless_it_belongs_to_an_id() {
    for text in [
        "id,name,command\n#A1,Ana,greedy\n# late, see below\n#2,#Eva,random\n##3,Zoe,random",
        "#,name,command\n# 1,Ana,greedy\n#TODO",
        "name,command\n\"Ana\",greedy\n#Eva,\"random\n\"",
        "command,name\ngreedy,Ana\n#random,Eva",
    ] {
        assert_eq!((read(text), warnings(text)), (vec!["Ana: greedy".into()], "".into()), "{text}");
    }
    let commented_out = "id,name,command\n1,Ana,greedy\n#2,Eva,random";
    assert_eq!(read(commented_out), ["Ana: greedy"]);
    assert!(warnings(commented_out).starts_with("line 3 of the roster"));
    assert_eq!(read("\"#1 fan\",greedy"), ["#1 fan: greedy"]);
}

#[test]
fn an_invalid_line_affects_no_other() {
    assert_eq!(read("A,\"a\n\nb\"\nC"), ["A: line 1", "C: line 4"]);
    assert_eq!(
        read("A,a\n\"B,b\nC\n,d\nE,e,f\nF,sh -c 'f; g'"),
        ["A: a", "B,b: line 2", "C: line 3", ": line 4", "E: line 5", "F: sh -c 'f; g'"]
    );
    assert_eq!(read("A,\"a\nB,b\n\"C, D\",c\nE,\"e"), ["A: a", "B: b", "C, D: c", "E: e"]);
}

#[test]
fn a_roster_with_nobody_or_too_many_is_refused() {
    let code = |text: &str| entries(text).err().unwrap().code;
    assert_eq!(code(&"x;".repeat(MAX_KIB << 10)), "too-large");
    assert_eq!(code("name,command\n# none yet"), "empty-roster");
    assert_eq!(code(&"a,b\n".repeat(MAX_ENTRIES + 1)), "too-large");
    assert_eq!(code(&"#\n".repeat(20_000)), "too-large");
}
