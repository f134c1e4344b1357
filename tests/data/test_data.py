"""The design's rules, the files that describe the application to the desktop, and translations."""

import collections
import graphlib
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap

ID = "io.github.queenstone.Queenstone"
SOURCE = Path(os.environ["QS_SOURCE"])
BUILD = Path(os.environ["QS_BUILD"])


def run(*command):
    return subprocess.run(command, capture_output=True, cwd=SOURCE, text=True, errors="replace")


def find_sources(*patterns):
    """The files of these names, in any folder of src/ or ui/."""
    folders = [SOURCE / "src", SOURCE / "ui"]
    return [path for folder in folders for pattern in patterns for path in folder.rglob(pattern)]


def read_source(name):
    (path,) = find_sources(name)
    return path.read_text()


class Case(unittest.TestCase):
    def assert_silent(self, *command):
        result = run(*command)
        self.assertEqual((result.returncode, result.stdout + result.stderr), (0, ""))


class Design(Case):
    """The rules of docs/architecture.md that the compiler cannot enforce."""

    def find_files_with(self, pattern):
        sources = find_sources("*.[ch]")
        return {path.name for path in sources if re.search(pattern, path.read_text())}

    def test_no_two_modules_include_each_other(self):
        includes = collections.defaultdict(set)
        for path in find_sources("*.[ch]"):
            headers = re.findall(r'#include "(qs-[\w-]+)\.h"', path.read_text())
            includes[path.stem] |= set(headers) - {path.stem}
        self.assertIn("qs-go-session", includes["qs-go-page"])
        graphlib.TopologicalSorter(includes).prepare()  # It raises an error that names a circle.

    def test_no_class_is_cut_across_files(self):
        self.assertEqual(find_sources("*-private.h"), [])

    def test_no_signal_is_a_bare_changed(self):
        self.assertEqual(self.find_files_with(r'g_signal_new \(\s*"changed"'), set())

    def test_modals_are_presented_in_one_way(self):
        calls = r"\b(qs_compat_(present|new_alert|choose_files_async)|gtk_print_operation_run) \("
        self.assertEqual(self.find_files_with(calls), {"qs-compat.c", "qs-compat.h", "qs-modal.c"})
        self.assertEqual(
            self.find_files_with(r"\b(gtk_window|adw_dialog)_present \("),
            {"qs-application.c", "qs-compat.c", "qs-window.c"},
        )

    def test_templates_are_disposed_of(self):
        self.assertEqual(
            self.find_files_with("gtk_widget_init_template"),
            self.find_files_with("gtk_widget_dispose_template"),
        )

    def test_tasks_have_source_tags(self):
        for path in find_sources("*.c"):
            text = path.read_text()
            self.assertEqual(text.count("g_task_new ("), text.count("_set_source_tag ("), path.name)

    def test_the_map_names_files_that_exist(self):
        text = (SOURCE / "docs" / "architecture.md").read_text()
        names = set(re.findall(r"`(qs-[\w-]+\.[ch])`", text))
        self.assertIn("qs-go-session.c", names)
        self.assertEqual(names - {path.name for path in find_sources("*.[ch]")}, set())


class Desktop(Case):
    def test_desktop_file(self):
        path = BUILD / "data" / f"{ID}.desktop"
        self.assert_silent("desktop-file-validate", path)
        self.assertIn(f"\nIcon={ID}\n", path.read_text())
        self.assertIn("\nComment[zh_CN]=", path.read_text())

    def assert_valid_metainfo(self, path):
        result = run("appstreamcli", "validate", "--no-net", path)
        complaints = set(re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.MULTILINE))
        # The project has no address to give.
        self.assertLessEqual(complaints, {"url-homepage-missing"})
        self.assertTrue(result.returncode == 0 or complaints, result.stderr)
        self.assertEqual(ElementTree.parse(path).findtext("launchable"), f"{ID}.desktop")

    def test_metainfo_as_installed(self):
        self.assert_valid_metainfo(BUILD / "data" / f"{ID}.metainfo.xml")

    def test_screenshots(self):
        text = (SOURCE / "data" / f"{ID}.metainfo.xml.in").read_text()
        text = re.sub("@(BEFORE|AFTER)_SCREENSHOTS@", "", text)
        published = Path(self.enterContext(tempfile.TemporaryDirectory()), f"{ID}.metainfo.xml")
        published.write_text(text.replace("@SCREENSHOTS@", "https://example.org"))
        self.assert_valid_metainfo(published)

        images = ElementTree.parse(published).iterfind(".//image")
        pictures = SOURCE.glob("docs/images/*.png")
        self.assertCountEqual([Path(each.text).name for each in images], [p.name for p in pictures])

    def test_file_types_lead_to_us(self):
        desktop = (BUILD / "data" / f"{ID}.desktop").read_text()
        types = ElementTree.parse(SOURCE / "data" / f"{ID}.mime.xml").getroot()
        names = ["application/x-go-sgf", *(each.get("type") for each in types)]
        self.assertIn(f"\nMimeType={';'.join(names)};\n", desktop)
        self.assertIn("\nExec=queenstone %U\n", desktop)

    def test_schema(self):
        self.assert_silent("glib-compile-schemas", "--strict", "--dry-run", "data")

    def test_icons(self):
        for name, size in [(f"{ID}.svg", "128"), (f"{ID}-symbolic.svg", "16")]:
            path = SOURCE / "data" / "icons" / name
            self.assertEqual(run("rsvg-convert", path).stdout[1:4], "PNG")
            root = ElementTree.parse(path).getroot()
            self.assertEqual((root.get("width"), root.get("height")), (size, size))

    def test_flatpak_asks_for_no_more_than_a_window_and_sound(self):
        manifest = json.loads((SOURCE / "build-aux" / f"{ID}.json").read_text())
        self.assertEqual(manifest["id"], ID)
        self.assertCountEqual(
            manifest["finish-args"],
            ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri"]
            + ["--socket=pulseaudio", "--share=network"],
        )

    def test_flatpak_does_not_put_the_network_under_our_licence(self):
        manifest = json.loads((SOURCE / "build-aux" / f"{ID}.json").read_text())
        (network,) = [each for each in manifest["modules"] if each["name"] == "network"]
        self.assertRegex(network["x-comment"], "CC0 .* Jane Street and David J. Wu")
        self.assertEqual([each for each in network["sources"] if "url" not in each], [])


