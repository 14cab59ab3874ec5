import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet"]
FIND_FILES = """
import sys
sys.path.insert(0, sys.argv[1])
from bicameral.base.resources import resource_path
from bicameral.memory import migrations
print(migrations.__file__)
print(resource_path("docs", "keys.md"))
print(resource_path("docs", "keys.md").read_text("utf-8").splitlines()[0])
print("CREATE TABLE memories" in migrations.hemisphere_migrations()[0])
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built as pip builds it for a user, which fetches the build backend."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT], check=True)
    (built,) = folder.glob("*.whl")
    return built


def files_under(folder, packaged_as):
    return {
        f"{packaged_as}/{path.relative_to(folder).as_posix()}"
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def test_the_wheel_carries_every_module_schema_and_resource(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packaged = set(archive.namelist())
    expected = files_under(CHECKOUT / "desktop" / "bicameral", "bicameral")
    expected |= files_under(CHECKOUT / "resources", "bicameral_resources")
    assert any(name.endswith(".sql") for name in expected)
    assert expected - packaged == set()


def test_an_installed_wheel_finds_its_files_outside_the_checkout(wheel, tmp_path):
    site = tmp_path.resolve() / "site"
    subprocess.run([*PIP, "install", "--no-deps", "--no-compile", "-t", site, wheel], check=True)
    command = [sys.executable, "-I", "-c", FIND_FILES, site]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    module, page, title, has_schema = printed.splitlines()
    assert Path(module).is_relative_to(site) and Path(page).is_relative_to(site)
    assert (title, has_schema) == ("# Keys and backups", "True")
    assert (site / "bin" / "bicameral").exists() or (site / "bin" / "bicameral.exe").exists()
