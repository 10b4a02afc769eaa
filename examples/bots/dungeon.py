"""A client for Dungeon Escape. It needs only Python's standard library.

To learn or to search, hold games in a `dungeon env` process:

    env = Env()
    prompt, info = env.reset(seed=7)
    prompt, reward, terminated, truncated, info = env.step(prompt["answers"][0])

To play in a tournament, give play() a function that answers prompts.
"""
import json
import os
import subprocess
import sys


class Refused(Exception):
    """The game refused an answer or a request. Nothing has changed."""


class Connection:
    """Sends requests, and reads their replies."""

    def __init__(self, requests, replies):
        self.requests, self.replies = requests, replies

    def ask(self, **request):
        """Sends the fields that are not None, and returns the reply."""
        fields = {name: value for name, value in request.items() if value is not None}
        self.requests.write(json.dumps(fields).encode() + b"\n")
        self.requests.flush()
        line = self.replies.readline()
        if not line:
            raise EOFError("dungeon has stopped; any reason that it gave is above")
        reply = json.loads(line)
        if "error" in reply:
            raise Refused(reply["error"])
        return reply


class Game:
    """One game. `prompt` is its latest prompt, and `end` is None until it has ended.

    Use it in a `with` block, or call close(), since only so many games can be live at once.
    """

    def __init__(self, connection, number=None, prompt=None):
        self.connection, self.number, self.prompt, self.end = connection, number, prompt, None

    def step(self, answer):
        """Answers the prompt. Returns (prompt, reward, terminated, truncated, info), as Gymnasium does.

        The reward is 1 for the step that wins, and otherwise 0. info has the "events", and at last the "end".
        The step that ends the game returns the prompt that it answered.
        """
        reply = self.connection.ask(op="step", game=self.number, answer=str(answer))
        self.prompt, self.end = reply.pop("prompt", self.prompt), reply.get("end")
        won = self.end is not None and self.end["outcome"] == "won"
        return self.prompt, float(won), self.end is not None, False, reply

    def copy(self, seed=None, forecasts=False):
        """Returns a game at the same prompt, with the dice and all that is hidden drawn afresh.

        With forecasts, its prompts have the chances of winning whole fights, and take several times as long.
        """
        reply = self.connection.ask(op="copy", game=self.number, seed=seed, forecasts=forecasts)
        return Game(self.connection, reply["game"], reply["prompt"])

    def playout(self, games=100, seed=None, answer=None):
        """Returns the share of some copies that the careful bot wins, after giving answer if there is one."""
        reply = self.connection.ask(op="playout", game=self.number, games=games, seed=seed, answer=answer)
        return reply["wins"] / reply["games"]

    def close(self):
        """Drops the game."""
        if self.number and self.end is None:
            self.connection.ask(op="drop", game=self.number)
        self.number = None

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()


class Env(Game):
    """A `dungeon env` process, and the game that reset() last started in it.

    The flags choose the content, as in Env("--rules", "classic"). The variable DUNGEON can give the program's path.
    """

    def __init__(self, *flags):
        command = [os.environ.get("DUNGEON", "dungeon"), "env", *flags]
        try:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except FileNotFoundError:
            raise FileNotFoundError(f"cannot find {command[0]}; put it on the PATH, or set DUNGEON to its path") from None
        super().__init__(Connection(self.process.stdin, self.process.stdout))

    def reset(self, seed=None, options=None):
        """Drops the last game, and starts another. Returns (prompt, info), as Gymnasium does.

        options may be {"forecasts": True}: see copy().
        """
        super().close()
        reply = self.connection.ask(op="reset", seed=seed, **{"forecasts": False, **(options or {})})
        self.number, self.prompt, self.end = reply["game"], reply.pop("prompt", None), reply.get("end")
        return self.prompt, reply

    def close(self):
        """Ends the process, and with it every copy."""
        if self.process.returncode is None:
            self.process.communicate()


def play(answer):
    """Plays one game of a tournament, on standard input and output.

    answer(prompt, events, game) returns the line to type. events are the events and errors since the last prompt.
    game can be copied and played out, but not stepped. From here on, print() goes to standard error.
    """
    connection = Connection(sys.stdout.buffer, sys.stdin.buffer)
    sys.stdout = sys.stderr
    events = []
    for line in connection.replies:
        message = json.loads(line)
        if message["type"] != "prompt":
            events.append(message)
            continue
        reply = answer(message, events, Game(connection, 0, message))
        connection.requests.write(f"{reply}\n".encode())
        connection.requests.flush()
        events = []
