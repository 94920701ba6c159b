"""The page follows the service's tables of rules and of settings that combine."""

from itertools import product

from perceptron_playground.core import Settings
from perceptron_playground.core.models import MODELS, spec_for
from perceptron_playground.links import flattened

LAYERS = [{"weights": [[0, 0]] * 4, "biases": [0] * 4}, {"weights": [[0] * 4], "biases": [0]}]
CHOICES = {
    "model": list(MODELS),
    "rule": ["online", "batch"],
    "order": ["cyclic", "random_mistake", "manual"],
    "picks": [[], [0]],
    "start": ["given", "random"],
    "weights": [None, [0, 0], [0, 1]],
    "learning_rate": [None, 0.1],
    "layers": [None, LAYERS],
}


def is_taken(settings):
    try:
        return bool(Settings(**settings))
    except ValueError:
        return False


def test_the_page_refuses_what_the_core_does_and_mends_it_into_what_it_takes(js):
    cases = [dict(zip(CHOICES, values, strict=True)) for values in product(*CHOICES.values())]
    found = js(
        """return arg.map((own) => {
          const all = { ...settings.defaultSettings(), ...own };
          const { class_count, biases, ...mended } = settings.reconciled(all);
          return [!settings.conflictIn(all), mended];
        });""",
        list(map(flattened, cases)),
        settings="domain/scene/settings.js",
    )
    assert [fits for fits, _ in found] == list(map(is_taken, cases))
    assert all(is_taken(mended | {"layers": mended["layers"] and LAYERS}) for _, mended in found)


def test_the_page_takes_the_rule_that_the_core_does(js):
    choices = {
        "model": MODELS,
        "correction": ["sign", "error"],
        "activation": ["tanh", "step"],
        "multiclass": ["argmax", "one_vs_rest"],
    }
    cases = [
        (dict(zip(choices, values, strict=True)), count)
        for values, count in product(product(*choices.values()), [2, 3])
        if count == 2 or MODELS[values[0]].for_many_classes
    ]
    found = js(
        """return arg
          .map(([own, class_count]) => ({ ...settings.defaultSettings(), ...own, class_count }))
          .map(settings.ruleOf).map(({ coefficient, stop }) => [coefficient, stop]);""",
        cases,
        settings="domain/scene/settings.js",
    )
    taken = [spec_for(own["model"], Settings(**own), count).rule for own, count in cases]
    assert found == [[rule.coefficient.__name__, rule.stop.__name__] for rule in taken]
