"""Models as JSON Schema, allowing what the door allows: blanks, other spellings and shorthands."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from punchboard.load.model import Model

Schema = dict[str, Any]

BLANK = {"type": "null"}
_SPELLINGS = {"_": "[-_ ]", "color": "colou?r", "center": "cent(er|re)", "flavour": "flavou?r"}


class FileSchema(GenerateJsonSchema):
    is_partial = False

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])  # defaults are parsed values, seldom JSON

    def model_schema(self, schema: Any) -> Schema:
        mapping = super().model_schema(schema)
        required = mapping.pop("required", [])
        required = [] if self.is_partial else required
        for key, value in mapping["properties"].items():
            if key not in required:
                value = mapping["properties"][key] = {"anyOf": [value, BLANK]}
            if (pattern := _any_spelling(key)) != key:
                mapping.setdefault("patternProperties", {})[f"^{pattern}$"] = value
                if key in required:
                    lacks_it = {"type": "object", "propertyNames": {"not": {"pattern": f"^{pattern}$"}}}
                    mapping.setdefault("allOf", []).append({"not": lacks_it})
            elif key in required:
                mapping.setdefault("required", []).append(key)
        if schema["cls"].from_shorthand.__func__ is not vars(Model)["from_shorthand"].__func__:
            mapping["type"] = ["object", *schema["cls"].shorthand_types]
        return mapping


class PartialFileSchema(FileSchema):
    """For files that extend another: any key may be left out, at any depth."""

    is_partial = True


def _any_spelling(key: str) -> str:
    for ours, pattern in _SPELLINGS.items():
        key = key.replace(ours, pattern)
    return key
