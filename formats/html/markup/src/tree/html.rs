//! Builds the tree that a browser would, with html5ever.
//!
//! html5ever reports no offsets, so it is given the page one tag at a time, and each node takes the span being read.

use std::borrow::Cow;
use std::cell::{Cell, Ref, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;

use html5ever::tendril::StrTendril;
use html5ever::tokenizer::{
    BufferQueue, EndTag, StartTag, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts,
};
use html5ever::tree_builder::{ElementFlags, NodeOrText, QuirksMode, TreeBuilder, TreeBuilderOpts, TreeSink};
use html5ever::{Attribute, LocalName, QualName, TokenizerResult};
use undertext_base::error::{Result, bail};

use super::{DOCUMENT, Id, Kind, MAX_DEPTH, MAX_NODES, Tree};
use crate::charset::Charset;

impl Tree {
    pub fn of_html(bytes: &[u8], charset: Charset) -> Result<Self> {
        let mut start = encoding_rs::Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        let sink = Sink { tree: RefCell::new(Self { doctype_end: start, ..Self::default() }), ..Sink::default() };
        let reader = Reader {
            builder: TreeBuilder::new(sink, TreeBuilderOpts::default()),
            unread: Cell::new(start),
            markup_start: Cell::default(),
            end: Cell::new(start),
            has_read: Cell::default(),
        };
        let tokenizer = Tokenizer::new(reader, TokenizerOpts { discard_bom: false, ..TokenizerOpts::default() });
        let (reader, input) = (&tokenizer.sink, BufferQueue::default());
        while start < bytes.len() {
            // In no encoding that can be spliced is either bracket part of another character.
            let is_boundary = |&at: &usize| bytes[at - 1] == b'>' || bytes[at] == b'<';
            let end = (start + 1..bytes.len()).find(is_boundary).unwrap_or(bytes.len());
            reader.advance(start..end, bytes[start] == b'<');
            input.push_back(charset.decode(&bytes[start..end]).into());
            while !matches!(tokenizer.feed(&input), TokenizerResult::Done) {}
            if reader.builder.sink.is_too_deep.get() || reader.builder.sink.tree.borrow().size() > MAX_NODES {
                bail!("it has more than {MAX_NODES} nodes, or nests them more than {MAX_DEPTH} deep");
            }
            start = end;
        }
        tokenizer.end();
        Ok(reader.builder.sink.tree.take())
    }
}

/// Works out the span of each token, on its way to the tree builder.
struct Reader {
    builder: TreeBuilder<Id, Sink>,
    /// The first byte that has given no token yet, and the first `<` since.
    unread: Cell<usize>,
    markup_start: Cell<Option<usize>>,
    end: Cell<usize>,
    has_read: Cell<bool>,
}

impl Reader {
    fn advance(&self, piece: Range<usize>, opens_markup: bool) {
        if self.has_read.take() {
            self.unread.set(piece.start);
            self.markup_start.set(None);
        }
        self.markup_start.set(self.markup_start.get().or(opens_markup.then_some(piece.start)));
        self.end.set(piece.end);
    }
}

impl TokenSink for Reader {
    type Handle = Id;

    fn process_token(&self, token: Token, line: u64) -> TokenSinkResult<Id> {
        let (sink, end) = (&self.builder.sink, self.end.get());
        let start = match token {
            Token::ParseError(_) => return TokenSinkResult::Continue,
            Token::CharacterTokens(_) | Token::NullCharacterToken | Token::EOFToken => self.unread.get(),
            _ => {
                let start = self.markup_start.get().unwrap_or(self.unread.get());
                // A character reference is only known to have ended once the tag after it is being read.
                if let Some(text) = sink.open_text.take() {
                    let span = &mut sink.tree.borrow_mut().nodes[text].span;
                    span.end = span.end.min(start).max(span.start);
                }
                start
            }
        };
        self.has_read.set(true);
        sink.span.set((start, end));
        sink.tag.replace(None);
        match &token {
            Token::TagToken(tag) if tag.kind == StartTag => _ = sink.tag.replace(Some(tag.name.clone())),
            Token::TagToken(tag) if tag.kind == EndTag => sink.close(&tag.name),
            _ => {}
        }
        self.builder.process_token(token, line)
    }

    fn end(&self) {
        self.builder.end();
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&self) -> bool {
        self.builder.adjusted_current_node_present_but_not_in_html_namespace()
    }
}

#[derive(Default)]
struct Sink {
    tree: RefCell<Tree>,
    /// The bytes of the token being read, and its name if it is a start tag.
    span: Cell<(usize, usize)>,
    tag: RefCell<Option<LocalName>>,
    /// The text that no markup has followed yet. Texts on either side of a tag stay apart, even if the tag is ignored.
    open_text: Cell<Option<Id>>,
    unclosed: RefCell<BTreeMap<LocalName, Vec<Id>>>,
    is_too_deep: Cell<bool>,
}

impl Sink {
    fn create(&self, kind: Kind) -> Id {
        let (start, end) = self.span.get();
        self.tree.borrow_mut().create(kind, start..end)
    }

    fn close(&self, name: &LocalName) {
        let (mut tree, (start, end)) = (self.tree.borrow_mut(), self.span.get());
        if let Some(id) = self.unclosed.borrow_mut().get_mut(name).and_then(Vec::pop) {
            tree.nodes[id].end = Some(end);
        }
        if matches!(&**name, "body" | "html") {
            tree.closing.get_or_insert(start);
        }
    }

    fn insert(&self, child: NodeOrText<Id>, parent: Id, next: Option<Id>) {
        let id = match child {
            NodeOrText::AppendNode(id) => id,
            NodeOrText::AppendText(more) => {
                let previous = self.tree.borrow().child_before(parent, next);
                if let Some(id) = previous.filter(|&id| self.open_text.get() == Some(id)) {
                    let node = &mut self.tree.borrow_mut().nodes[id];
                    if let Kind::Text(text) = &mut node.kind {
                        text.push_str(&more);
                    }
                    node.span.end = self.span.get().1;
                    return;
                }
                let id = self.create(Kind::Text(more.to_string()));
                self.open_text.set(Some(id));
                id
            }
        };
        let mut tree = self.tree.borrow_mut();
        tree.insert(id, parent, next);
        if tree.ancestors(id).nth(MAX_DEPTH).is_some() {
            self.is_too_deep.set(true);
        }
    }
}

fn pair(attribute: Attribute) -> (QualName, String) {
    (attribute.name, attribute.value.to_string())
}

impl TreeSink for Sink {
    type Handle = Id;
    type Output = ();
    type ElemName<'a> = Ref<'a, QualName>;

    fn finish(self) {}

    fn parse_error(&self, _: Cow<'static, str>) {}

    fn get_document(&self) -> Id {
        DOCUMENT
    }

    fn elem_name<'a>(&'a self, id: &'a Id) -> Ref<'a, QualName> {
        Ref::map(self.tree.borrow(), |tree| tree[*id].qualified_name().expect("only an element is asked its name"))
    }

    fn create_element(&self, name: QualName, attributes: Vec<Attribute>, _: ElementFlags) -> Id {
        let (local, attributes) = (name.local.clone(), attributes.into_iter().map(pair).collect());
        let is_implied = self.tag.borrow().as_ref().is_none_or(|tag| !tag.eq_ignore_ascii_case(&local));
        let id = self.create(Kind::Element { name, attributes, is_implied });
        self.unclosed.borrow_mut().entry(local).or_default().push(id);
        id
    }

    fn create_comment(&self, text: StrTendril) -> Id {
        self.create(Kind::Comment(text.to_string()))
    }

    fn create_pi(&self, _: StrTendril, data: StrTendril) -> Id {
        self.create_comment(data)
    }

    fn append(&self, parent: &Id, child: NodeOrText<Id>) {
        self.insert(child, *parent, None);
    }

    fn append_before_sibling(&self, sibling: &Id, child: NodeOrText<Id>) {
        let parent = self.tree.borrow()[*sibling].parent;
        if let Some(parent) = parent {
            self.insert(child, parent, Some(*sibling));
        }
    }

    fn append_based_on_parent_node(&self, element: &Id, previous: &Id, child: NodeOrText<Id>) {
        let has_parent = self.tree.borrow()[*element].parent.is_some();
        if has_parent { self.append_before_sibling(element, child) } else { self.append(previous, child) }
    }

    fn append_doctype_to_document(&self, _: StrTendril, _: StrTendril, _: StrTendril) {
        self.tree.borrow_mut().doctype_end = self.span.get().1;
    }

    fn get_template_contents(&self, template: &Id) -> Id {
        *template
    }

    fn same_node(&self, a: &Id, b: &Id) -> bool {
        a == b
    }

    fn set_quirks_mode(&self, mode: QuirksMode) {
        self.tree.borrow_mut().has_quirks = mode == QuirksMode::Quirks;
    }

    fn add_attrs_if_missing(&self, id: &Id, mut more: Vec<Attribute>) {
        if let Kind::Element { attributes, .. } = &mut self.tree.borrow_mut().nodes[*id].kind {
            more.retain(|new| attributes.iter().all(|(name, _)| *name != new.name));
            attributes.extend(more.into_iter().map(pair));
        }
    }

    fn remove_from_parent(&self, id: &Id) {
        self.tree.borrow_mut().detach(*id);
    }

    fn reparent_children(&self, from: &Id, to: &Id) {
        let mut tree = self.tree.borrow_mut();
        while let Some(child) = tree[*from].first_child {
            tree.insert(child, *to, None);
        }
    }

    fn allow_declarative_shadow_roots(&self, _: &Id) -> bool {
        false
    }
}
