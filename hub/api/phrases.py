"""Hands Fluent messages to the page as plain data, so that it needs no parser and shares the catalogue."""

from collections.abc import Iterable
from functools import cache

from fluent.syntax import ast, parse

from hub.words.catalogue import sentence_files
from web.views import Blank, Pattern, Phrases


def phrases(language: str, areas: Iterable[str]) -> Phrases:
    return {id_: pattern for area in areas for id_, pattern in _messages(language, area).items()}


@cache
def _messages(language: str, area: str) -> Phrases:
    resource = parse("\n".join(path.read_text(encoding="utf-8") for path in sentence_files(language, area)))
    return {
        _id(entry): _pattern(entry.value)
        for entry in resource.body
        if isinstance(entry, ast.Message | ast.Term) and entry.value
    }


def _id(node: ast.Message | ast.Term | ast.MessageReference | ast.TermReference) -> str:
    return "-" * isinstance(node, ast.Term | ast.TermReference) + node.id.name


def _pattern(pattern: ast.Pattern) -> Pattern:
    return [_part(element) for element in pattern.elements]


def _part(node: ast.SyntaxNode) -> str | Blank:
    match node:
        case ast.TextElement():
            return node.value
        case ast.StringLiteral() | ast.NumberLiteral():
            return str(node.parse()["value"])
        case ast.Placeable():
            return _part(node.expression)
        case ast.VariableReference():
            return Blank(value=node.id.name)
        case ast.MessageReference() | ast.TermReference():
            return Blank(message=_id(node))
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            cases = {_key(variant): _pattern(variant.value) for variant in node.variants}
            default = next(_key(variant) for variant in node.variants if variant.default)
            return Blank(value=selector.id.name, cases=cases, default=default)
    raise ValueError(f"the page cannot word a Fluent {type(node).__name__}")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
