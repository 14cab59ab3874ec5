"""A hemisphere's format. schema/N/ leads from version N-1 to N, and is fixed once released."""

from functools import cache
from pathlib import Path


@cache
def hemisphere_migrations() -> tuple[str, ...]:
    folders = (Path(__file__).parent / "schema").iterdir()
    versions = sorted((f for f in folders if f.name.isdigit()), key=lambda f: int(f.name))
    return tuple(
        "\n".join(script.read_text("utf-8") for script in sorted(version.glob("*.sql")))
        for version in versions
    )
