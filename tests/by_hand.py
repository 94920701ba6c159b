"""The oracle: the rule as a student would code it, a point at a time, with no numpy.

It shares nothing with the core. Its numbers are `Fraction`s, or floats under `arithmetic: float`.
"""

from fractions import Fraction

GOLDEN = 0x9E3779B9


def mix(word):
    word %= 2**32
    word = (word ^ word >> 16) * 0x85EBCA6B % 2**32
    word = (word ^ word >> 13) * 0xC2B2AE35 % 2**32
    return word ^ word >> 16


def draw(seed, stream, index):
    return mix(mix(mix(seed + GOLDEN) + stream) + index * GOLDEN)


class ByHand:
    def __init__(self, x, y, settings):
        self.option = settings.get
        floats = self.option("arithmetic") == "float"
        number = float if floats else lambda value: Fraction(str(value))
        self.x = [[number(value) for value in row] for row in x]
        self.y = y
        self.eta = number(self.option("learning_rate", 0.1))
        self.w = [number(value) for value in self.option("weights") or [0] * len(x[0])]
        self.b = number(self.option("bias", 0))
        self.epochs = self.updates = 0
        self.steps = {"point": [], "update": [], "epoch": []}
        order = self.option("order", "cyclic")
        self.status = self.sweep() if order in ("cyclic", "shuffle") else self.choose(order)

    def is_wrong(self, row):
        score = 0
        for weight, value in zip(self.w, self.x[row], strict=True):
            score += weight * value
        score += self.b
        tie = self.option("tie", "positive")
        if score == 0:
            return tie == "mistake" or self.y[row] != (tie == "positive")
        return self.y[row] != (score > 0)

    def wrong(self):
        return [row for row in range(len(self.x)) if self.is_wrong(row)]

    def record(self, by, rows):
        self.steps[by].append(
            {
                "epoch": self.epochs,
                "points": rows,
                "weights": [float(weight) for weight in self.w],
                "bias": float(self.b),
                "errors": len(self.wrong()),
            }
        )

    def update(self, rows):
        change = [0] * (len(self.w) + 1)
        for row in rows:
            d = 1 if self.y[row] else -1
            for column, value in enumerate([*self.x[row], 1]):
                change[column] += self.eta * d * value
        self.w = [weight + change[column] for column, weight in enumerate(self.w)]
        if self.option("learn_bias", True):
            self.b += change[-1]
        self.updates += 1
        self.record("update", rows)

    def sweep(self):
        while self.epochs < self.option("max_epochs", 1000):
            self.epochs += 1
            rows = list(range(len(self.x)))
            if self.option("order") == "shuffle":
                rows.sort(key=lambda row: draw(self.option("seed", 0), self.epochs, row))
            mistakes = []
            for row in rows:
                if self.is_wrong(row):
                    mistakes.append(row)
                    if self.option("rule") != "batch":
                        self.update([row])
                if self.option("rule") == "batch" and row == rows[-1] and mistakes:
                    self.update(sorted(mistakes))
                self.record("point", [row])
            self.record("epoch", [])
            if not mistakes:
                break
        return "max_epochs" if self.wrong() else "converged"

    def choose(self, order):
        size, manual = len(self.x), order == "manual"
        visits = len(self.option("picks", [])) if manual else size * self.option("max_epochs", 1000)
        for visit in range(visits):
            wrong = self.wrong()
            if not wrong:
                break
            self.epochs = 1 if manual else visit // size + 1
            chance = draw(self.option("seed", 0), self.updates, 0)
            row = self.option("picks")[visit] if manual else wrong[chance % len(wrong)]
            if row in wrong:
                self.update([row])
            self.record("point", [row])
            last_of_epoch = visit + 1 == visits if manual else (visit + 1) % size == 0
            if last_of_epoch or not self.wrong():
                self.record("epoch", [])
        if not self.wrong():
            return "converged"
        return "running" if manual else "max_epochs"
