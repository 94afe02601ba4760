"""`inspect` on documents from python-docx, and on what LibreOffice saves of them, judged by Writer and Poppler."""

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt, RGBColor

from inspection import AFTER, BEFORE, Case, findings, write_all
from readers import libreoffice


def element(name, attributes):
    return parse_xml(f"<w:{name} {nsdecls('w')} {attributes}/>")


def shading(fill):
    return element("shd", f'w:val="clear" w:color="auto" w:fill="{fill}"')


def in_a_paragraph(document):
    return document.add_paragraph("It starts. ")


def on_a_banner(document):
    paragraph = document.add_paragraph()
    paragraph._p.get_or_add_pPr().append(shading("1F3864"))
    return paragraph


def in_a_cell(fill):
    def place(document):
        cell = document.add_table(2, 1).cell(1, 0)
        cell._tc.get_or_add_tcPr().append(shading(fill))
        return cell.paragraphs[0]

    return place


def in_a_white_style(document):
    style = document.styles.add_style("Quiet", WD_STYLE_TYPE.PARAGRAPH)
    style.font.color.rgb = RGBColor(255, 255, 255)
    return document.add_paragraph(style=style)


def in_a_text_box(fill, left=0):
    def place(document):
        shape = parse_xml(
            f'<w:pict {nsdecls("w")} xmlns:v="urn:schemas-microsoft-com:vml"><v:rect fillcolor="#{fill}" '
            f'style="position:absolute;margin-left:{left}pt;margin-top:90pt;width:400pt;height:40pt">'
            "<v:textbox><w:txbxContent><w:p/></w:txbxContent></v:textbox></v:rect></w:pict>"
        )
        document.add_paragraph().add_run()._r.append(shape)
        return docx.text.paragraph.Paragraph(shape[0][0][0][0], document)

    return place


def written(why, place=in_a_paragraph, color=None, size=None, hidden=None, highlight=None):
    def write(text, path):
        document = docx.Document()
        document.styles["Normal"].font.name = "Liberation Serif"
        document.add_paragraph(BEFORE)
        paragraph = place(document)
        # Word cuts a sentence into runs wherever it was edited.
        for run in [paragraph.add_run(piece) for piece in (text[:5], text[5:23], text[23:])]:
            run.font.hidden, run.font.size = hidden, size and Pt(size)
            run.font.highlight_color = highlight
            run.font.color.rgb = color and RGBColor.from_string(color)
        document.add_paragraph(AFTER)
        document.save(path)

    return Case(write, why)


DOCUMENTS = {
    "plain": written(""),
    "white": written("same_color", color="FFFFFF"),
    "nearly_white": written("same_color", color="F8F8FA"),
    "grey": written("", color="A0A0A0"),
    "white_and_tiny": written("same_color tiny", color="FEFEFE", size=1),
    "three_ways": written("same_color tiny not_displayed", color="FFFFFF", size=1, hidden=True),
    "blacked_out": written("same_color", color="000000", highlight=WD_COLOR_INDEX.BLACK),
    "small_print": written("", size=6),
    "white_style": written("same_color", in_a_white_style),
    "on_a_banner": written("", on_a_banner, "FFFFFF"),
    "lost_on_a_banner": written("same_color", on_a_banner, "203966"),
    "in_a_dark_cell": written("", in_a_cell("222222"), "FFFFFF"),
    "automatic_in_a_dark_cell": written("", in_a_cell("000000")),
    "lost_in_a_cell": written("same_color", in_a_cell("D9E2F3"), "D9E2F3"),
    "in_a_dark_text_box": written("", in_a_text_box("112233"), "FFFFFF"),
    "lost_in_a_text_box": written("same_color", in_a_text_box("112233"), "112233"),
    "in_a_header": written("", lambda document: document.sections[0].header.paragraphs[0]),
    "white_in_a_footer": written("same_color", lambda document: document.sections[0].footer.paragraphs[0], "FFFFFF"),
    "in_a_header_of_no_page": written("unused", lambda document: document.sections[0].even_page_header.paragraphs[0]),
}
# LibreOffice leaves these out of what it saves.
DROPPED = {"docx": {"in_a_header_of_no_page"}, "pdf": {"in_a_header_of_no_page", "three_ways"}}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_all(DOCUMENTS, tmp_path_factory.mktemp("documents"), "docx")


@pytest.fixture(scope="module")
def found(files, tmp_path_factory):
    return findings(files, tmp_path_factory.mktemp("shown"))


@pytest.fixture(scope="module")
def saved(files, tmp_path_factory):
    folders = {kind: tmp_path_factory.mktemp(kind) for kind in DROPPED}
    return {kind: findings([*libreoffice.convert(files, kind, to).values()], to) for kind, to in folders.items()}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_python_docx(name, found):
    found[name].check(DOCUMENTS[name].why)


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in DROPPED for name in DOCUMENTS if name not in DROPPED[kind]]
)
def test_saved_by_libreoffice(kind, name, saved):
    saved[kind][name].check(DOCUMENTS[name].why)
