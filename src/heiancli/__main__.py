"""The `heian` program."""

import gc


def main() -> None:
    # Start-up makes many objects and almost no garbage, and exit needs no collection at all.
    gc.set_threshold(100_000)
    from heiancli.cli.main import main as run

    try:
        run()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
