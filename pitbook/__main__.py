"""Starts the command quickly. Most runs last under a second, so start-up is most of the wait."""

import gc
import os


def start() -> None:
    # Imports make many objects and no garbage, and no count here needs linear algebra's threads.
    gc.set_threshold(200_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from pitbook.cli.app import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    finally:
        gc.freeze()


if __name__ == "__main__":
    start()