def find_links(page):
    """The file and the anchor that each link of a page leads to."""
    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text())
    return [((page.parent / (name or page.name)).resolve(), anchor) for name, anchor in links]


def find_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text().lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


class Docs(Case):
    pages = [*SOURCE.glob("README*.md"), *SOURCE.glob("docs/**/*.md")]

    def test_links_lead_to_files_and_headings(self):
        for page in self.pages:
            for target, anchor in find_links(page):
                self.assertTrue(target.is_file(), f"{page} links to {target}")
                if anchor:
                    self.assertIn(anchor, find_anchors(target), f"{page} links to {target}")

    def test_the_readme_leads_to_every_page(self):
        linked = {target for target, _ in find_links(SOURCE / "README.md")}
        self.assertEqual({page.resolve() for page in SOURCE.glob("docs/**/*.md")} - linked, set())

    def test_every_setting_is_described(self):
        text = (SOURCE / "docs" / "reference" / "settings.md").read_text()
        keys = ElementTree.parse(SOURCE / "data" / f"{ID}.gschema.xml").iter("key")
        names = {key.get("name") for key in keys}
        self.assertIn("go-rules", names)
        self.assertEqual(names - set(re.findall(r"`([\w-]+)`", text)), set())


class Help(Case):
    def test_links_stay_among_the_pages_that_are_compiled_in(self):
        """The window can follow no other link."""
        listed = re.findall(r'"([\w-]+\.md)"', read_source("qs-help-window.c"))
        compiled = read_source("queenstone.gresource.xml")
        self.assertCountEqual(listed, re.findall(r'alias="(.+\.md)"', compiled))
        pages = {(SOURCE / "docs" / name).resolve() for name in listed}
        for page in pages:
            self.assertEqual({target for target, _ in find_links(page)} - pages, set(), page.name)

    def find_keys(self):
        """Those that work everywhere, and those of single pages."""
        application = read_source("qs-application.c")
        templates = map(ElementTree.parse, find_sources("*.ui"))
        triggers = [t.text for ui in templates for t in ui.iterfind(".//*[@name='trigger']")]
        accelerators = re.findall(r'\{ "\w+\.[\w:-]+", "(.+)" }', application)
        self.assertGreater(min(len(accelerators), len(triggers)), 20)
        self.assertGreater(len(accelerators + triggers), 50)
        return accelerators, triggers

    def test_every_shortcut_is_listed(self):
        listed = re.findall(r'"([^"]+)" }', read_source("qs-shortcuts-window.c"))
        keys = set(" ".join(listed).split())
        accelerators, triggers = self.find_keys()
        unlisted = {each for each in accelerators + triggers if keys.isdisjoint(each.split("|"))}
        self.assertEqual(unlisted, {"Escape"})

    def test_no_key_is_hidden_by_another(self):
        accelerators, triggers = self.find_keys()
        self.assertEqual(set(accelerators) & set("|".join(triggers).split("|")), set())


class Translations(Case):
    def test_every_file_with_messages_is_listed(self):
        marked = re.compile(r'\b(N?C?_|ngettext) \(|translatable="yes"')
        files = find_sources("*.[ch]", "*.ui")
        expected = {str(f.relative_to(SOURCE)) for f in files if marked.search(f.read_text())}
        listed = (SOURCE / "po" / "POTFILES").read_text().split()
        self.assertEqual({name for name in listed if not name.startswith("data/")}, expected)

    def test_catalogues_are_complete_and_well_formed(self):
        languages = (SOURCE / "po" / "LINGUAS").read_text().split()
        self.assertIn("zh_CN", languages)
        with tempfile.NamedTemporaryFile() as template:
            keywords = ["--keyword=_", "--keyword=N_", "--keyword=C_:1c,2", "--keyword=NC_:1c,2"]
            keywords += ["--from-code=UTF-8"]
            extracted = run("xgettext", *keywords, "-f", "po/POTFILES", "-o", template.name)
            self.assertEqual(extracted.returncode, 0, extracted.stderr)
            for language in languages:
                self.assert_silent("msgfmt", "--check", "-o", os.devnull, f"po/{language}.po")
                self.assert_silent("msgcmp", f"po/{language}.po", template.name)


tap.main()
