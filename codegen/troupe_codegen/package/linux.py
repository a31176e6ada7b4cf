"""Linux on x86-64, with glibc 2.17 or later."""

from .zig import ZigTarget


class Linux(ZigTarget):
    name = "linux"
    archive_suffix = ".tar.gz"
