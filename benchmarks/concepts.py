"""The size of the concept tree, and 200 terms drawn at random to judge: python -m benchmarks.concepts"""

import random

from catchwords.core.concepts import concept_tree


def main() -> None:
    tree = concept_tree()
    terms = [(term, concept) for concept in tree for term in concept.terms]
    for number, (term, concept) in enumerate(random.Random(0).sample(terms, 200), start=1):
        print(f"{number}. {' > '.join(concept.path)}" + (f" = {term}" if term != concept.name else ""))
    print(f"{len(terms):,} terms for {len(tree):,} concepts under {len(tree.roots)} fields.")


if __name__ == "__main__":
    main()
