"""Royal Table. Every name in this package but `__version__` is private."""

__version__ = "1.1.0"
