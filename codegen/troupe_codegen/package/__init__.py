"""Builds a game for its players. Each platform is a module with a Target, listed in TARGETS."""

from .linux import Linux
from .target import Target
from .web import Web
from .windows import Windows

TARGETS: dict[str, type[Target]] = {
    "linux": Linux,
    "windows": Windows,
    "web": Web,
}
