"""The JSON replies of HKLII and CourtListener, fetched or saved."""

import msgspec

from catchwords.core.citations import action_number
from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Case
from catchwords.core.reading.draft import Draft, Line
from catchwords.core.reading.formats.html import read_html
from catchwords.core.reading.formats.plain import read_plain
from catchwords.core.reading.refusals import NotAJudgement, damaged


class _Action(msgspec.Struct):
    title: str | None = None
    act: str | None = None


class _Court(msgspec.Struct):
    name: str | None = None


class _Reported(msgspec.Struct):
    volume: int | str
    reporter: str
    page: int | str


class _Reply(msgspec.Struct):
    """Each field belongs to one kind of reply, and those that are present tell which this is."""

    # HKLII
    content: str | None = None
    neutral: str | None = None
    date: str | None = None
    db: str | _Court | None = None
    cases: list[_Action] = []
    title: str | None = None
    doc: str | None = None
    # CourtListener's cluster and look-up
    case_name: str | None = None
    date_filed: str | None = None
    judges: str | None = None
    citations: list[_Reported] = []
    clusters: list["_Reply"] = []
    # CourtListener's opinion, best first
    html_with_citations: str | None = None
    html_columbia: str | None = None
    html_lawbox: str | None = None
    xml_harvard: str | None = None
    html_anon_2020: str | None = None
    html: str | None = None
    plain_text: str | None = None


def read_reply(text: str) -> Draft:
    reply = _decoded(text)
    if reply.content and reply.content.strip():
        page = read_html(reply.content)
        return Draft(page.lines, _hklii_case(reply))
    if reply.neutral:
        where = f"download its Word file from {reply.doc}" if reply.doc else "ask the court's own site for it"
        raise NotAJudgement(f"HKLII's reply for {_hklii_case(reply).name} has no text; {where}.")
    if reply.case_name or reply.clusters:
        name = _cluster_case(reply).name
        raise NotAJudgement(f"CourtListener's reply names {name} but has no text; give the link to the opinion.")
    return Draft(_opinion(reply))


def hklii_case(content: bytes) -> Case:
    return _hklii_case(_decoded(content))


def cluster_case(content: bytes) -> Case:
    """Of a cluster, or of the first that a citation look-up found."""
    return _cluster_case(_decoded(content))


def _decoded(content: bytes | str) -> _Reply:
    try:
        decoded: _Reply | list[_Reply] = msgspec.json.decode(content, type=_Reply | list[_Reply])
    except msgspec.ValidationError:
        return _Reply()
    except (msgspec.DecodeError, UnicodeError) as error:
        raise damaged("JSON file") from error
    return decoded if isinstance(decoded, _Reply) else next(iter(decoded), _Reply())


def _hklii_case(reply: _Reply) -> Case:
    action = next(filter(None, (each.act for each in reply.cases)), None)
    return Case(
        next(filter(None, (each.title for each in reply.cases)), reply.title or "").replace(" V. ", " v "),
        citation=reply.neutral,
        court=reply.db.name if isinstance(reply.db, _Court) else reply.db,
        date=reply.date[:10] if reply.date else None,  # converting it to UTC would lose a day
        action_number=str(action_number(action) or action) if action else None,
    )


def _cluster_case(reply: _Reply) -> Case:
    cluster = reply.clusters[0] if reply.clusters else reply
    return Case(
        cluster.case_name or "",
        citation=next((f"{each.volume} {each.reporter} {each.page}" for each in cluster.citations), None),
        date=cluster.date_filed,
        judges=tuple(filter(None, map(str.strip, (cluster.judges or "").split(",")))),
    )


def _opinion(reply: _Reply) -> list[Line]:
    marked_up = (reply.html_with_citations, reply.html_columbia, reply.html_lawbox, reply.xml_harvard)
    if markup := next(filter(None, (*marked_up, reply.html_anon_2020, reply.html)), None):
        return read_html(f"<div>{markup}</div>").lines
    if reply.plain_text:
        return read_plain(reply.plain_text).lines
    raise CatchwordsError("The JSON file is not a judgement from HKLII or CourtListener.")
