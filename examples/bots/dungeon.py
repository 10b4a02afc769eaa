"""A client for Dungeon Escape. It needs only Python's standard library.

To learn or to search, hold games in a `dungeon env` process:

    env = Env()
    prompt, info = env.reset(seed=7)
    prompt, reward, terminated, truncated, info = env.step(prompt["answers"][0])

To play in a tournament, give play() a function that answers prompts.
"""
import json
import os
import random
import subprocess
import sys


class Refused(Exception):
    """The game refused an answer or a request. Nothing has changed."""


class Connection:
    """Sends requests, and reads their replies."""

    def __init__(self, requests, replies):
        self.requests, self.replies = requests, replies
        self.owner, self.last_id = os.getpid(), 0
        self.to_drop = []  # the numbers of games that nothing refers to any more

    def ask(self, **request):
        """Sends the fields that are not None, and returns the reply."""
        if os.getpid() != self.owner:
            raise RuntimeError("an Env cannot be shared with a forked process; make one in each")
        while self.to_drop:
            self.exchange({"op": "drop", "game": self.to_drop.pop()})
        reply = self.exchange({name: value for name, value in request.items() if value is not None})
        if "error" in reply:
            raise Refused(reply["error"])
        return reply

    def exchange(self, request):
        """Passes over the late replies to requests that a time-out or Ctrl-C interrupted."""
        self.last_id += 1
        line = json.dumps({"id": self.last_id, **request}, default=lambda number: number.item())  # NumPy's have item()
        self.requests.write(line.encode() + b"\n")
        self.requests.flush()
        starts = b'{"id":%d,' % self.last_id, b'{"id":%d}' % self.last_id
        for line in self.replies:
            if line.startswith(starts):
                reply = json.loads(line)
                del reply["id"]
                return reply
            if line.startswith(b'{"error":'):  # the request could not be read, and so neither could its id
                return json.loads(line)
        raise EOFError("dungeon has stopped; any reason that it gave is above")


class Game:
    """One game. `prompt` is its latest prompt, and `end` is None until it has ended.

    Only so many games can be live at once. One is dropped by close(), by the end of a `with` block, or when nothing refers to it.
    """

    def __init__(self, connection, number=None, prompt=None, max_steps=10_000):
        self.connection, self.number, self.prompt, self.end = connection, number, prompt, None
        self.max_steps, self.steps, self.is_interrupted = max_steps, 0, False

    def ask(self, op, **fields):
        """Sends a request about this game."""
        if self.is_interrupted:
            raise RuntimeError("a step of this game was interrupted, and its reply is lost; reset it, or use a copy from before")
        return self.connection.ask(op=op, game=self.number, **fields)

    def step(self, answer):
        """Answers the prompt. Returns (prompt, reward, terminated, truncated, info), as Gymnasium does.

        The reward is 1 for the step that wins, and otherwise 0. info has the "events", and at last the "end".
        The step that ends the game returns the prompt that it answered. A game is truncated after max_steps steps.
        """
        try:
            reply = self.ask("step", answer=str(answer))
            self.prompt, self.end = reply.pop("prompt", self.prompt), reply.get("end")
        except BaseException as failure:
            self.is_interrupted = not isinstance(failure, Refused)
            raise
        self.steps += 1
        terminated = self.end is not None
        won = terminated and self.end["outcome"] == "won"
        return self.prompt, float(won), terminated, not terminated and self.steps >= self.max_steps, reply

    def copy(self, seed=None, forecasts=False):
        """Returns a game at the same prompt, with the dice and all that is hidden drawn afresh.

        With forecasts, its prompts have the chances of winning whole fights, and take several times as long.
        """
        reply = self.ask("copy", seed=seed, forecasts=forecasts)
        game = Game(self.connection, reply["game"], reply["prompt"], self.max_steps)
        game.steps = self.steps
        return game

    def __deepcopy__(self, memo):
        """Is like copy(), but gives an object of the same class, with the same forecasts."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, number=None, process=None)
        if self.number is not None and self.end is None:
            reply = self.ask("copy")
            twin.number, twin.prompt = reply["game"], reply["prompt"]
        return twin

    def playout(self, games=100, seed=None, answer=None):
        """Returns the share of some copies that the careful bot wins, after giving answer if there is one."""
        reply = self.ask("playout", games=games, seed=seed, answer=answer)
        return reply["wins"] / reply["games"]

    def drop(self):
        """Has the game dropped before the next request."""
        if self.number and self.end is None:
            self.connection.to_drop.append(self.number)
        self.number = None

    close = __del__ = drop

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()


class Env(Game):
    """A `dungeon env` process, and the game that reset() last started in it.

    The flags choose the content, as in Env("--rules", "classic"). The variable DUNGEON can give the program's path.
    """

    def __init__(self, *flags, max_steps=10_000):
        super().__init__(None, max_steps=max_steps)
        self.next_seed = None
        command = [os.environ.get("DUNGEON", "dungeon"), "env", "--with-parent", *flags]
        try:
            # In a session of its own, it survives a Ctrl-C that this program catches.
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        except FileNotFoundError:
            raise FileNotFoundError(f"cannot find {command[0]}; put it on the PATH, or set DUNGEON to its path") from None
        self.connection = Connection(self.process.stdin, self.process.stdout)

    def reset(self, seed=None, options=None):
        """Drops the last game, and starts another. Returns (prompt, info), as Gymnasium does.

        A seed also decides the games of the later resets that have none. options may be {"forecasts": True}: see copy().
        """
        self.drop()
        seed = self.next_seed if seed is None else seed
        reply = self.connection.ask(op="reset", seed=seed, **{"forecasts": False, **(options or {})})
        if seed is not None:
            self.next_seed = random.Random(int(seed)).getrandbits(53)
        self.number, self.prompt, self.end = reply["game"], reply.pop("prompt", None), reply.get("end")
        self.steps, self.is_interrupted = 0, False
        return self.prompt, reply

    def close(self):
        """Ends the process, and with it every copy. A deep copy has no process of its own, and only drops its game."""
        self.drop()
        if self.process is not None and os.getpid() == self.connection.owner:
            with self.process:
                self.process.kill()


def play(answer):
    """Plays one game of a tournament, on standard input and output.

    answer(prompt, events, game) returns the line to type. events are the events and errors since the last prompt.
    game can be copied and played out, but not stepped. From here on, print() goes to standard error.
    """
    connection = Connection(sys.stdout.buffer, sys.stdin.buffer)
    sys.stdout = sys.stderr
    events = []
    for line in connection.replies:
        if not line.startswith(b'{"type":'):
            continue  # the late reply to a request that was interrupted
        message = json.loads(line)
        if message["type"] != "prompt":
            events.append(message)
            continue
        reply = answer(message, events, Game(connection, 0, message))
        connection.requests.write(f"{reply}\n".encode())
        connection.requests.flush()
        events = []
