"""The man page and the completion, against the program's own help."""

import re
import subprocess
from pathlib import Path

import tap
from program import CLI, Case

DATA = Path(__file__).parents[2] / "data"
OPTION = re.compile(r"--[a-z][a-z-]*")


def complete(*words):
    script = """source "$1"; shift; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _queenstone_cli "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}" """
    command = ["bash", "-c", script, "-", DATA / "completion.bash", CLI, *words]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()


class Manuals(Case):
    def test_man_page_has_each_command_with_its_options(self):
        common, *sections = (DATA / "queenstone-cli.1").read_text().replace("\\", "").split(".SS ")
        described = {re.match("[a-z ]+", text)[0].strip(): text for text in sections}
        usage = "\n".join(self.output("--help")).partition("Commands:")[2]
        self.assertCountEqual(described, re.findall(r"^  ([a-z]+(?: [a-z]+)?)", usage, re.M))
        for command, text in described.items():
            reads_record = "go " in command and command != "go code"
            shared = set(OPTION.findall(common)) - {"--version"} if reads_record else {"--help"}
            offered = set(OPTION.findall(" ".join(self.output(f"{command} --help"))))
            self.assertEqual(offered, shared | set(OPTION.findall(text)), command)

    def test_completion(self):
        for words, offers in [
            ([""], "go gtp library queens"),
            (["go", "re"], "render review"),
            (["queens", "count", "8", "--t"], "--threads --total"),
            (["queens", "render", "8", "a"], "all"),
            (["gtp", "--gtp-name", "K"], "KataGo"),
            (["gtp", "--r"], "--rank --rules"),
            (["gtp", "--rules", "=", "j"], "japanese"),
            (["queens", "puzzle", "--difficulty", ""], "easy medium hard"),
            (["go", "info", "ga"], ""),
        ]:
            self.assertEqual(complete(*words), offers.split())


tap.main()
