//! What can be told of a page's scripts without running them.
//!
//! Any script is taken to add rules and classes at will, and to leave alone an element that it does not look up.

use cssparser::Parser;

use crate::css::selector::{self, Namespaces, Selector};
use crate::tree::{Node, Tree};

const LOOKUPS: [&str; 5] = ["querySelector(", "querySelectorAll(", "getElementsByTagName(", "jQuery(", "$("];
const EDITS: [&str; 9] =
    [".style", ".css(", ".hidden", ".show(", ".hide(", ".remove", "Attribute(", "HTML=", "Content="];
/// What follows `document.body` or `document.documentElement` where a script replaces or hides all that they hold.
const REPLACEMENTS: [&str; 9] = [
    ".innerHTML=",
    ".innerText=",
    ".textContent=",
    ".replaceChildren(",
    ".remove(",
    ".hidden=",
    ".style.display=",
    ".style.visibility=",
    ".style.opacity=",
];

#[derive(Default)]
pub struct Scripts {
    pub exist: bool,
    pub replace_page: bool,
    /// The elements that a script looks up and may then edit.
    pub targets: Vec<Selector>,
}

impl Scripts {
    pub fn of(tree: &Tree) -> Self {
        let mut scripts = Self::default();
        for id in tree.elements() {
            let handlers = tree[id].attributes().iter().filter(|(name, _)| name.local.starts_with("on"));
            handlers.for_each(|(_, code)| scripts.read(code));
            if is_script(&tree[id]) && !tree.is_in_template(id) {
                scripts.read(&tree.own_text(id));
            }
        }
        scripts
    }

    fn read(&mut self, code: &str) {
        self.exist = true;
        let packed: String = code.split_whitespace().collect();
        for top in ["document.body", "document.documentElement"] {
            self.replace_page |= REPLACEMENTS.iter().any(|edit| packed.contains(&format!("{top}{edit}")));
        }
        if !EDITS.iter().any(|edit| packed.contains(edit)) {
            return;
        }
        let arguments = LOOKUPS.iter().flat_map(|lookup| code.split(lookup).skip(1)).filter_map(|rest| {
            let rest = rest.trim_start();
            let quote = rest.chars().next().filter(|c| "'\"`".contains(*c))?;
            rest[1..].split(quote).next().filter(|argument| argument.len() < 256)
        });
        for argument in arguments.chain(packed.contains("body.child").then_some("body>*")) {
            if let Some((list, _)) = selector::parse(&mut Parser::new(argument), &Namespaces::new(), None) {
                self.targets.extend(list.slice().iter().cloned());
            }
        }
    }
}

/// Other types hold data, such as JSON.
fn is_script(element: &Node) -> bool {
    let kind = || element.keyword("type");
    element.name() == "script" && (matches!(kind().as_str(), "" | "module") || kind().contains("script"))
}
