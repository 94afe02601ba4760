//! Lists all that a page says, with every reason why a person would not see it.

mod attributes;
mod code;

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use undertext_base::error::{Result, bail};
use undertext_kit::Inner;
use undertext_kit::inspect::{Contents, Reason, Reasons, Unread, words};

use self::code::Language;
use crate::cascade::Cascade;
use crate::charset::Charset;
use crate::css::shorthand::is_among;
use crate::look::{Chain, Scene};
use crate::tree::{Id, Kind, Tree};

/// A page's bytes, in whatever encoding it declares.
pub fn page(bytes: &[u8]) -> Result<Contents> {
    let bytes = Charset::of(bytes).spliceable(bytes);
    if words::as_text(&bytes[..bytes.len().min(4096)]).is_none() && bytes.contains(&0) {
        bail!("it is damaged, or not a web page");
    }
    read(Tree::of_html(&bytes, Charset::of(&bytes))?, false)
}

/// HTML that something else has decoded.
pub fn fragment(source: &str) -> Result<Contents> {
    read(Tree::of_html(source.as_bytes(), Charset::default())?, false)
}

/// What the stylesheet or the script at these bytes of a file says.
pub fn code(source: &str, is_stylesheet: bool, span: Range<usize>, contents: &mut Contents) {
    add_code(source, if is_stylesheet { Language::Css } else { Language::Script }, span, "", contents);
}

/// The reasons that CSS gives for the HTML element that starts at this byte of an XML file.
pub fn reasons_in_xml(cascade: &Cascade, offset: usize) -> Reasons {
    let chain = cascade.element_at(offset).and_then(|id| Chain::at_rest(cascade, id));
    chain.map_or(Reasons::NONE, |chain| chain.reasons(&Scene::default(), 1))
}

fn read(tree: Tree, is_nested: bool) -> Result<Contents> {
    let cascade = &Cascade::new(tree)?.in_window();
    let (tree, scene) = (&cascade.tree, Scene::of(cascade));
    let chains = tree.elements().filter_map(|id| Chain::at_rest(cascade, id));
    let generated = words::letters(&chains.flat_map(|chain| chain.generated_content(&scene)).collect::<String>());
    let mut reader = Reader {
        cascade,
        scene,
        generated,
        is_nested,
        hidden: vec![None; tree.size()],
        pictures: 0,
        contents: Contents::default(),
    };
    reader.contents.unread.extend(cascade.unread_rules().map(|_| Unread::Stylesheets));
    reader.contents.unread.extend(cascade.scripts.exist.then_some(Unread::Scripts));
    for id in tree.all() {
        // A block's end divides the text as its start does.
        tree[id].previous.into_iter().chain([id]).for_each(|edge| reader.divide(edge));
        match &tree[id].kind {
            Kind::Comment(text) => reader.contents.add(text, Reason::Comment, tree[id].span.clone()),
            Kind::Text(text) => reader.read_text(id, text)?,
            _ => reader.read_attributes(id),
        }
    }
    Ok(reader.contents)
}

struct Reader<'a> {
    cascade: &'a Cascade,
    scene: Scene,
    /// The letters of all that rules add to the screen.
    generated: String,
    /// Whether it is the content of an element such as `noscript`, in which no more are parsed.
    is_nested: bool,
    /// For each node that has been asked about, whether it hides what it holds.
    hidden: Vec<Option<bool>>,
    /// How many the page has held in their addresses so far.
    pictures: usize,
    contents: Contents,
}

