"""Networks of every version beside the answers that KataGo 1.17.2 gave for them, and ranks.
tests/bench/record_answers.py made katago-shapes.jsonl."""

import gzip
import json
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from program import Case, run

RANDOM = Path(os.environ["QS_RANDOM_NETWORK"])
HUMAN = Path(os.environ["QS_RANDOM_HUMAN_NETWORK"])
BUILT_IN = Path(os.environ["QS_BUILT_IN_NETWORK"])
WRITER = os.environ["QS_WRITE_NETWORK"]
REFERENCE = os.environ.get("QS_REFERENCE_DATA")
LINES = Path(__file__).with_name("katago-shapes.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]
TOLERANCES = {"whiteWin": 5e-4, "shorttermWinlossError": 2e-3}


class Networks(Case):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def talk(self, commands, *options):
        result = run("gtp", *options, input="\n".join(commands))
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout.split("\n\n")[:-1]

    def assert_answers(self, name, *options):
        cases = [case for case in CASES if case["network"] == name]
        replies = self.talk([each for case in cases for each in case["commands"]], *options)
        opinions = [reply.split() for reply in replies if "policy" in reply]
        self.assertGreater(len(cases), 0)
        for case, words in zip(cases, opinions, strict=True):
            policy = [word for word in words[words.index("policy"):] if "policy" not in word]
            owners = words[words.index("whiteOwnership") + 1:]
            for index, chance in case["policy"]:
                self.assertAlmostEqual(float(policy[index]) / chance, 1, delta=0.005)
            for index, share in case["ownership"]:
                self.assertAlmostEqual(float(owners[index]), share, delta=2e-3)
            for key, value in case["values"].items():
                actual = float(words[words.index(key) + 1])
                self.assertAlmostEqual(actual, value, delta=TOLERANCES.get(key, 0.02), msg=key)

    def test_every_shape_agrees_with_katago(self):
        path = self.folder / "network.bin"
        for shape in subprocess.check_output(WRITER, text=True).split():
            with self.subTest(shape):
                subprocess.run([WRITER, path, shape], check=True)
                option = "--human-network" if shape == "human" else "--network"
                self.assert_answers(shape, option, path)

    @unittest.skipUnless(REFERENCE, "QS_REFERENCE_DATA is not set")
    def test_trained_transformers_agree_with_katago(self):
        paths = list(Path(REFERENCE, "networks", "transformers").iterdir())
        self.assertEqual(len(paths), 2)
        for path in paths:
            self.assert_answers(path.name, "--network", path)

    def test_a_rank_plays_by_its_profile(self):
        def play(*options, first=()):
            commands = [*first, "boardsize 9", *["genmove b", "genmove w"] * 5]
            seeded = ["--human-network", HUMAN, "--seed", "1", "--threads", "1", "--visits", "1"]
            return self.talk(commands, *seeded, *options)[-10:]

        weak = play("--rank", "20k")
        self.assertEqual(weak, play(first=["kata-set-param humanSLProfile rank_20k"]))
        self.assertNotEqual(weak, play("--rank", "proyear_1900"))
        self.assertNotEqual(weak, play())

    def test_beside_a_large_network_the_one_that_moves_also_reports(self):
        large = self.folder / "large.bin"
        subprocess.run([WRITER, large, "tf2-b10c384"], check=True)
        commands = ["boardsize 5", "play b C3", "play w C2", "play b D2", "play w B2"]
        seeded = ["--seed", "1", "--threads", "1", "--visits", "20", "--level", "9"]

        def ask(*options):
            return self.talk([*commands, "kata-genmove_analyze b 100000"], *seeded, *options)[-1]

        self.assertIn("info move", ask())
        self.assertEqual(ask("--network", large), ask())

    def test_the_profile_parameter(self):
        commands = [
            ("kata-raw-human-nn 0", "? humanSLProfile is not set"),
            ("kata-set-param humanSLProfile 30k", "? unknown profile"),
            ("kata-set-param maxVisits 3", "? unknown parameter"),
            ("kata-set-param humanSLProfile preaz_3d_7k", "= "),
            ("kata-get-param humanSLProfile", "= preaz_3d_7k"),
            ("kata-set-param humanSLProfile _", "= "),
            ("kata-get-param humanSLProfile", "= "),
        ]
        replies = self.talk([pair[0] for pair in commands], "--human-network", HUMAN)
        self.assertEqual(replies, [pair[1] for pair in commands])
        self.assertIn("no human network", self.talk(["kata-set-param humanSLProfile 1d"])[0])

    def test_refusals(self):
        self.assert_refused("needs the human network", "gtp --rank 5k")
        self.assert_refused("20k to 9d", "gtp --rank 25k")
        self.assert_refused("either", "gtp --rank 5k --level 3")
        self.assert_refused("cannot analyse", "gtp --network", HUMAN)
        self.assert_refused("not the human network", "gtp --human-network", RANDOM)

    def test_the_largest_network_that_works_is_chosen(self):
        environment = {**os.environ, "XDG_DATA_HOME": self.folder}
        folder = self.folder / "queenstone" / "networks"
        folder.mkdir(parents=True)
        trained = gzip.decompress(BUILT_IN.read_bytes())

        def install(name, contents, padding):
            noise = random.Random(1).randbytes(padding)
            (folder / name).write_bytes(gzip.compress(contents + noise, 1))

        def ask(*options):
            return run("gtp", *options, input="kata-raw-nn 0", env=environment)

        built_in = ask().stdout
        self.assertEqual(built_in, ask("--network", BUILT_IN).stdout)
        install("tiny.bin.gz", RANDOM.read_bytes(), 0)
        install("newer.bin.gz", b"n 18 ", 3 * 10**6)
        install("human.bin.gz", HUMAN.read_bytes(), 3 * 10**6)
        whole = gzip.compress(trained + random.Random(1).randbytes(3 * 10**6), 0)
        (folder / "half.bin.gz").write_bytes(whole[:len(whole) // 2])
        self.assertEqual((ask().stdout, ask().stderr), (built_in, ""))

        # Its last weight differs.
        install("large.bin.gz", trained[:-5] + bytes(4) + b"\n", 10**6)
        large = ask("--network", folder / "large.bin.gz").stdout
        self.assertEqual(ask().stdout, large)
        self.assertNotEqual(large, built_in)

        install("larger.bin.gz", RANDOM.read_bytes(), 4 * 10**6)
        self.assertEqual(ask().stdout, large)
        self.assertRegex(ask().stderr, "larger.bin.gz.*self-test")


tap.main()
