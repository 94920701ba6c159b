"""The oracle for three classes or more: a line for each class, in `Fraction`s, with no numpy."""

from fractions import Fraction

from tests.oracle import Oracle, draw


class ClassOracle(Oracle):
    """`lines` has each class's weights and then its bias."""

    def __init__(self, x, y, settings, class_count):
        self.count, self.start = class_count, settings
        super().__init__(x, y, settings | {"weights": None, "bias": 0})

    def begin(self):
        width, bias = len(self.x[0]), self.start.get("bias", 0)
        rows = self.start.get("weights") or [[0] * width] * self.count
        biases = bias if isinstance(bias, list) else [bias] * self.count
        if self.option("start") == "random":
            words = (draw(self.option("seed", 0), 0, i) for i in range(self.count * (width + 1)))
            drawn = [(word % 201 - 100) / 100 for word in words]
            rows = [drawn[at + 1 : at + width + 1] for at in range(0, len(drawn), width + 1)]
            biases = drawn[:: width + 1] if self.option("learn_bias", True) else biases
        self.lines = [[*map(self.number, [*w, b])] for w, b in zip(rows, biases, strict=True)]

    def is_error(self, row, lines):
        scores, own = [self.score(row, line) for line in lines], self.y[row]
        tops = [k for k, score in enumerate(scores) if score == max(scores)]
        tie = "mistake" if self.option("multiclass") == "rivals" else self.option("class_tie")
        return tops != [own] if tie == "mistake" else tops[-1 if tie == "last" else 0] != own

    def coefficient(self, row):
        own, classes = self.y[row], range(self.count)
        if self.option("multiclass") == "one_vs_rest":
            pairs = [(1 if k == own else -1, self.output(row, self.lines[k])) for k in classes]
            by_error = self.option("correction") == "error"
            return [d - output if by_error else d * (d != output) for d, output in pairs]
        if not self.is_error(row, self.lines):
            return [0] * self.count
        scores = [self.score(row, line) for line in self.lines]
        losers = [k for k in classes if k != own and scores[k] >= scores[own]]
        if self.option("multiclass") != "rivals":
            tops = [k for k in losers if scores[k] == max(scores)]
            losers = [tops[-1 if self.option("class_tie") == "last" else 0]]
        return [(k == own) - (k in losers) for k in classes]

    def is_wrong(self, row, line=None, scale=1):
        return any(self.coefficient(row))

    def described(self, lines, scale=1):
        return {
            "weights": [[float(value / scale) for value in line[:-1]] for line in lines],
            "bias": [float(line[-1] / scale) for line in lines],
            "errors": self.errors([[*map(self.number, line)] for line in lines]),
        }

    def errors(self, lines):
        return sum(self.is_error(row, lines) for row in range(len(self.x)))

    def learned(self):
        return self.described(self.lines)

    def update(self, rows, coefficients=None):
        changes = [[0] * len(line) for line in self.lines]
        for row in rows:
            for change, c in zip(changes, self.coefficient(row), strict=True):
                for column, value in enumerate([*self.x[row], self.option("learn_bias", True)]):
                    change[column] += self.eta * c * value
        self.lines = [
            [value + step for value, step in zip(line, change, strict=True)]
            for line, change in zip(self.lines, changes, strict=True)
        ]
        self.updates += 1
        self.record("update", rows)


class ClassPocketOracle(ClassOracle):
    def begin(self):
        super().begin()
        self.pocket = self.lines

    def learned(self):
        if self.errors(self.lines) < self.errors(self.pocket):
            self.pocket = self.lines
        return super().learned() | {"kept": self.described(self.pocket)}


class ClassAveragedOracle(ClassOracle):
    """Keeps every visit's lines, and takes their mean afresh each time."""

    def begin(self):
        super().begin()
        self.visited = []

    def record(self, by, rows):
        now = [[Fraction(str(value)) for value in line] for line in self.lines]
        if by == "point":
            self.visited.append(now)
        super().record(by, rows)
        self.steps[by][-1]["kept"] = self.mean([*self.visited, *[now] * (by == "update")])

    def mean(self, visited):
        classes = zip(*visited, strict=True)
        return self.described(
            [[*map(sum, zip(*own, strict=True))] for own in classes], len(visited)
        )

    def sweep(self):
        status = super().sweep()
        # The last update takes in the visits after it.
        if self.steps["update"]:
            self.steps["update"][-1]["kept"] = self.mean(self.visited)
        return status


CLASS_ORACLES = {
    "perceptron": ClassOracle,
    "pocket": ClassPocketOracle,
    "averaged": ClassAveragedOracle,
}
