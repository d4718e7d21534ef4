"""Tags, quotations and results as tables, for the formats that set them out in rows."""

from catchwords.commands.reply import MatchList, Quotations, Table, TagList
from catchwords.commands.wording import because


def as_table(section: Table | TagList | MatchList | Quotations) -> Table:
    match section:
        case TagList(tags):
            return Table(
                ("Tag", "Paragraph", "Aspect", "Concept", "Sentence"),
                tuple(
                    (t.text, t.sentence.paragraph, str(t.aspect), " > ".join(t.concept), t.sentence.text) for t in tags
                ),
            )
        case MatchList(matches):
            return Table(
                ("Case", "Court", "Date", "Why it matched"),
                tuple((m.case.name, m.case.court, m.case.date, "\n".join(map(because, m.because))) for m in matches),
            )
        case Quotations(items):
            return Table(("Paragraph", "Text"), tuple((item.paragraph, item.text) for item in items))
    return section
