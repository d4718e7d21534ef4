"""The concept tree: legal and medico-legal terms, each under one broader term."""

from catchwords.core.concepts.sources import concept_tree, concepts_version
from catchwords.core.concepts.tree import Concept, ConceptTree, Mention

__all__ = ["Concept", "ConceptTree", "Mention", "concept_tree", "concepts_version"]
