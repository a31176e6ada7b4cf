"""Jinja, set up to render C quickly."""

import importlib.util
import os
import re
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import ClassVar

import jinja2
import jinja2.compiler
from jinja2 import nodes
from jinja2.bccache import Bucket


class _PlainPython(jinja2.compiler.CodeGenerator):
    """Compiles `a.b`, `f(x)` and a run of text to what one would write in Python. Jinja's forms are far slower."""

    def visit_Output(self, node: nodes.Output, frame: jinja2.compiler.Frame) -> None:
        self.start_write(frame, node)
        self._format(node.nodes, frame)
        self.end_write(frame)

    def visit_Concat(self, node: nodes.Concat, frame: jinja2.compiler.Frame) -> None:
        self._format(node.nodes, frame)

    def _format(self, parts: Sequence[nodes.Expr], frame: jinja2.compiler.Frame) -> None:
        pattern = "".join(
            each.data.replace("%", "%%") if isinstance(each, nodes.TemplateData) else "%s" for each in parts
        )
        self.write(f"({pattern!r} % (")
        for each in parts:
            if not isinstance(each, nodes.TemplateData):
                self.visit(each, frame)
                self.write(", ")
        self.write("))")

    def visit_Getattr(self, node: nodes.Getattr, frame: jinja2.compiler.Frame) -> None:
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: jinja2.compiler.Frame, forward_caller: bool = False) -> None:
        if forward_caller or node.dyn_args or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in [*node.args, *node.kwargs]:
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Keeps compiled templates where, and when, Python keeps compiled modules. Jinja checks each against its source."""

    # For `troupe dev`, where the folder may be closed to us.
    _in_memory: ClassVar[dict[str, CodeType | None]] = {}

    def __init__(self) -> None:
        settings = zlib.crc32(Path(__file__).read_bytes() + jinja2.__version__.encode())
        folder = os.path.dirname(importlib.util.cache_from_source(__file__))
        super().__init__(folder, f"%s.{settings:08x}.{sys.implementation.cache_tag}.jinja")

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        """Without the path, which Jinja cannot encode under every locale."""
        return super().get_cache_key(name)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._in_memory.get(bucket.checksum)
        if not bucket.code:
            with suppress(OSError, EOFError, ValueError):
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._in_memory[bucket.checksum] = bucket.code
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                super().dump_bytecode(bucket)


class _Environment(jinja2.Environment):
    code_generator_class = _PlainPython

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Jinja drops a blank line that follows a `%` statement, unless something is on it."""
        return re.sub(r"(?m)^(%.*\n)\n", r"\1{##}\n", source)


def new_environment() -> jinja2.Environment:
    return _Environment(
        loader=jinja2.FileSystemLoader(os.path.join(os.path.dirname(__file__), "templates")),
        undefined=jinja2.StrictUndefined,
        line_statement_prefix="%",
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,  # folding constants costs more than it saves in a template that is rendered once
        bytecode_cache=_CompiledTemplates(),
    )