impl Reader<'_> {
    fn reasons(&self, id: Id, length: usize) -> Reasons {
        let tree = &self.cascade.tree;
        let place = tree.ancestors(id).find_map(|outer| match (tree[outer].name(), tree[outer].is_html()) {
            ("template", _) if tree[outer].attribute("shadowrootmode").is_some() => Some(Reasons::NONE),
            ("template", _) => Some(Reason::Template.into()),
            ("title", true) if tree[outer].parent.is_some_and(|parent| tree[parent].is("head")) => {
                Some(Reason::Title.into())
            }
            ("title" | "desc", false) => Some(Reason::Description.into()),
            ("metadata", false) => Some(Reason::Metadata.into()),
            ("defs" | "symbol", false) => Some(Reason::Unused.into()),
            ("annotation" | "annotation-xml", false) => Some(Reason::Alternative.into()),
            _ => None,
        });
        place.or_else(|| Some(Chain::at_rest(self.cascade, id)?.reasons(&self.scene, length))).unwrap_or_default()
    }

    fn is_hidden(&mut self, id: Id) -> bool {
        let found =
            self.hidden[id].unwrap_or_else(|| self.cascade.tree[id].is_element() && !self.reasons(id, 1).is_empty());
        *self.hidden[id].insert(found)
    }

    /// The blocks inside one hidden element are the lines of one text.
    fn divide(&mut self, id: Id) {
        let node = &self.cascade.tree[id];
        if !node.is_element() || !Chain::at_rest(self.cascade, id).is_some_and(|chain| chain.starts_line()) {
            return;
        }
        match node.name() {
            "td" | "th" if node.previous.is_some() || node.next.is_some() => self.contents.separate('\t'),
            "br" => self.contents.separate('\n'),
            _ if node.parent.is_some_and(|parent| self.is_hidden(parent)) => self.contents.separate('\n'),
            _ => self.contents.end_paragraph(),
        }
    }

    fn read_text(&mut self, id: Id, text: &str) -> Result<()> {
        let (tree, span) = (&self.cascade.tree, self.cascade.tree[id].span.clone());
        match tree[id].parent.map_or("", |parent| tree[parent].name()) {
            "style" => add_code(text, Language::Css, span, &self.generated, &mut self.contents),
            "script" => add_code(text, Language::Script, span, "", &mut self.contents),
            "noscript" | "noembed" | "noframes" | "iframe" if self.is_nested => {
                self.contents.add(text, Reason::Alternative, span)
            }
            "noscript" | "noembed" | "noframes" | "iframe" => {
                let inner = read(Tree::of_html(text.as_bytes(), Charset::default())?, true)?;
                self.contents.include(inner, Reason::Alternative.into(), |_| span.clone().into());
            }
            _ if text.trim_ascii().is_empty() => self.contents.separate(' '),
            _ => {
                let reasons = self.reasons(id, text.trim_ascii().chars().count());
                if Chain::at_rest(self.cascade, id).is_some_and(|chain| chain.keeps_spaces()) {
                    self.contents.run(text, reasons, span);
                } else {
                    let is_space = |c: char| c.is_ascii_whitespace();
                    text.starts_with(is_space).then(|| self.contents.separate(' '));
                    self.contents.run(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" "), reasons, span);
                    text.ends_with(is_space).then(|| self.contents.separate(' '));
                }
            }
        }
        Ok(())
    }

    fn read_attributes(&mut self, id: Id) {
        let element = &self.cascade.tree[id];
        if is_among(element.name(), "img picture canvas") {
            self.contents.unread.insert(Unread::Pictures);
            if let Some(picture) = element.attribute("src").and_then(|address| picture_in(address, self.pictures + 1)) {
                self.contents.enclose(&picture.name, &picture.bytes, Reasons::NONE, None);
                self.pictures += 1;
            }
        } else if is_among(element.name(), "audio video") {
            self.contents.unread.insert(Unread::Speech);
        } else if let Some(source) = ["src", "data"].iter().find_map(|name| element.attribute(name))
            && is_among(element.name(), "iframe frame embed object")
        {
            self.contents.unread.insert(Unread::File(source.chars().take(80).collect()));
        }
        for (name, value) in element.attributes() {
            let (name, span) = (&*name.local, element.span.clone());
            if name.starts_with("on") || name == "style" && value.contains(['*', '"', '\'']) {
                code(value, name == "style", span, &mut self.contents);
            } else if let Some((text, reason)) = attributes::text(element, name, value) {
                let reasons = reason.map_or_else(|| self.reasons(id, text.chars().count()), Reasons::from);
                self.contents.add(text, reasons, span);
            }
        }
    }
}

/// `generated` has the letters of the strings that show on the screen.
fn add_code(source: &str, language: Language, whole: Range<usize>, generated: &str, contents: &mut Contents) {
    for code::Found { kind, span, text } in code::texts(source, language) {
        let is_printed = || {
            source[..span.start].rsplit_once("@media").is_some_and(|(_, rule)| rule.trim_start().starts_with("print"))
        };
        let reasons = match kind {
            code::Kind::String if language == Language::Css && generated.contains(&words::letters(&text)) => {
                Reasons::NONE
            }
            code::Kind::String if language == Language::Css && is_printed() => Reason::PrintOnly.into(),
            _ => Reason::Code.into(),
        };
        // Offsets in the decoded text are the file's only if decoding changed nothing.
        let exact = (whole.len() == source.len()).then(|| whole.start + span.start..whole.start + span.end);
        contents.add(text, reasons, exact.unwrap_or(whole.clone()));
    }
}

/// The picture that a `data:` address holds, named as the one of this number in its page.
pub fn picture_in(address: &str, number: usize) -> Option<Inner> {
    let (kind, digits) = address.strip_prefix("data:image/")?.split_once(";base64,")?;
    let name = format!("picture-{number}.{}", kind.trim_end_matches("+xml").replace("jpeg", "jpg"));
    Some(Inner { name, bytes: BASE64_STANDARD.decode(digits.replace(char::is_whitespace, "")).ok()? })
}
