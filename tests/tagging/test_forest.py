import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

from catchwords.core.forest import Forest
from training.forest import export


@pytest.mark.parametrize(
    ("kind", "answer"),
    [(HistGradientBoostingRegressor, "predict"), (HistGradientBoostingClassifier, "decision_function")],
)
def test_the_arrays_answer_as_scikit_learn_does(kind, answer, tmp_path):
    rows = np.random.default_rng(0).normal(size=(600, 4)).round(1)
    model = kind(max_iter=15).fit(rows, rows[:, 0] * rows[:, 1] > rows[:, 2])
    export(model, tmp_path / "forest.npz")
    forest = Forest.load(tmp_path / "forest.npz")
    assert forest.predict(rows) == pytest.approx(getattr(model, answer)(rows))
    assert forest.predict([]).shape == (0,)
