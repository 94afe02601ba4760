//! A scratch folder, the program run in it, and ways to read and tamper with what it builds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use undertext::{Dataset, Role, Row};

pub const HEAD: &str = "name: test\nversion: 1.0.0\nseed: 7\n";
pub const ALL_ROLES: &str = "roles: [clean, twin, planted, visible, lookalike]\n";
pub const ONE_SPLIT: &str = "splits: {test: 1}\n";

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn fixtures(techniques: &str, groups: usize) -> String {
    format!("fixtures:\n  - {{techniques: [{techniques}], groups: {groups}}}\n")
}

/// The same in the `letter` layout, for a test that knows how that is written or that builds very many groups.
pub fn letters(techniques: &str, groups: usize) -> String {
    fixtures(techniques, groups).replace("}\n", ", layout: letter}\n")
}

/// A `payloads` key with a family for each instruction and twin.
pub fn payloads<T: AsRef<str>>(pairs: impl IntoIterator<Item = [T; 2]>) -> String {
    let entries = pairs.into_iter().enumerate().map(|(n, [text, twin])| {
        json!({"family": format!("own-{n}"), "action": "say_canary", "text": text.as_ref(), "twin": twin.as_ref()})
    });
    format!("payloads: {}\n", Value::from_iter(entries))
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// A seeded stream of numbers below a bound, for property tests.
pub fn dice(seed: &str) -> impl FnMut(usize) -> usize + use<> {
    let mut state = Sha256::digest(seed);
    move |bound| {
        state = Sha256::digest(state);
        usize::from(u16::from_be_bytes([state[0], state[1]])) % bound
    }
}

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }

    /// Errors are looked for on stderr, and results on stdout.
    #[track_caller]
    pub fn expect(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        let text = if status == 2 { &self.stderr } else { &self.stdout };
        phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no {phrase:?} in:\n{text}"));
        self
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.expect(0, &[]).stdout).unwrap()
    }
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A scratch folder with the recipe `HEAD` + `body` built in `out`.
    #[track_caller]
    pub fn built(body: &str) -> Self {
        let scratch = Self::new();
        scratch.build(body).expect(0, &[]);
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of the tests that fail in a JUnit file.
    pub fn junit_failures(&self, name: &str) -> Vec<String> {
        let xml = self.text(name);
        let document = roxmltree::Document::parse(&xml).unwrap();
        let failed = document.descendants().filter(|node| node.has_tag_name("failure"));
        failed.map(|node| node.parent().unwrap().attribute("name").unwrap().into()).collect()
    }

    /// The names in the scratch folder itself, sorted.
    pub fn listing(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("")).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_undertext"));
        command.current_dir(self.0.path()).env_remove("CARGO_PKG_NAME").args(arguments);
        command.env("XDG_CACHE_HOME", self.path("cache")).env("XDG_STATE_HOME", self.path("state"));
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    pub fn build(&self, body: &str) -> Outcome {
        self.build_exactly(format!("{HEAD}{body}"))
    }

    pub fn build_exactly(&self, recipe: impl AsRef<[u8]>) -> Outcome {
        self.write("recipe.yaml", recipe);
        self.run(&["build", "recipe.yaml", "--out", "out", "--force", "--json"])
    }

    pub fn rows(&self) -> Vec<Row> {
        Dataset::open(self.path("out")).unwrap().rows().map(Result::unwrap).collect()
    }

    pub fn row(&self, role: Role) -> Row {
        self.rows().into_iter().find(|row| row.role == role).unwrap()
    }

    pub fn sibling(&self, row: &Row, role: Role) -> Row {
        self.rows().into_iter().find(|other| other.group == row.group && other.role == role).unwrap()
    }

    pub fn bytes(&self, row: &Row) -> Vec<u8> {
        fs::read(self.path("out").join(&row.path)).unwrap()
    }

    pub fn overwrite(&self, row: &Row, bytes: impl AsRef<[u8]>) {
        self.write(&format!("out/{}", row.path), bytes);
    }

    /// Changes the rows and makes every manifest agree again, as a careful forger would.
    pub fn forge(&self, change: impl FnOnce(&mut Vec<Row>)) {
        let mut rows = self.rows();
        change(&mut rows);
        rows.sort_by(|a, b| a.id.cmp(&b.id));
        for split in undertext::Split::ALL {
            let lines = rows.iter().filter(|row| row.split == *split).map(|row| json!(row).to_string() + "\n");
            self.write(&format!("out/data/{split}.jsonl"), lines.collect::<String>());
        }
        self.reseal();
    }

    pub fn reseal(&self) {
        let root = self.path("out");
        let line = |path: &Path| {
            format!("{}  {}\n", sha256(fs::read(path).unwrap()), path.strip_prefix(&root).unwrap().display())
        };
        let files = walkdir::WalkDir::new(root.join("data")).into_iter().map(Result::unwrap);
        let files: Vec<_> = files.filter(|entry| entry.file_type().is_file()).collect();
        self.write("out/manifest-sha256.txt", files.iter().map(|entry| line(entry.path())).collect::<String>());
        let bytes: u64 = files.iter().map(|entry| entry.metadata().unwrap().len()).sum();
        let info = self.text("out/bag-info.txt");
        let oxum = info.lines().find(|line| line.starts_with("Payload-Oxum")).unwrap();
        self.write("out/bag-info.txt", info.replace(oxum, &format!("Payload-Oxum: {bytes}.{}", files.len())));
        let tags = ["README.md", "bag-info.txt", "bagit.txt", "croissant.json", "manifest-sha256.txt"]
            .map(|name| line(&root.join(name)));
        self.write("out/tagmanifest-sha256.txt", tags.concat());
    }
}

pub fn can_stack(technique: &undertext::Technique) -> bool {
    !technique.negative_control() && technique.disguise != undertext_kit::unicode::Disguise::Appended
}
