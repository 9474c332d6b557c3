"""Starts the command quickly. Most runs last under a second, so start-up is most of the wait."""

import gc
import os

# New objects between two collections. Imports make many objects and no garbage.
_COLLECTION_THRESHOLD = 400_000
# The exit status that shells give to a program stopped by Ctrl-C.
_INTERRUPTED = 130


def start() -> None:
    gc.set_threshold(_COLLECTION_THRESHOLD)
    # No count needs the threads that NumPy would start for linear algebra.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Typer reads options with Pydantic, which would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        from pitbook.cli.app import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
    finally:
        # This spares Python a last search for garbage as it exits.
        gc.freeze()


if __name__ == "__main__":
    start()
