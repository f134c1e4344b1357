import tempfile
from pathlib import Path


def chinese(test):
    """Variables that make a program speak Chinese for the length of a test. Few machines have that
    locale, and messages need only its name, so C.UTF-8 stands in for it."""
    folder = tempfile.TemporaryDirectory()
    test.addCleanup(folder.cleanup)
    Path(folder.name, "zh_CN.UTF-8").symlink_to(next(Path("/usr/lib/locale").glob("C.[uU]*8")))
    return {"LOCPATH": folder.name, "LC_ALL": "zh_CN.UTF-8"}
