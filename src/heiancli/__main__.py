"""The `heian` program."""

import gc


def main() -> None:
    # Start-up makes many objects and almost no garbage.
    gc.set_threshold(100_000)
    from heiancli.cli.main import main as run

    run()


if __name__ == "__main__":
    main()
