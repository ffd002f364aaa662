"""The base of every file's schema, and validation that reports each fault at its place."""

from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, PrivateAttr, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.names import name_hint, nearest_name, plain_name
from punchboard.load.nodes import Fields, alias_of, location_of
from punchboard.load.numbers import described
from punchboard.load.run import Run
from punchboard.load.yaml_tree import duplicate_key


class Model(BaseModel):
    """A mapping in a file. Keys match in any case or spelling, a blank takes the default, an unknown key is an error.

    Validators raise InputError; one without a location is placed at the value being read.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, use_attribute_docstrings=False)
    shorthand_types: ClassVar[tuple[str, ...]] = ("string",)  # what `from_shorthand` takes, for the JSON Schema
    _source: Fields | None = PrivateAttr(None)

    @property
    def where(self) -> Location | None:
        return location_of(self._source)

    @property
    def alias(self) -> Location | None:
        return alias_of(self._source)

    @property
    def typed(self) -> Fields:
        """The node of each field that is not blank."""
        return self._source or Fields()

    def raw(self, key: str) -> Any:
        """A field's node as it was written, or None."""
        source = (self.__pydantic_private__ or {}).get("_source")  # ten times as quick as self._source
        return source.get(key) if source else None

    def at(self, key: str) -> Location | None:
        """Where a field was written; failing that, where this mapping was."""
        return location_of(self.raw(key)) or self.where

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        """Override to accept something briefer than a mapping, by returning the mapping it stands for."""
        return value

    @model_validator(mode="wrap")
    @classmethod
    def _read_mapping(cls, value: Any, handler: Any, info: ValidationInfo) -> Self:
        if isinstance(value, cls):
            return value
        mapping = cls.from_shorthand(value)
        if not isinstance(mapping, dict):
            raise InputError(f'expected "key: value" pairs, not {described(value)}', location_of(value))
        problems = info.context.problems if info.context else Problems()
        fields = _known_fields(mapping, _keys_of(cls), problems, location_of(value))
        if not info.context:
            problems.raise_errors()
        model: Self = handler(fields)
        fields.alias = alias_of(value)
        model._source = fields
        return model


M = TypeVar("M", bound=Model)


@cache
def _keys_of(model: type[Model]) -> dict[str, str]:
    keys = (field.alias or name for name, field in model.model_fields.items())
    return {plain_name(key): key for key in keys}


def _known_fields(mapping: dict[str, Any], keys: dict[str, str], problems: Problems, where: Location | None) -> Fields:
    """The values that are not blank, under the model's spelling of each key. Reports unknown and repeated keys."""
    fields = Fields.at(where)
    spelt: dict[str, str] = {}
    for typed, value in mapping.items():
        key = keys.get(plain_name(typed))
        if key is None:
            problems.stop_if_flooded()
            hint, meant = name_hint(typed, keys.values()), nearest_name(typed, keys.values())
            if value is None and not meant:
                hint = 'inside { }, put quotes round text that has a comma, and a space after each ":"'
            problems.error(f'unknown key "{typed}"', location_of(typed), hint)
            # Keep the value under the key that was meant, so that it is not reported as missing too.
            if meant and value is not None:
                fields.setdefault(meant, value)
        elif key in spelt:
            problems.add(duplicate_key(typed, spelt[key]))
        else:
            spelt[key] = typed
            if value is not None:
                fields[key] = value
    return fields


def validate(model: type[M], node: Any, run: Run) -> M:
    """The node as a model. Raises the errors that prevent making one; lesser ones go to the run's problems."""
    try:
        return model.model_validate(node, context=run)
    except ValidationError as error:
        problems = Problems()
        for details in error.errors(include_url=False):
            with problems.collect(location_of(details["input"]) or _nearest_location(node, details)):
                raise _as_input_error(details) from None
        raise InputError.of(problems) from None


def _nearest_location(node: Any, details: ErrorDetails) -> Location | None:
    where = location_of(node)
    for step in details["loc"]:
        if isinstance(node, Fields):
            node = node.lookup(str(step))
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
        where = location_of(node) or where
    return where


def _as_input_error(details: ErrorDetails) -> InputError:
    cause = details.get("ctx", {}).get("error")
    if isinstance(cause, InputError):
        return cause
    key = next((step for step in reversed(details["loc"]) if isinstance(step, str)), "value")
    if details["type"] == "missing":
        return InputError(f'"{key}" is missing')
    expected = {"dict_type": '"key: value" pairs', "list_type": "a list", "tuple_type": "a list"}.get(details["type"])
    if expected:
        return InputError(f'"{key}" takes {expected}, not {described(details["input"])}')
    return InputError(f'"{key}": {details["msg"][0].lower()}{details["msg"][1:]}')
