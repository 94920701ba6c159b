"""The loss surface of the hinge, which is flat between creases, so that Newton's method fails.

Its lowest point is that of a quadratic programme, or with no penalty of a linear one:

    minimise mean(slack) + λ·‖w‖²/2, where d·score + slack − surplus = 1 and both are at least 0.
"""

import numpy as np

from .arrays import Floats
from .loss_surface import NEGLIGIBLE, LossSurface, Slope

_MOST_STEPS, _ROUGHLY = 200, 1e-3


class HingeSurface(LossSurface):
    is_smooth = False

    def bends(self, w: Floats) -> tuple[float, float]:
        """Steps cross the creases near them as they would a bowl."""
        near = self.x[np.abs(1 - self._d * self.scores(self.x, w)) < 1]
        hessian = near.T @ near / len(self.x) + np.diag(self.penalties)
        return 1e-100, max(np.linalg.eigvalsh(hessian)[-1], 1e-100)

    def flow(self, w: Floats, seconds: float) -> Floats:
        """By one implicit step, which slides along creases as tiny steps do."""
        return self._lowest_near(w, 1 / seconds, _ROUGHLY) if seconds > 1e-100 else w

    def _descend(self) -> tuple[float, Floats | None]:
        w = self._lowest_near(np.zeros(self._shape), 0, NEGLIGIBLE)
        return self.loss_at(w), w

    def _lowest_near(self, start: Floats, pull: float, precision: float) -> Floats:
        """Minimises the loss plus pull·‖w − start‖²/2, by Mehrotra's interior-point method."""
        w = best = start
        least = self.loss_at(w)
        shortfall = 1 - self._d * self.scores(self.x, w)
        room = 1 + np.abs(shortfall).mean()
        # Each point's surplus and slack, and their multipliers α and 1 − α.
        gaps = np.maximum([-shortfall, shortfall], 0) + room
        prices = np.full_like(gaps, 0.5)
        unbalanced = 1.0
        for _ in range(_MOST_STEPS):
            gap = 2 * float(np.mean(gaps * prices))
            # While the multipliers do not balance the weights, the gap bounds nothing.
            if not least or max(gap / max(least, 1), unbalanced) < precision * (
                1 if pull else 1e-3
            ):
                break
            pulls = self.penalties * w + pull * (w - start)
            step, gaps, prices, part = self._step(pulls, self.penalties + pull, gaps, prices)
            w, unbalanced = w + step, unbalanced * (1 - part)
            if (loss := self.loss_at(w) + pull * float((w - start) @ (w - start)) / 2) < least:
                best, least = w, loss
        return best

    def _step(
        self, pulls: Floats, bends: Floats, gaps: Floats, prices: Floats
    ) -> tuple[Floats, Floats, Floats, float]:
        """The weights' step, the new gaps and prices, and what part of a full step that is."""
        x, d, sides = self.x, self._d, np.array([[1], [-1]])
        stiffness = 1 / (gaps / prices).sum(axis=0)
        weighted = x * np.sqrt(stiffness / len(x))[:, None]
        hessian = weighted.T @ weighted + np.diag(bends)

        def towards(products: Floats | float) -> tuple[Floats, Floats, Floats, float]:
            """Newton's step to where gaps × prices are these, and how much of it stays above 0."""
            wanted = products / prices - gaps
            lift = wanted[0] - wanted[1]
            downhill = (d * (prices[0] + stiffness * lift)) @ x / len(x) - pulls
            step, _ = Slope(downhill, hessian).newton_step()
            of_prices = sides * (stiffness * (lift - d * (x @ step)))
            of_gaps = wanted - gaps / prices * of_prices
            fastest = -min((of_gaps / gaps).min(), (of_prices / prices).min())
            return step, of_gaps, of_prices, 0.99 / max(fastest, 0.99)

        _, of_gaps, of_prices, part = towards(0)
        now = np.mean(gaps * prices)
        then = np.mean((gaps + part * of_gaps) * (prices + part * of_prices))
        step, of_gaps, of_prices, part = towards(then**3 / now**2 - part * of_gaps * of_prices)
        return part * step, gaps + part * of_gaps, prices + part * of_prices, part
