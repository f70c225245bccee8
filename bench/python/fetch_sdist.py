"""Lists or unpacks sdists from the index that pip is configured with.

`pip download` would run each release's setup.py, which is slow and fails for many old ones, so
this drives pip's finder directly. That API is private: the caller pins pip.

usage: fetch_sdist.py NAME                  print the versions, oldest first
       fetch_sdist.py NAME VERSION FOLDER   unpack one release
"""

from __future__ import annotations

import json
import sys

from pip._internal.commands import create_command
from pip._internal.network.download import Downloader
from pip._internal.operations.prepare import unpack_url
from pip._internal.utils.temp_dir import global_tempdir_manager


def main(name: str, version: str | None = None, folder: str | None = None) -> None:
    command = create_command("download")
    options, _ = command.parse_args(["--no-binary", ":all:"])
    with command.main_context(), global_tempdir_manager():
        session = command.get_default_session(options)
        finder = command._build_package_finder(options, session, ignore_requires_python=True)
        found = sorted(finder.find_all_candidates(name), key=lambda candidate: candidate.version)
        links = {str(each.version): each.link for each in found if not each.version.is_prerelease}
        if version is None:
            print(json.dumps(list(links)))
        elif version not in links:
            sys.exit(f"The index has no sdist of {name} {version}.")
        else:
            link = links[version]
            unpack_url(link, folder, Downloader(session, "off"), verbosity=0, hashes=link.as_hashes() or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
