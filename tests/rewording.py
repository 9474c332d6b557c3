"""Replaces all the words that people read, to show that nothing stored leans on them."""

import inspect
import pkgutil
import sys
from collections.abc import Iterator
from functools import wraps
from importlib import import_module

import rules.wording

PACKAGES = ("rules", "certification", "trainer", "pitbook")
NEW_WORDS = "reworded"


def reworded(value):
    """The same value, with every text in it replaced by one and the same word."""
    if isinstance(value, str):
        return NEW_WORDS if value else value
    if isinstance(value, dict):
        return {key: reworded(item) for key, item in value.items()}
    if hasattr(value, "_make"):
        return value._make(map(reworded, value))
    if isinstance(value, list | tuple):
        return type(value)(map(reworded, value))
    if isinstance(value, Iterator):
        return map(reworded, value)
    return value


def rewording(function):
    @wraps(function)
    def wrapper(*arguments, **options):
        return reworded(function(*arguments, **options))

    return wrapper


def wording_modules(titles):
    names = [titles]
    for module in pkgutil.walk_packages(rules.wording.__path__, "rules.wording."):
        names.append(module.name)
    return list(map(import_module, names))


def replacements(modules):
    """A stand-in for each function and each text constant of the wording, by name and identity."""
    stand_ins = {}
    for module in modules:
        source = inspect.getsource(module)
        for name, value in vars(module).items():
            if inspect.isfunction(value) and value.__module__ == module.__name__:
                stand_ins[name, id(value)] = rewording(value)
            elif isinstance(value, str | dict) and f"\n{name} = " in source:
                stand_ins[name, id(value)] = reworded(value)
    return stand_ins


def reword_everything(monkeypatch, titles):
    """Rewords `rules.wording` and the module named by `titles`, wherever they are imported."""
    stand_ins = replacements(wording_modules(titles))
    for module_name, module in list(sys.modules.items()):
        if not module_name.startswith(PACKAGES):
            continue
        for name, value in list(vars(module).items()):
            if (name, id(value)) in stand_ins:
                monkeypatch.setattr(module, name, stand_ins[name, id(value)])
