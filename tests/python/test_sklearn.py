"""`PerceptronClassifier` among scikit-learn's own tools."""

import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import Perceptron
from sklearn.model_selection import GridSearchCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from perceptron_playground.sklearn import PerceptronClassifier

pytestmark = pytest.mark.filterwarnings("ignore:Training reached max_epochs")

X, Y = load_breast_cancer(return_X_y=True)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"model": "averaged", "standardise": True, "max_epochs": 10},
        {"model": "logistic", "max_epochs": 10},
        {"model": "pocket", "multiclass": "rivals", "class_tie": "last", "max_epochs": 10},
        {"model": "adaline", "max_epochs": 10},
        {"model": "kernel", "max_epochs": 10},
        {"model": "mlp", "max_epochs": 5},
    ],
    ids=str,
)
def test_it_passes_scikit_learns_checks(options):
    results = check_estimator(PerceptronClassifier(**options), on_skip=None, on_fail=None)
    assert {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"} == {}
    assert len(results) > 40
    tags = PerceptronClassifier(**options).__sklearn_tags__()
    assert tags.classifier_tags.multi_class == (options.get("model") not in ("kernel", "adaline"))


def test_the_coefficients_are_in_the_datas_own_units():
    fitted = PerceptronClassifier(standardise=True, max_epochs=5).fit(X, Y)
    np.testing.assert_allclose(
        X @ fitted.coef_[0] + fitted.intercept_, fitted.decision_function(X), atol=1e-4
    )
    assert not hasattr(PerceptronClassifier(model="mlp", max_epochs=1).fit(X, Y), "coef_")


def test_a_point_on_the_line_is_predicted_as_training_saw_it():
    gate, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1]
    assert PerceptronClassifier().fit(gate, y).score(gate, y) == 1


def test_partial_fit_is_scikit_learns_and_keeps_the_first_scaling():
    ours, theirs = PerceptronClassifier(learning_rate=1, tie="mistake"), Perceptron(shuffle=False)
    scaled = PerceptronClassifier(standardise=True)
    for rows in np.array_split(np.arange(len(X)), 4):
        for each in (ours, theirs, scaled):
            each.partial_fit(X[rows], Y[rows], classes=[0, 1])
    np.testing.assert_allclose(ours.coef_, theirs.coef_)
    np.testing.assert_allclose(scaled.perceptron_.scaling.mean, X[:143].mean(axis=0))


def test_it_works_in_a_search_over_a_pipeline_against_the_rest_and_in_a_plot():
    pipeline = make_pipeline(StandardScaler(), PerceptronClassifier(max_epochs=5))
    grid = {
        "perceptronclassifier__model": ["pocket", "logistic"],
        "perceptronclassifier__seed": np.arange(2),
    }
    assert GridSearchCV(pipeline, grid, cv=3, error_score="raise").fit(X, Y).best_score_ > 0.95
    x, y = load_iris(return_X_y=True)
    each = PerceptronClassifier(model="logistic", standardise=True, order="shuffle", max_epochs=30)
    assert OneVsRestClassifier(each).fit(x, y).score(x, y) > 0.9
    fitted = PerceptronClassifier().fit(x[:100, :2], y[:100])
    display = DecisionBoundaryDisplay.from_estimator(fitted, x[:100, :2], ax=Figure().subplots())
    assert display.response.min() < 0 < display.response.max()


def test_partial_fit_takes_a_new_rate_and_refuses_a_new_shape():
    classifier = PerceptronClassifier(learning_rate=1).partial_fit([[1]], [0], classes=[0, 1])
    classifier.set_params(learning_rate=10).partial_fit([[1]], [1])
    assert (classifier.coef_.tolist(), classifier.intercept_.tolist()) == ([[9]], [9])
    with pytest.raises(ValueError, match="standardise: cannot change"):
        classifier.set_params(standardise=True).partial_fit([[1]], [1])


def test_the_inner_perceptron_checks_columns_too():
    frame, y = load_breast_cancer(return_X_y=True, as_frame=True)
    inner = PerceptronClassifier(max_epochs=1).fit(frame, y).perceptron_
    with pytest.raises(ValueError, match="has the columns"):
        inner.predict(frame[frame.columns[::-1]])


def test_a_run_that_diverges_warns():
    with pytest.warns(ConvergenceWarning, match="diverged.*the default learning_rate"):
        PerceptronClassifier(model="adaline", learning_rate=5).fit(X, Y)


def test_word_counts_run_in_a_pipeline():
    texts, y = ["win cash now", "lunch at noon", "cash prize", "see you at lunch"], [1, 0, 1, 0]
    pipeline = make_pipeline(CountVectorizer(), PerceptronClassifier()).fit(texts, y)
    assert pipeline.predict(texts).tolist() == y


@pytest.mark.filterwarnings("error")
def test_only_a_fit_that_reaches_max_epochs_warns():
    with pytest.warns(ConvergenceWarning, match=r"max_epochs \(2\)"):
        PerceptronClassifier(max_epochs=2).fit(X, Y)
    PerceptronClassifier().partial_fit(X, Y)
    for model in ("perceptron", "hebb"):
        PerceptronClassifier(model=model).fit([[-1], [1]], [0, 1])


def test_partial_fit_refuses_other_classes():
    classifier = PerceptronClassifier().partial_fit([[1]], [0], classes=[0, 1])
    classifier.partial_fit([[1]], [0], classes=[1, 0])
    with pytest.raises(ValueError, match=r"classes: must stay \[0, 1\]"):
        classifier.partial_fit([[1]], [0], classes=[0, 1, 2])
