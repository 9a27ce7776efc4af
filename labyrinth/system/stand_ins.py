"""Stand-ins for the modules that open windows. They accept anything and do nothing."""

import builtins
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

WINDOW_MODULES = {"tkinter", "turtle", "pygame", "pyglet", "arcade", "matplotlib", "webbrowser"}
WINDOW_MODULES |= {"PyQt5", "PyQt6", "PySide2", "PySide6", "wx", "kivy"}


def install(but: set[str], on_call: Callable[[str], None] | None) -> None:
    """Make each later import of a window module, bar those named, give a stand-in."""

    class Nothing:
        def __init__(self, *_: object, **__: object) -> None:
            pass

        def __call__(self, *_: object, **__: object) -> "Nothing":
            if on_call:
                on_call(self._module)
            return self

        def __getattr__(self, name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            return nothing(self._module)

        def __mro_entries__(self, _: object) -> tuple[type]:  # class Pen(turtle.Turtle)
            return (type("Nothing", (Nothing,), {"_module": self._module}),)

        def __iter__(self) -> Iterator[Any]:
            return iter(())

        def _same(self, *_: object) -> "Nothing":
            return self

        _module = ""
        __getitem__ = __setitem__ = __neg__ = __add__ = __radd__ = __sub__ = __rsub__ = _same
        __mul__ = __rmul__ = __truediv__ = __floordiv__ = __or__ = __ror__ = _same

    def nothing(module: str) -> Nothing:
        made = Nothing()
        made._module = module
        return made

    class StandIn(ModuleType):
        def __getattr__(self, name: str) -> Any:
            if name == "__all__":  # `from turtle import *` brings whatever the importer lacks
                importer = sys._getframe(1)
                return list(_names(importer.f_code) - {*importer.f_globals, *vars(builtins)})
            return getattr(nothing(self.__name__.partition(".")[0]), name)

    class Finder:
        def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
            wanted = name.partition(".")[0] in WINDOW_MODULES - but
            return ModuleSpec(name, finder, is_package=True) if wanted else None

        def create_module(self, spec: ModuleSpec) -> ModuleType:
            return StandIn(spec.name)

        def exec_module(self, module: ModuleType) -> None:
            pass

    finder: Any = Finder()
    sys.meta_path.insert(0, finder)


def _names(code: CodeType) -> set[str]:
    inner = (_names(part) for part in code.co_consts if isinstance(part, CodeType))
    return {name for name in code.co_names if not name.startswith("__")}.union(*inner)
