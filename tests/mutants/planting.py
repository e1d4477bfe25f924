"""The mutants of a file: mutmut's operators, and three more, applied to the body of each function."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, takewhile
from textwrap import indent
from types import CodeType

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

from tests.support.root import ROOT

# The first two put None where mypy refuses it. Wrapping a string already tells whether it is read.
LEFT_OUT = {"assignment", "argument.removal", "string.lower", "string.upper"}
TOKENS_OF_CONTEXT = 6


def _drop_statement(node):
    if isinstance(node, cst.Raise) or isinstance(node.value, cst.Call | cst.Yield):
        yield cst.Pass()


def _drop_keyword(call):
    for dropped in call.args:
        if dropped.keyword:
            yield call.with_changes(args=[argument for argument in call.args if argument is not dropped])


def _change_f_string(node):
    yield node.with_changes(parts=[cst.FormattedStringText("XX"), *node.parts])


OPERATORS = [
    *((kind, operator) for kind, name, operator in mutation_operators if name not in LEFT_OUT),
    (cst.Expr | cst.Raise, _drop_statement),
    (cst.Call, _drop_keyword),
    (cst.FormattedString, _change_f_string),
]


@dataclass(frozen=True)
class Mutant:
    path: str
    function: str
    change: str
    """As in `if count «<= → <» 0:`. It outlasts edits to other lines."""
    lines: range
    """A test that runs none of these can't tell the mutant from the original."""
    source: str

    @property
    def place(self):
        return f"{self.path}::{self.function}"

    @property
    def name(self):
        return f"{self.place}: {self.change}"

    def plant_in(self, function):
        source = self.source
        if function.__closure__:
            source += "    __class__\n"  # The new code must take the cell of `super()`, even if it lost that call.
        if owner := self.function.rpartition(".")[0]:
            source = f"class {owner}:\n{indent(source, ' ')}"
        code = compile(source, self.path, "exec")
        for name in self.function.split("."):
            code = next(inner for inner in code.co_consts if isinstance(inner, CodeType) and inner.co_name == name)
        function.__code__ = code


def mutants_of(path, is_wanted):
    """Of the functions whose place `is_wanted`."""
    wrapper = MetadataWrapper(cst.parse_module((ROOT / path).read_text("utf-8")), unsafe_skip_copy=True)
    spans = wrapper.resolve(PositionProvider)
    for name, function in _functions(wrapper.module):
        if not is_wanted(f"{path}::{name}"):
            continue
        original, seen = _source(function), Counter()
        for node, statement in _nodes(function.body, function):
            lines = range(spans[statement].start.line, spans.get(node, spans[statement]).end.line + 1)
            for replacement in (new for kind, mutate in OPERATORS if isinstance(node, kind) for new in mutate(node)):
                source = _source(function.deep_replace(node, replacement))
                change = _change(original, source)
                seen[change] += 1
                yield Mutant(path, name, change + (f" #{seen[change]}" if seen[change] > 1 else ""), lines, source)


def _functions(scope, prefix=""):
    for node in scope.body:
        if isinstance(node, cst.FunctionDef):
            yield prefix + node.name.value, node
        elif isinstance(node, cst.ClassDef):
            yield from _functions(node.body, f"{prefix}{node.name.value}.")


def _nodes(node, statement):
    """Each with the innermost statement that holds it."""
    if isinstance(node, cst.BaseStatement):
        statement = node
    if not isinstance(node, cst.Annotation):
        yield node, statement
        for child in node.children:
            yield from _nodes(child, statement)


def _source(function):
    return cst.Module([function]).code


def _lines(source):
    """Each as its words and signs, with the space before them."""
    return [re.findall(r" ?(?:\w+|[<>=!+|&-]+|\S)", f" {line.strip()}") for line in source.splitlines()]


def _change(original, mutated):
    _, was, now, _ = _difference(_lines(original), _lines(mutated))
    before, was, now, after = _difference(list(chain(*was)), list(chain(*now)))
    parts = (before[-TOKENS_OF_CONTEXT:], was, now, after[:TOKENS_OF_CONTEXT])
    return "{} «{} → {}» {}".format(*("".join(part).strip() for part in parts)).strip()


def _difference(old, new):
    """What two lists start with, what each has next, and what they end with."""
    start = _in_common(old, new)
    end = _in_common(old[start:][::-1], new[start:][::-1])
    return old[:start], old[start : len(old) - end], new[start : len(new) - end], old[len(old) - end :]


def _in_common(old, new):
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))))
