"""Save scikit-learn's gradient-boosted trees as the arrays that `Forest` reads."""

from pathlib import Path
from typing import Any

import numpy as np


def export(model: Any, path: Path) -> None:
    """`model` is a HistGradientBoosting regressor or binary classifier, fitted on numbers with none missing."""
    roots: list[int] = []
    nodes: list[tuple[int, float, int, float]] = []
    for (tree,) in model._predictors:
        roots.append(len(nodes))
        queue = [0]
        for index in queue:  # breadth first, which puts siblings side by side
            node = tree.nodes[index]
            if node["is_leaf"]:
                nodes.append((0, np.inf, len(nodes), node["value"]))
            else:
                nodes.append((node["feature_idx"], node["num_threshold"], roots[-1] + len(queue), 0.0))
                queue += [node["left"], node["right"]]
    feature, threshold, left, value = zip(*nodes, strict=True)
    np.savez_compressed(
        path,
        roots=np.array(roots, np.int32),
        feature=np.array(feature, np.int32),
        threshold=np.array(threshold),
        left=np.array(left, np.int32),
        value=np.array(value),
        baseline=model._baseline_prediction.item(),
        depth=max(tree.get_max_depth() for (tree,) in model._predictors),
    )
