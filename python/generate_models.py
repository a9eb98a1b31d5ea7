"""Prints the typed models for the server's schemas or, with --write, saves them in the package.

Labels and desk's tools come from the pack, so they are typed as `str` and the models fit every pack.
"""

import json
import subprocess
import sys
from pathlib import Path

from openenv.core.env_server import types

import ticketgym
from ticketgym import Json

TARGET = Path(__file__).parent / "ticketgym" / "openenv" / "models.py"
ENVIRONMENTS = {"chat": "Chat", "b2b": "B2B", "ops": "Ops", "desk": "Desk", "queue": "Queue"}
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
HEADER = '''"""Generated from the server's schemas by python/generate_models.py. Do not edit."""

from typing import Any, Literal

from openenv.core.env_server.types import Action, Observation, State
from pydantic import BaseModel
'''


class Models:
    def __init__(self) -> None:
        self.classes: dict[str, str] = {}
        self.names: dict[str, str] = {}  # by schema, so that a shape that recurs is one class
        self.prefix = self.extra = ""

    def add(self, prefix: str, base: str, schema: Json) -> None:
        """An action refuses a misspelt field. What the server sends may grow."""
        self.prefix, self.extra = prefix, "forbid" if base == "Action" else "allow"
        self.define(prefix + base, base, schema)

    def define(self, name: str, base: str, schema: Json) -> None:
        inherited = getattr(types, base).model_fields
        self.names[shape(schema)] = name
        lines = [f'class {name}({base}, extra="{self.extra}"):']
        for field, member in schema["properties"].items():
            if field in inherited:
                continue
            hint = self.hint(field, member)
            if field not in schema.get("required", []):
                hint = "Any = None" if hint == "Any" else hint.removesuffix(" | None") + " | None = None"
            lines.append(f"    {field}: {hint}")
        self.classes[name] = "\n".join(lines)

    def hint(self, field: str, schema: Json | bool) -> str:
        if isinstance(schema, bool) or not schema.keys() & {"type", "anyOf"}:
            return "Any"
        if "anyOf" in schema:
            return " | ".join(self.hint(field, choice) for choice in schema["anyOf"])
        if field == "action_type" and "enum" in schema and self.prefix != "Desk":
            return f"Literal{json.dumps(schema['enum'])}"
        kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        if "array" in kinds:  # the server sends [] for an empty list, never null
            return f"list[{self.hint(field + '_item', schema.get('items', True))}]"
        hints = [SCALARS.get(kind) or self.record(field, schema) for kind in kinds]
        return " | ".join(sorted(hints, key=lambda hint: hint == "None"))

    def record(self, field: str, schema: Json) -> str:
        if not schema.get("properties") or field in ("arguments", "metadata"):
            return "dict[str, Any]"
        if shape(schema) not in self.names:
            name = field.title().replace("_", "")
            self.define(self.prefix + name if name in self.names.values() else name, "BaseModel", schema)
        return self.names[shape(schema)]


def shape(schema: Json) -> str:
    """An observation's own schema adds reward and done to the shape that it has inside a state."""
    return json.dumps({k: v for k, v in schema["properties"].items() if k not in ("reward", "done")}, sort_keys=True)


def generate() -> str:
    models = Models()
    for environment, prefix in ENVIRONMENTS.items():
        schemas = ticketgym.Env(environment).schema()
        for base in ("Action", "Observation", "State"):
            models.add(prefix, base, schemas[base.lower()])
    source = "\n\n".join([HEADER, *models.classes.values()])
    ruff = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(TARGET)]
    return subprocess.check_output(ruff, input=source, text=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["--write"]:
        TARGET.write_text(generate())
    else:
        sys.stdout.write(generate())
