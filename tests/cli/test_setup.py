"""How build-aux installs packages, with stand-ins for the package managers and for sudo, and
how it fetches the network."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tap

COMMON = Path(__file__).parents[2] / "build-aux" / "common.sh"
NEEDS = """
  program:env      here      here      here
  program:absent   for-apt   for-dnf   for-pacman
  file:/no/such/*  apt-only  -         -
"""


def install(programs, user_id, needs=NEEDS):
    with tempfile.TemporaryDirectory() as folder:
        os.symlink(shutil.which("env"), Path(folder, "env"))
        scripts = {name: f'echo "ran {name} $*"' for name in programs} | {"id": f"echo {user_id}"}
        for name, script in scripts.items():
            Path(folder, name).write_text(f"#!/bin/sh\n{script}\n")
            Path(folder, name).chmod(0o755)
        command = [shutil.which("bash"), "-ec", 'source "$0"; install_missing "$1"', COMMON, needs]
        return subprocess.run(command, env={"PATH": folder}, capture_output=True, text=True)


class Setup(unittest.TestCase):
    def test_each_manager_gets_its_own_names(self):
        for manager, packages in [
            ("apt-get", "for-apt apt-only"),
            ("dnf", "for-dnf"),
            ("pacman", "for-pacman"),
        ]:
            lines = install([manager, "sudo"], user_id=0).stdout.splitlines()
            self.assertEqual(lines[0], f"Installing with {manager}: {packages}")
            self.assertRegex(lines[-1], f"^ran {manager} .* {packages}$")

    def test_sudo_only_when_needed(self):
        self.assertIn("ran sudo dnf install", install(["dnf", "sudo"], user_id=1000).stdout)
        self.assertEqual(install(["dnf", "sudo"], 1000, needs="program:env a b c").stdout, "")

    def test_without_sudo_it_says_what_to_run(self):
        result = install(["dnf"], user_id=1000)
        self.assertEqual(result.returncode, 1)
        self.assertIn("as root, and then try again: dnf install -y for-dnf", result.stderr)


class Network(unittest.TestCase):
    def test_keeps_only_the_right_file(self):
        top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        published, manifest, kept = top / "net.gz", top / "manifest.json", top / "a/b/net.gz"
        source = {"url": published.as_uri(), "sha256": hashlib.sha256(b"right").hexdigest()}
        manifest.write_text(json.dumps({"modules": [{"name": "network", "sources": [source]}]}))

        def fetch():
            command = [sys.executable, COMMON.with_name("fetch-network.py"), manifest, kept.parent]
            return subprocess.run(command, capture_output=True, text=True, check=True).stderr

        self.assertIn("Going on with the small network", fetch())
        published.write_text("wrong")
        self.assertIn("checksum", fetch())
        self.assertFalse(kept.exists())
        published.write_text("right")
        self.assertEqual((fetch(), kept.read_text()), ("", "right"))
        published.unlink()
        self.assertEqual(fetch(), "")


tap.main()
