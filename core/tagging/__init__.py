"""Tags: the catchwords of a judgement."""

from catchwords.core.analysis import Tag, TagMethod
from catchwords.core.concepts import ConceptTree
from catchwords.core.judgement import Judgement
from catchwords.core.syntax.parser import Parser
from catchwords.core.tagging.liu import liu_tags
from catchwords.core.tagging.selection import best_tags


def tag(
    judgement: Judgement, parser: Parser, tree: ConceptTree, count: int = 10, method: TagMethod | None = None
) -> tuple[Tag, ...]:
    """At most `count` tags, best first."""
    if not judgement.sentences:
        return ()
    return liu_tags(judgement, parser, tree, count, method) if method else best_tags(judgement, parser, tree, count)
