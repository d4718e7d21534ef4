"""One invented judgement, and makers of Word files and PDFs. Every name in it is invented."""

import io
import zipfile
from xml.sax.saxutils import escape

COVER = [
    "DCPI 9001/2021",
    "[2023] HKDC 9001",
    "IN THE DISTRICT COURT OF THE",
    "HONG KONG SPECIAL ADMINISTRATIVE REGION",
    "BETWEEN",
    "RENÉE MÜLLER\tPlaintiff",
    "and",
    "CAFÉ HARBOUR LIMITED\tDefendant",
    "Before: Deputy District Judge Quill in Court",
    "Date of Hearing: 2 March 2023",
    "Date of Judgment: 5 May 2023",
    "JUDGMENT",
]
REASONS = [
    "The plaintiff slipped on the wet floor of the defendant’s café while she was carrying a tray to her table. "
    "She claims £1,200 under s. 3 of the Ordinance (“the Act”).",
    "The floor had been mopped ten minutes earlier, and no sign had been put out to warn the customers who were "
    "passing through. I find that the defendant was negligent.",
    "There will be judgment for the plaintiff with costs.",
]
BACK = ["( A. Quill )", "Deputy District Judge", "Ms Wren, instructed by Heron & Co, for the plaintiff"]
LINES = [*COVER, f"1. {REASONS[0]}", "Liability", f"2. {REASONS[1]}", f"3. {REASONS[2]}", *BACK]
TEXT = "\n".join(LINES)

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
NUMBERING = """<w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%2)"/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"""


def numbered(judgement):
    return {paragraph.number: paragraph.text for paragraph in judgement.paragraphs if paragraph.number}


def sentences(judgement):
    return [sentence.text for sentence in judgement.sentences]


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def automatic(depth=0, list_id=1):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'


def run(text):
    pieces = (f'<w:t xml:space="preserve">{escape(piece)}</w:t>' for piece in text.split("\t"))
    return f"<w:r>{'<w:tab/>'.join(pieces)}</w:r>"


def paragraph(text, properties="", after=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}{after}</w:p>"


def word_table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(body, **parts):
    parts["document"] = f"<w:body>{''.join(body)}</w:body>"
    return zipped({f"word/{name}.xml": f"<w:{name} {NAMESPACE}>{xml}</w:{name}>" for name, xml in parts.items()})


def typeset(lines, top=760, left=72):
    """Each as (text, x, y, size). An empty line leaves a gap."""
    return [(text, left, top - 16 * index, 12) for index, text in enumerate(lines) if text]


def pdf(pages, trailer=b""):
    font = b"<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"", font]
    for page in pages:
        shown = (f"BT/F {size} Tf {x} {y} Td<{text.encode('cp1252').hex()}>Tj ET" for text, x, y, size in page)
        stream = "\n".join(shown).encode()
        objects.append(b"<</Length %d>>stream\n%s\nendstream" % (len(stream), stream))
        objects.append(
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>>"
            % len(objects)
        )
    kids = b" ".join(b"%d 0 R" % (5 + 2 * index) for index in range(len(pages)))
    objects[1] = b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), kids)
    content, offsets = bytearray(b"%PDF-1.4\n"), b""
    for number, body in enumerate(objects, 1):
        offsets += b"%010d 00000 n \n" % len(content)
        content += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%s" % (size, offsets)
    return bytes(
        content + table + b"trailer<</Size %d/Root 1 0 R%s>>\nstartxref\n%d\n%%%%EOF" % (size, trailer, len(content))
    )
