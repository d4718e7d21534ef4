"""Every command, declared once for all three front ends."""

from catchwords.commands.answers import (
    brief,
    concepts,
    export,
    find,
    housekeeping,
    library,
    show,
    similar,
    simplify,
    summary,
    tags,
)
from catchwords.commands.answers.help import help_on
from catchwords.commands.declaration import Command, Completes, Option
from catchwords.commands.reply import Reply
from catchwords.commands.turn import Turn
from catchwords.core.analysis import Aspect, SearchMethod, SummaryMethod, TagMethod


def _help(turn: Turn) -> Reply:
    return help_on(turn.argument, [command for command in COMMANDS if not (turn.guest and command.owner_only)])


def _count(of: str, most: int = 100) -> Option:
    return Option("count", f"how many {of}", "N", most=most)


TAGS = Command(
    "tags",
    "[source]",
    "What the case is about, each tag with its paragraph.",
    tags.tags,
    ("tags [2020] UKSC 5", "tags judgement.pdf --count 15"),
    aliases=("tag", "catchwords", "keywords"),
    options=(_count("tags"), Option("method", f"one of Liu's four: {', '.join(TagMethod)}", "M", TagMethod)),
    completes=Completes.PATHS,
    everyday=True,
)
HELP = Command(
    "help",
    "[command]",
    "The commands, or one command's options and examples.",
    _help,
    ("help", "help similar"),
    aliases=("?", "-h", "--help"),
    completes=Completes.COMMANDS,
    exportable=False,
)

COMMANDS = (
    TAGS,
    Command(
        "summarize",
        "[source]",
        "About 250 words, quoted with paragraph numbers.",
        summary.summarize,
        ("summarize", "summarize judgement.docx --words 100", "summarize --aspect injury"),
        aliases=("summarise", "summary", "tldr"),
        options=(
            Option("words", "about this many words", "N", most=100_000),
            Option("sentences", "this many sentences", "N", most=5_000),
            Option("aspect", f"only one of {', '.join(Aspect)}", "A", Aspect),
            Option("method", "kmeans, for Pandya's summariser", "M", SummaryMethod),
        ),
        completes=Completes.PATHS,
        everyday=True,
    ),
    Command(
        "similar",
        "[to tags, numbers, a source or a story]",
        "Like cases in the library, and why; for an injury, comparable awards.",
        similar.similar,
        (
            "similar",
            "similar to 1 3",
            "similar to back pain, sick leave --years 2015-",
            "similar to 52-year-old cleaner, slipped on a wet floor, fractured left wrist",
        ),
        aliases=("similar cases", "find similar", "search", "comparables", "recommend"),
        options=(
            _count("cases"),
            Option("court", "only this court, by words of its name or its code", "NAME"),
            Option("years", "only these years: 2019, 2015-2020, 2015- or -2020", "YEARS"),
            Option("method", "tags, for Liu's Algorithm 2, or fulltext", "M", SearchMethod),
        ),
        completes=Completes.TERMS,
        everyday=True,
    ),
    Command(
        "brief",
        "[source]",
        "A one-page note: issues, outcome, awards and authorities.",
        brief.brief,
        ("brief", "brief DCPI 306/2015"),
        aliases=("case note",),
        completes=Completes.PATHS,
        everyday=True,
    ),
    Command(
        "find",
        "<point>",
        "The open judgement's passages on a point.",
        find.find,
        ("find occupiers' liability",),
        options=(_count("passages"),),
        completes=Completes.TERMS,
    ),
    Command(
        "show",
        "[source or para N]",
        "The judgement as read, or one paragraph.",
        show.show,
        ("show", "show para 12", "show [12]"),
        completes=Completes.PATHS,
    ),
    Command(
        "open",
        "<number or source>",
        "Open one of the last results.",
        tags.tags,
        ("open 2",),
        options=TAGS.options,
        completes=Completes.PATHS,
    ),
    Command("why", "<tag number>", "A tag's sentence, aspect, concept and parse.", tags.why, ("why 3",)),
    Command("cited by", "[source]", "The library's cases that cite this one.", similar.cited_by, ("cited by",)),
    Command(
        "export",
        "<file>",
        "The last reply as .docx, .md, .csv or .xlsx.",
        export.export,
        ("export note.docx", "export results.xlsx --overwrite"),
        options=(Option("overwrite", "replace the file if it exists"),),
        completes=Completes.PATHS,
        exportable=False,
    ),
    Command(
        "add",
        "[sources, folders or .zip]",
        "Put judgements in the library, which all its users share.",
        library.add,
        ("add", "add ~/Judgements", 'add "Chan v Lee.pdf" [2020] UKSC 5'),
        options=(Option("cluster", "analyse on the Dask cluster whose scheduler is at this address", "ADDRESS"),),
        completes=Completes.PATHS,
    ),
    Command(
        "remove",
        "<judgement>",
        "Take a judgement out of the library and the cache.",
        library.remove,
        ("remove [2020] UKSC 5", "remove 2"),
        exportable=False,
    ),
    Command(
        "library",
        "[words]",
        "What the library holds; “library update” analyses it with new models.",
        library.listing,
        ("library", "library District Court 2019", "library update"),
        options=(_count("to list", most=1_000_000),),
    ),
    Command(
        "backup",
        "<file>",
        "A safe copy of the library, even while it is in use.",
        library.backup,
        ("backup library-backup.db",),
        completes=Completes.PATHS,
        owner_only=True,
        exportable=False,
    ),
    Command("forget", "", "Wipe this conversation and what it uploaded.", housekeeping.forget, ("forget",)),
    HELP,
    Command(
        "concepts",
        "[term]",
        "A term's broader and narrower terms.",
        concepts.concepts,
        ("concepts negligence",),
        aliases=("concept",),
        completes=Completes.TERMS,
    ),
    Command(
        "simplify",
        "<sentence or para N>",
        "A long sentence as simple ones.",
        simplify.simplify,
        ("simplify para 12", "simplify She slipped and broke her wrist."),
    ),
    Command(
        "download-parser",
        "",
        "Fetch Stanford's full English models (600 MB).",
        housekeeping.download_parser,
        ("download-parser",),
        owner_only=True,
        exportable=False,
    ),
)
