"""Today's schema has every setting of release 0.1, and reads all that it stored."""

import os
import shutil
import tempfile
import unittest

import tap
from first_release import STORED, read_interface
from gi.repository import Gio, GLib

ID = "io.github.queenstone.Queenstone"
SOURCE = Gio.SettingsSchemaSource.new_from_directory(os.environ["QS_SCHEMA_DIR"], None, False)
SCHEMA = SOURCE.lookup(ID, False)


class Settings(unittest.TestCase):
    def test_keys_keep_their_types_and_values(self):
        for name, recorded in read_interface("settings.json").items():
            with self.subTest(name):
                self.assertTrue(SCHEMA.has_key(name))
                key = SCHEMA.get_key(name)
                self.assertEqual(key.get_value_type().dup_string(), recorded["type"])
                for value in recorded.get("choices", []) + recorded.get("range", []):
                    self.assertTrue(key.range_check(GLib.Variant(recorded["type"], value)), value)

    def test_stored_values_are_read(self):
        """GSettings silently gives the default for a stored value that its schema refuses."""
        path = shutil.copy(STORED / "keyfile", self.enterContext(tempfile.TemporaryDirectory()))
        settings = Gio.Settings.new_full(SCHEMA, Gio.keyfile_settings_backend_new(path, "/"))
        stored = dict(line.split("=", 1) for line in (STORED / "keyfile").open() if "=" in line)

        self.assertCountEqual(stored, read_interface("settings.json"))
        for name, text in stored.items():
            with self.subTest(name):
                self.assertTrue(SCHEMA.has_key(name))
                self.assertEqual(settings.get_value(name).print_(False), text.strip())


tap.main()
