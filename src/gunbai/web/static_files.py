"""Telling whether a page that has stayed open has the scripts and styles that are served now."""

from functools import cache
from hashlib import blake2b
from importlib import resources

from gunbai.web.rendering import PACKAGE


@cache
def static_version() -> str:
    """By content, since the files may change under one release number."""
    digest = blake2b(digest_size=4)
    for file in sorted((resources.files(PACKAGE) / "static").iterdir(), key=lambda one: one.name):
        digest.update(file.read_bytes())
    return digest.hexdigest()
