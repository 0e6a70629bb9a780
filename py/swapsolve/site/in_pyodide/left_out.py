"""Ships in place of each library module that others import but the game never calls."""

__all__ = ()
LEFT_OUT = True


def __getattr__(name: str) -> type:
    """Something that can be imported, subclassed or made a default, and fails only when used."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*_args: object, **_keywords: object) -> None:
        raise ImportError(f"{__name__}.{name} is left out of the site: see site/modules.py")

    return type(name, (Exception,), {"__init__": refuse})
