"""Writes the wheels and sdists that package-index.ts sketches. Usage: build_releases.py FOLDER < JSON"""

import io
import json
import sys
import tarfile
import zipfile
from pathlib import Path

BACKEND = """
import shutil

def build_wheel(folder, config_settings=None, metadata_directory=None):
    exec({code!r})
    shutil.copy({wheel!r}, folder)
    return {wheel!r}
"""


def wheel_of(name, version, code, metadata=(), isPlugin=False, **_):
    info = f"{name}-{version}.dist-info"
    files = {
        f"{name}/__init__.py": code,
        f"{info}/METADATA": "\n".join(
            ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}", *metadata, ""]
        ),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": f"[pytest11]\n{name} = {name}\n" * isPlugin,
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return content.getvalue()


def write_sdist(path, release):
    stem = f"{release['name']}-{release['version']}"
    wheel = f"{stem}-py3-none-any.whl"
    files = {
        "pyproject.toml": b'[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
        "backend.py": BACKEND.format(code=release["onBuild"], wheel=wheel).encode(),
        wheel: wheel_of(**release),
    }
    with tarfile.open(path, "w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"{stem}/{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))


for release in json.load(sys.stdin):
    path = Path(sys.argv[1], release["filename"])
    if "onBuild" in release:
        write_sdist(path, release)
    else:
        path.write_bytes(wheel_of(**release))
