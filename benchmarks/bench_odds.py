"""Exact odds against icepool, and against the cost of merely starting."""

from timing import compare, heian, python

ICEPOOL = {
    "100d6": "100 @ d(6)",
    "30d10kh15": "d(10).highest(30, 15)",
    "60d10kh30": "d(10).highest(60, 30)",
}
QUICK = ("odds scene --player 40 --opposition 40", "odds wagers 20 20")


def main() -> None:
    for notation, die in ICEPOOL.items():
        # The peer prints only the mean, so it is spared the table that we draw.
        peer = python(f"from icepool import d; print(float(({die}).mean()))")
        compare(f"odds roll {notation} / icepool", heian("odds", "roll", notation), peer, 1)
    for call in QUICK:
        compare(f"{call} / roll", heian(*call.split()), heian("roll", "4d6kh3"), 2)


if __name__ == "__main__":
    main()
