"""Seeded Word documents whose styles, pages and shapes bear on how new text looks."""

import re
from itertools import count
from random import Random

from packages import respelt, zipped

OFFICE = "http://schemas.openxmlformats.org"
NAMESPACES = {
    "w": f"{OFFICE}/wordprocessingml/2006/main",
    "r": f"{OFFICE}/officeDocument/2006/relationships",
    "a": f"{OFFICE}/drawingml/2006/main",
    "wp": f"{OFFICE}/drawingml/2006/wordprocessingDrawing",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "v": "urn:schemas-microsoft-com:vml",
}
COLORS = ["FFFFFF", "000000", "102040", "FFF2CC", "808080", "C00000"]
SENTENCE = "Plot {} was dug over in spring, and its beans were picked before the frost."
REVISION = 'w:author="Gardener" w:date="2024-05-01T09:00:00Z"'

# Each list has the alternatives for one property. The lists are in the schema's order, and `#` stands for a colour.
SHADINGS = [
    '<w:shd w:val="clear" w:color="auto" w:fill="#"/>',
    '<w:shd w:val="clear" w:color="auto" w:fill="#"/>',
    '<w:shd w:val="solid" w:color="#" w:fill="auto"/>',
    '<w:shd w:val="pct50" w:color="#" w:fill="#"/>',
    '<w:shd w:val="diagStripe" w:color="#" w:fill="#"/>',
]
RUN = [
    [f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>' for font in ("Courier New", "Wingdings", "Symbol")],
    ["<w:caps/>", "<w:smallCaps/>"],
    # Embossing is left out. With emphasis marks, it blackens the next line, though only in LibreOffice's PDF.
    ["<w:strike/>", "<w:outline/>", "<w:shadow/>"],
    ['<w:vanish w:val="false"/>', '<w:vanish w:val="0"/>', "<w:vanish/>"],
    ['<w:color w:val="#"/>'],
    ['<w:spacing w:val="-90"/>', '<w:spacing w:val="60"/>'],
    ['<w:w w:val="10"/>', '<w:w w:val="200"/>'],
    ['<w:position w:val="60"/>', '<w:position w:val="-8"/>'],
    [f'<w:sz w:val="{size}"/>' for size in (2, 6, 14, 56)],
    [f'<w:highlight w:val="{color}"/>' for color in ("black", "yellow", "darkBlue")],
    ['<w:u w:val="single"/>', '<w:u w:val="thick" w:color="#"/>'],
    ['<w:bdr w:val="single" w:sz="8" w:space="0" w:color="#"/>'],
    SHADINGS,
    ['<w:vertAlign w:val="superscript"/>'],
    ['<w:em w:val="dot"/>'],
]
# Some programs give every run its font and size.
FACE = [
    [f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>' for font in ("Courier New", "Arial", "DejaVu Sans")],
    [f'<w:sz w:val="{size}"/>' for size in (14, 18, 28)],
]
PARAGRAPH = [
    ["<w:keepNext/>", "<w:keepLines/>", "<w:pageBreakBefore/>"],
    ['<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'],
    ['<w:pBdr><w:top w:val="single" w:sz="24" w:color="#"/><w:bottom w:val="single" w:sz="24" w:color="#"/></w:pBdr>'],
    SHADINGS,
    ["<w:bidi/>"],
    [
        '<w:spacing w:line="20" w:lineRule="exact"/>',
        '<w:spacing w:line="480" w:lineRule="auto"/>',
        '<w:spacing w:line="60" w:lineRule="auto"/>',
        '<w:spacing w:before="600" w:after="600"/>',
    ],
    ['<w:ind w:left="2000" w:right="1000"/>', '<w:ind w:left="-3000"/>', '<w:ind w:left="720" w:hanging="720"/>'],
    ['<w:jc w:val="both"/>', '<w:jc w:val="center"/>', '<w:jc w:val="right"/>'],
]
SECTION = [
    [f'<w:type w:val="{kind}"/>' for kind in ("continuous", "nextPage", "oddPage")],
    ['<w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/>', '<w:pgSz w:w="8391" w:h="11906"/>'],
    [
        f'<w:pgMar w:top="{side}" w:right="{side}" w:bottom="{side}" w:left="{side}" w:header="0" w:footer="0" '
        'w:gutter="0"/>'
        for side in (0, 720, 2000)
    ],
    ['<w:lnNumType w:countBy="1"/>'],
    [
        '<w:cols w:num="2" w:space="400"/>',
        '<w:cols w:num="2" w:equalWidth="0"><w:col w:w="1800" w:space="300"/><w:col w:w="2200"/></w:cols>',
    ],
    ['<w:vAlign w:val="center"/>', "<w:titlePg/>", "<w:bidi/>"],
    ['<w:docGrid w:type="lines" w:linePitch="360"/>'],
]
FIELDS = ["COMMENTS", "SUBJECT", "KEYWORDS", "DOCPROPERTY Comments", "PAGE", "NUMPAGES"]
STYLES = {
    "Body": "Body Text",
    "Quote": "Quote",
    "Heading1": "heading 1",
    "FootnoteText": "footnote text",
    "CommentText": "annotation text",
}


def colored(markup: str, rng: Random) -> str:
    first, *others = markup.split("#")
    return first + "".join(rng.choice(COLORS) + piece for piece in others)


def some(properties: list[list[str]], share: float, rng: Random) -> str:
    return colored("".join(rng.choice(choices) for choices in properties if rng.random() < share), rng)


def run(text: str, properties: str = "") -> str:
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content: str, properties: str = "") -> str:
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def field_mark(kind: str) -> str:
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def field_start(code: str) -> str:
    return f"{field_mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{field_mark('separate')}"


def shape(number: int, rng: Random) -> str:
    """A floating rectangle, in DrawingML or in the older VML."""
    width, height = rng.choice([(600, 850), (450, 120), (200, 600), (60, 40)])
    is_behind, color, origin = rng.random() < 0.6, rng.choice(COLORS), rng.choice(["page", "margin"])
    if rng.random() < 0.3:
        style = f"position:absolute;margin-left:0;margin-top:0;width:{width}pt;height:{height}pt"
        style += f";z-index:{-5 if is_behind else 5}"
        style += f";mso-position-horizontal-relative:{origin};mso-position-vertical-relative:{origin}"
        return f'<w:r><w:pict><v:rect id="box{number}" style="{style}" fillcolor="#{color}"/></w:pict></w:r>'
    size = f'cx="{12700 * width}" cy="{12700 * height}"'
    wrap = rng.choice(["<wp:wrapNone/>", "<wp:wrapNone/>", '<wp:wrapSquare wrapText="bothSides"/>'])
    # Text cannot run around a shape that fills the page, and LibreOffice never stops trying.
    wrap = "<wp:wrapNone/>" if height > 800 else wrap
    return (
        f'<w:r><w:drawing><wp:anchor simplePos="0" relativeHeight="{251658240 + number}" behindDoc="{is_behind:d}" '
        'locked="0" layoutInCell="1" allowOverlap="1"><wp:simplePos x="0" y="0"/>'
        f'<wp:positionH relativeFrom="{origin}"><wp:posOffset>0</wp:posOffset></wp:positionH>'
        f'<wp:positionV relativeFrom="{origin}"><wp:posOffset>0</wp:posOffset></wp:positionV>'
        f'<wp:extent {size}/>{wrap}<wp:docPr id="{number + 1}" name="Box {number}"/>'
        f'<a:graphic><a:graphicData uri="{NAMESPACES["wps"]}"><wps:wsp><wps:cNvSpPr/><wps:spPr>'
        f'<a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
        f'<a:solidFill><a:srgbClr val="{color}"/></a:solidFill></wps:spPr><wps:bodyPr/></wps:wsp>'
        "</a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>"
    )


def block(number: int, section: str, face: str, rng: Random) -> str:
    """A paragraph, or something that holds paragraphs. Its text has the properties `face`, if there are any."""
    words = " ".join([SENTENCE.format(number)] * rng.randint(1, 3)) + rng.choice(["", "", "", " "])
    text = run(words, face or some(RUN, 0.03, rng))
    style = rng.choice(["", "", *(f'<w:pStyle w:val="{name}"/>' for name in ("Body", "Quote", "Heading1"))])
    properties = style + some(PARAGRAPH, 0.08, rng)
    plain = paragraph(text, properties)
    cell = f"<w:tc><w:tcPr>{some([SHADINGS], 0.7, rng)}</w:tcPr>{plain}</w:tc>"
    floating = rng.choice(["", '<w:tblpPr w:vertAnchor="text" w:tblpY="200"/>'])
    grid = '<w:tblGrid><w:gridCol w:w="3000"/></w:tblGrid>'
    unusual = [
        f"<w:tbl><w:tblPr>{floating}</w:tblPr>{grid}<w:tr>{cell}</w:tr></w:tbl>",
        f"<w:sdt><w:sdtContent>{plain}</w:sdtContent></w:sdt>",
        paragraph(field_start('TOC \\o "1-3"') + text) + plain + paragraph(text + field_mark("end")),
        paragraph(field_start(rng.choice(FIELDS)) + run("1") + field_mark("end") + text, properties),
        paragraph(f'{text}<w:hyperlink w:anchor="top">{run("Top")}</w:hyperlink>', properties),
        paragraph(f'{text}<w:ins w:id="{number}" {REVISION}>{run("Added.")}</w:ins>', properties),
        paragraph(text + rng.choice(['<w:r><w:br w:type="page"/></w:r>', "<w:r><w:br/></w:r>"]), properties),
        paragraph(text, properties + rng.choice(["<w:rPr><w:vanish/></w:rPr>", '<w:rPr><w:sz w:val="72"/></w:rPr>'])),
        paragraph(text, '<w:framePr w:w="3000" w:wrap="around" w:vAnchor="text" w:y="1"/>' + some([SHADINGS], 1, rng)),
        paragraph(text, properties + section),
        paragraph(text, properties + section),
        paragraph(shape(number, rng) + text, properties),
        paragraph(shape(number, rng) + text, properties),
        "<w:p/>",
        paragraph(f'{text}<w:r><w:footnoteReference w:id="{number + 1}"/></w:r>{run("More.")}', properties),
        paragraph(f'{text}<w:r><w:commentReference w:id="{number + 1}"/></w:r>{run("More.")}', properties),
    ]
    return rng.choice(unusual) if rng.random() < 0.35 else plain


def notes(kind: str, numbers: list[str]) -> str:
    def note(attributes: str, content: str) -> str:
        return f"<w:{kind} {attributes}>{paragraph(content)}</w:{kind}>"

    if kind == "comment":
        return "".join(note(f'w:id="{number}" {REVISION}', run(f"Which frost, {number}?")) for number in numbers)
    rules = enumerate(["separator", "continuationSeparator"], start=-1)
    own = (note(f'w:id="{number}"', "<w:r><w:footnoteRef/></w:r>" + run(f"Weighed, {number}.")) for number in numbers)
    lines = (note(f'w:type="{rule}" w:id="{number}"', f"<w:r><w:{rule}/></w:r>") for number, rule in rules)
    return "".join([*lines, *own])


def styles(rng: Random) -> str:
    share = rng.choice([0, 0.05, 0.15])

    def style(kind: str, identity: str, name: str, attributes: str = "", base: str = "") -> str:
        of_paragraph = f"<w:pPr>{some(PARAGRAPH, share, rng)}</w:pPr>" if kind == "paragraph" else ""
        return (
            f'<w:style w:type="{kind}" {attributes} w:styleId="{identity}"><w:name w:val="{name}"/>{base}'
            f"{of_paragraph}<w:rPr>{some(inheritable, share, rng)}</w:rPr></w:style>"
        )

    # The SDK allows no highlight in a style, though programs write and show one.
    inheritable = RUN if rng.random() < 0.5 else [choices for choices in RUN if "highlight" not in choices[0]]
    defaults = (
        f"<w:docDefaults><w:rPrDefault><w:rPr>{some(inheritable, share / 2, rng)}</w:rPr></w:rPrDefault>"
        f"<w:pPrDefault><w:pPr>{some(PARAGRAPH, share / 2, rng)}</w:pPr></w:pPrDefault></w:docDefaults>"
    )
    unnamed = style("paragraph", "Normal", "Normal", 'w:default="1"')
    unnamed += style("character", "DefaultParagraphFont", "Default Paragraph Font", 'w:default="1"')
    named = (style("paragraph", *names, base='<w:basedOn w:val="Normal"/>') for names in STYLES.items())
    return defaults + unnamed + "".join(named)


def draw(rng: Random) -> bytes:
    parts = {"styles": styles(rng)} if rng.random() < 0.9 else {}
    parts["numbering"] = (
        '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/>'
        '<w:lvlText w:val="%1."/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    if rng.random() < 0.85:
        page_colour = ["<w:displayBackgroundShape/>"] * 3 + ['<w:displayBackgroundShape w:val="0"/>']
        revisions = ['<w:revisionView w:markup="0"/>', "<w:trackRevisions/>"]
        mode = (
            '<w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>'
        )
        parts["settings"] = some([page_colour, revisions, [f"<w:compat>{mode}</w:compat>"]], 0.6, rng)
    if rng.random() < 0.3:
        parts["header"] = paragraph(shape(99, rng) + run("Garden"))
    header = '<w:headerReference w:type="default" r:id="header"/>' if "header" in parts else ""

    def section() -> str:
        return f"<w:sectPr>{header}{some(SECTION, 0.25, rng)}</w:sectPr>"

    face = some(FACE, 0.7, rng) if rng.random() < 0.25 else ""
    body = "".join(block(number, section(), face, rng) for number in range(rng.choice([0, 1, 3, 5, 8, 12])))
    # Word processors number footnotes without gaps.
    counted = count(1)
    body = re.sub(r'(?<=footnoteReference w:id=")\d+', lambda _: str(next(counted)), body)
    for kind in ("footnote", "comment"):
        if numbers := re.findall(rf'{kind}Reference w:id="(\d+)"', body):
            parts[f"{kind}s"] = notes(kind, numbers)
    background = some([['<w:background w:color="#"/>']], 0.4, rng)
    main = f"{background}<w:body>{body}{section() if rng.random() < 0.95 else ''}</w:body>"
    return package(main, parts, rng if rng.random() < 0.4 else None)


def package(main: str, parts: dict[str, str], respell: Random | None = None) -> bytes:
    """`parts` has the content of each other part's root, by the kind of its link."""
    declared = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in NAMESPACES.items())
    files: dict[str, bytes | str] = {}
    types = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    for kind, content in {"document": main, **parts}.items():
        root, suffix = "hdr" if kind == "header" else kind, ".main" if kind == "document" else ""
        source = f"<w:{root} {declared}>{content}</w:{root}>"
        files[f"word/{kind}.xml"] = respelt(source, respell) if respell else source
        content_type = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}{suffix}+xml"
        types += f'<Override PartName="/word/{kind}.xml" ContentType="{content_type}"/>'

    def links(targets: dict[str, str]) -> str:
        items = (f'<Relationship Id="{k}" Type="{NAMESPACES["r"]}/{k}" Target="{to}"/>' for k, to in targets.items())
        return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{"".join(items)}</Relationships>'

    lists = {
        "[Content_Types].xml": f'<Types xmlns="{OFFICE}/package/2006/content-types">{types}</Types>',
        "_rels/.rels": links({"officeDocument": "word/document.xml"}),
        "word/_rels/document.xml.rels": links({kind: f"{kind}.xml" for kind in parts}),
    }
    return zipped(lists | files)
