"""GTP engines as child processes, and KataGo set up as our peer."""

import json
import os
import subprocess

# Our rule sets as KataGo spells them: ko, scoring, tax, suicide and the points for a handicap.
RULES = {
    "japanese": ("SIMPLE", "TERRITORY", "SEKI", False, "0"),
    "chinese": ("POSITIONAL", "AREA", "NONE", False, "N"),
    "aga": ("SITUATIONAL", "AREA", "NONE", False, "N-1"),
    "new-zealand": ("SITUATIONAL", "AREA", "NONE", True, "0"),
    "tromp-taylor": ("POSITIONAL", "AREA", "NONE", True, "0"),
}


def name_network(path):
    """The options for queenstone-cli. With no path it finds no file, and uses its own network."""
    os.environ["XDG_DATA_HOME"] = os.environ["XDG_DATA_DIRS"] = os.devnull
    return ["--network", path] if path else []


class Engine:
    def __init__(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(list(map(str, command)), text=True, **pipes)

    def __call__(self, command):
        print(command, file=self.process.stdin, flush=True)
        while (first := self.process.stdout.readline()) == "\n":
            pass
        reply = first + "".join(iter(lambda: self.process.stdout.readline().rstrip() + "\n", "\n"))
        if not reply.startswith("="):
            raise ValueError(f"{command}: {reply}")
        return reply[1:].strip()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.communicate("quit\n")


def start_katago(network, *options, **settings):
    settings = {
        "rules": "chinese",
        "logAllGTPCommunication": "false",
        "logSearchInfo": "false",
        "logToStderr": "false",
        "ponderingEnabled": "false",
        "numSearchThreads": 1,
        "numEigenThreadsPerModel": 1,
        "allowResignation": "true",
        "resignThreshold": -0.96,
        "resignConsecTurns": 3,
        **settings,
    }
    text = ",".join(f"{key}={value}" for key, value in settings.items())
    options = [*options, "-config", "/dev/null", "-model", network, "-override-config", text]
    return Engine("katago", "gtp", *options)


def set_katago_rules(katago, name):
    rules = dict(zip(["ko", "scoring", "tax", "suicide", "whiteHandicapBonus"], RULES[name]))
    katago("kata-set-rules " + json.dumps(rules | {"friendlyPassOk": False}, separators=",:"))


def ask_network(engine):
    """The policy with the pass last and -1 for illegal moves, White's chance, and White's lead."""
    words = engine("kata-raw-nn 0").replace("NAN", "-1").split()
    policy = words[words.index("policy") + 1:words.index("policyPass") + 2]
    policy.remove("policyPass")
    win, lead = (float(words[words.index(key) + 1]) for key in ["whiteWin", "whiteLead"])
    return list(map(float, policy)), win, lead
