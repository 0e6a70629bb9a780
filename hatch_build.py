"""Builds the site into the wheel, so that an installed swapsolve needs no Node.js."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version, build_data):
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # A checkout builds its site when it is asked for one.
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from swapsolve.site import checkout, current, store

        store.write_site(current.current_site(), Path(self._scratch.name))
        inside_wheel = current.BUILT.relative_to(checkout.PACKAGE.parent).as_posix()
        build_data["force_include"][self._scratch.name] = inside_wheel

    def finalize(self, version, build_data, artifact_path):
        self._scratch.cleanup()
