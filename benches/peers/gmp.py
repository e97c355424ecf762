"""One horse well inside the board, with three large binomials and one large product."""

from math import comb

import gmpy2  # type: ignore[import-untyped]


def relative(down: int, right: int, dx: int, dy: int) -> gmpy2.mpq:
    """paths(down + dx, right + dy) / paths(down, right), for dx, dy >= 0."""
    ratio = gmpy2.mpq(1)
    for step in range(1, dx + 1):
        ratio *= gmpy2.mpq(down + right + step, down + step)
    for step in range(1, dy + 1):
        ratio *= gmpy2.mpq(down + right + dx + step, right + step)
    return ratio


def main() -> None:
    n, m, x, y = map(int, input().split())
    before, after = (x - 2, y - 2), (n - x - 2, m - y - 2)
    box = [(i, j) for i in range(5) for j in range(5)]
    first: dict[tuple[int, int], gmpy2.mpq] = {}
    share = gmpy2.mpq(0)
    for i, j in box:
        if (i - 2) ** 2 + (j - 2) ** 2 in (0, 5):
            hits = relative(*before, i, j)
            for (a, b), earlier in first.items():
                if b <= j:
                    hits -= earlier * comb(i - a + j - b, i - a)
            first[i, j] = hits
            share += hits * relative(*after, 4 - i, 4 - j)
    through = gmpy2.comb(sum(before), before[0]) * gmpy2.comb(sum(after), after[0])
    lost = gmpy2.divexact(through * share.numerator, share.denominator)
    print((gmpy2.comb(n + m, n) - lost).digits())


main()
