"""The referee over HTTP, and tables to play at. It uses only the library's public interface."""

from .app import create_app

__all__ = ["create_app"]
