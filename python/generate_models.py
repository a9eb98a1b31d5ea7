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

    def define(self, name: str, schema: Json, prefix: str, base: str, extra: str) -> None:
        inherited = getattr(types, base).model_fields if base != "BaseModel" else {}
        lines = [f'class {name}({base}, extra="{extra}"):']
        for field, shape in schema["properties"].items():
            if field in inherited:
                continue
            hint = self.hint(field, shape, prefix, extra)
            if field not in schema.get("required", []):
                hint = hint.removesuffix(" | None") + " | None = None"
            lines.append(f"    {field}: {hint}")
        self.classes[name] = "\n".join(lines if lines[1:] else [*lines, "    pass"])

    def hint(self, field: str, schema: Json | bool, prefix: str, extra: str) -> str:
        if isinstance(schema, bool) or "type" not in schema:
            return "Any"
        if field == "action_type" and "enum" in schema and prefix != "Desk":
            return f"Literal{json.dumps(schema['enum'])}"
        kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        if "array" in kinds and extra == "allow":  # the server sends [] for an empty list
            kinds = ["array"]
        return " | ".join(self.kind(k, field, schema, prefix, extra) for k in sorted(kinds, key=lambda k: k == "null"))

    def kind(self, kind: str, field: str, schema: Json, prefix: str, extra: str) -> str:
        if kind in SCALARS:
            return SCALARS[kind]
        if kind == "array":
            return f"list[{self.hint(field + '_item', schema.get('items', True), prefix, extra)}]"
        if not schema.get("properties") or field == "arguments":
            return "dict[str, Any]"
        key = json.dumps(schema["properties"], sort_keys=True)
        if key not in self.names:
            name = field.title().replace("_", "")
            self.names[key] = name = prefix + name + "Part" * (name == "Observation") if self.taken(name) else name
            self.define(name, schema, prefix, "BaseModel", extra)
        return self.names[key]

    def taken(self, name: str) -> bool:
        return name in self.names.values() or hasattr(types, name)


def generate() -> str:
    models = Models()
    for environment, prefix in ENVIRONMENTS.items():
        schemas = ticketgym.Env(environment).schema()
        for base, extra in (("Action", "forbid"), ("Observation", "allow"), ("State", "allow")):
            models.define(prefix + base, schemas[base.lower()], prefix, base, extra)
    source = "\n\n".join([HEADER, *models.classes.values()])
    ruff = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(TARGET)]
    return subprocess.check_output(ruff, input=source, text=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["--write"]:
        TARGET.write_text(generate())
    else:
        sys.stdout.write(generate())
