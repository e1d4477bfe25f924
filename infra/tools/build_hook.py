"""Builds the site into the wheel, so that an installed package needs no Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        if (npm := shutil.which("npm")) is None:
            raise RuntimeError("building Planchistes needs Node 20.19 or later, with npm on PATH")
        # In a copy, so that the checkout's own site and packages are left as they are.
        self._scratch = tempfile.TemporaryDirectory()
        frontend, site = Path(self._scratch.name, "frontend"), Path(self._scratch.name, "site")
        shutil.copytree(Path(self.root, "frontend"), frontend, ignore=shutil.ignore_patterns("node_modules"))
        subprocess.run([npm, "ci", "--prefer-offline", "--no-audit", "--no-fund"], cwd=frontend, check=True)
        subprocess.run([npm, "run", "build", "--", "--outDir", str(site)], cwd=frontend, check=True)
        build_data["force_include"][str(site)] = "infra/local/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
