"""Tests of the Python client. TestThePythonClient runs them."""
import copy
import multiprocessing
import os
import signal
import subprocess
import sys
import unittest

import dungeon


class Boxed:
    """Stands for one of NumPy's integers, which is not an int."""

    def __init__(self, value):
        self.item = lambda: value

    def __int__(self):
        return self.item()


class Interrupting:
    """Stands for the replies, when Ctrl-C comes after part of one has been read."""

    def __init__(self, connection):
        self.connection, self.replies = connection, connection.replies
        connection.replies = self

    def __iter__(self):
        self.replies.read(3)
        self.connection.replies = self.replies
        raise KeyboardInterrupt


class Client(unittest.TestCase):
    def setUp(self):
        self.env = dungeon.Env("--rules", "classic", max_steps=3)
        self.addCleanup(self.env.close)
        self.first, _ = self.env.reset(seed=7)

    def test_a_reply_is_never_the_one_before(self):
        want = self.env.playout(games=5, seed=1)
        Interrupting(self.env.connection)
        self.assertRaises(KeyboardInterrupt, self.env.copy)
        self.assertEqual(self.env.playout(games=5, seed=1), want)
        Interrupting(self.env.connection)
        self.assertRaises(KeyboardInterrupt, self.env.step, "leave")
        self.assertRaisesRegex(RuntimeError, "interrupted", self.env.step, "leave")
        self.assertEqual(self.env.reset(seed=7)[0], self.first)

    def test_a_seed_decides_the_later_resets(self):
        def three(env):
            env.reset(seed=7)
            return [(env.reset()[0], env.playout(games=20, seed=1)) for _ in range(3)]

        with dungeon.Env("--rules", "classic") as other:
            games = three(self.env)
            self.assertEqual(three(other), games)
        self.assertNotEqual(games[0], games[1])

    def test_numbers(self):
        self.assertEqual(self.env.reset(seed=Boxed(7))[0], self.first)
        self.assertEqual(self.env.playout(games=Boxed(5), seed=Boxed(1)), self.env.playout(games=5, seed=1))
        self.assertRaisesRegex(dungeon.Refused, "whole number", self.env.reset, -1)

    def test_a_deep_copy_is_another_game(self):
        with copy.deepcopy(self.env) as twin:
            self.assertNotEqual(twin.step("leave")[0], self.first)
            twin.reset(seed=8)
        self.assertEqual(self.env.copy().prompt["id"], self.first["id"])

    def test_a_forgotten_copy_is_dropped(self):
        number = self.env.copy().number
        self.assertRaisesRegex(dungeon.Refused, "dropped", self.env.connection.ask, op="copy", game=number)

    def test_a_game_is_truncated(self):
        self.assertEqual([self.env.step(line)[3] for line in ("leave", "n", "leave")], [False, False, True])

    @unittest.skipUnless(hasattr(os, "fork"), "needs fork")
    def test_closing_beside_a_pool(self):
        with multiprocessing.get_context("fork").Pool(1):
            self.env.close()
        self.assertIsNotNone(self.env.process.returncode)

    @unittest.skipUnless(hasattr(os, "fork"), "needs signals")
    def test_env_ends_with_its_owner(self):
        script = """import dungeon, os
env = dungeon.Env()
env.reset(1)
for _ in range(100):
    env.connection.requests.write(b'{"op":"playout","game":1,"games":100000}\\n')
env.connection.requests.flush()
os.kill(os.getpid(), 9)"""
        # The two processes share standard error, so it ends only when both have.
        done = subprocess.run([sys.executable, "-B", "-c", script], stderr=subprocess.PIPE, timeout=120)
        self.assertEqual((done.returncode, done.stderr), (-signal.SIGKILL, b""))


unittest.main()
