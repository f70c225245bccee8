"""Reads package indexes (PEP 503 and PEP 691) with the Python, proxies and certificates that pip would use.

Usage: regreen_index.py REQUEST ANSWER, both JSON files. The indexes may have passwords, so they come in a
variable.
"""

from __future__ import annotations

import hashlib
import json
import netrc
import os
import ssl
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import Request, url2pathname, urlopen

_SECONDS = 8
_JSON = "application/vnd.pypi.simple.v1+json"

_settings = json.loads(os.environ.pop("REGREEN_INDEXES"))
_context = ssl.create_default_context(cafile=_settings.get("certificates"))

File = dict[str, Any]


def _without_login(url: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def _login(url: str) -> str | None:
    host = urlsplit(url)
    for source in _settings["sources"]:
        login, _, address = urlsplit(source["url"]).netloc.rpartition("@")
        if login and address == host.netloc:
            return unquote(login if ":" in login else f"{login}:")
    with suppress(OSError, netrc.NetrcParseError):
        if entry := netrc.netrc(os.environ.get("NETRC")).hosts.get(host.hostname or ""):
            return f"{entry[0]}:{entry[2]}"
    return None


def _open(url: str) -> Any:
    request = Request(url, headers={"Accept": f"{_JSON}, text/html;q=0.1"})
    if login := _login(url):
        # A redirect may lead to another host, which must not get the password.
        request.add_unredirected_header("Authorization", f"Basic {b64encode(login.encode()).decode()}")
    return urlopen(request, timeout=_SECONDS, context=_context)


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.files: list[File] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        url, digest = urldefrag(given.get("href") or "")
        self.files.append(
            {
                "filename": unquote(url.rpartition("/")[2]),
                "url": url,
                "hashes": dict([digest.partition("=")[::2]]),
                "requires-python": given.get("data-requires-python"),
                "upload-time": given.get("data-upload-time"),
                "yanked": "data-yanked" in given,
            }
        )


def _files_at(url: str) -> list[File]:
    if url.startswith("file:") and (folder := Path(url2pathname(urlsplit(url).path))).is_dir():
        if not (folder / "index.html").is_file():
            return [{"filename": path.name, "url": path.as_uri()} for path in folder.iterdir()]
        url = (folder / "index.html").as_uri()
    with _open(url) as response:
        text = response.read().decode()
        if response.headers.get_content_type() == _JSON:
            files = json.loads(text)["files"]
        else:
            links = _Links()
            links.feed(text)
            files = links.files
        return [{**file, "url": urljoin(response.url, file["url"])} for file in files]


def _listing(job: tuple[str, dict[str, Any]]) -> list[File] | str:
    """The files, or why the source cannot be read."""
    name, source = job
    url = _without_login(source["url"])
    try:
        return _files_at(url if source.get("isFlat") else f"{url.rstrip('/')}/{name}/")
    except HTTPError as error:
        return [] if error.code == 404 else f"HTTP status {error.code}"
    except (OSError, ValueError, KeyError) as error:
        reason = getattr(error, "reason", error)
        return [] if isinstance(reason, FileNotFoundError) else str(reason)


def _download(url: str, sha256: str | None, target: str) -> bool:
    with _open(url) as response:
        content = response.read()
    Path(target).write_bytes(content)
    return sha256 in (None, hashlib.sha256(content).hexdigest())


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    answer: object
    if "url" in request:
        answer = _download(request["url"], request.get("sha256"), request["target"])
    else:
        with ThreadPoolExecutor(16) as pool:
            pending = {
                name: pool.map(_listing, [(name, source) for source in _settings["sources"]])
                for name in request["names"]
            }
            answer = {name: list(listings) for name, listings in pending.items()}
    Path(sys.argv[2]).write_text(json.dumps(answer))


if __name__ == "__main__":
    main()
