"""A bot that tries its answers on copies of the game, and gives the one that turns out best.

It searches for weapons, in hard fights, at a script's menus and at the doors' puzzles. The starter's rules
decide the rest, and play each try on until the party is free to act again.
"""
from collections import Counter
from itertools import permutations

import dungeon
import starter as bot

TRIES = 4  # a copy has new dice, so each answer is tried on several
MOST_STEPS = 40
EASY_ODDS = 85
BEATS = {"boulder": "parchment", "parchment": "shears", "shears": "boulder"}
codes = []  # those that the lock's hints still allow


def door_odds(state):
    return sum(door.get("odds", 0) for door in state.get("doors", []))


def value(game):
    """Guesses how well a game stands, in gold."""
    if game.end:
        return 5000 if game.end["outcome"] == "won" else -1000
    state = game.prompt["state"]
    held, party = state["inventory"], state["party"]
    health = sum(100 + 20 * member["fullness"] ** 0.5 for member in party + party[:1])  # the leader counts twice
    things = held["gold"] + held.get("ingredients", 0) + 30 * sum(held.get(thing, 0) for thing in ("bomb", "net"))
    return 800 * state["rooms_cleared"] + 2 * door_odds(state) + health + things - 8 * state["anger"]


def try_out(game, line, seed):
    """Gives an answer in a copy, plays on to the next turn, and returns the value there."""
    with game.copy(seed) as copy:
        for _ in range(MOST_STEPS):
            prompt, _, ended, _, info = copy.step(line)
            if ended or prompt["id"] in ("action", "shop"):
                break
            line = bot.answer(prompt, info["events"], copy)
        return value(copy)


def best_option(game):
    """Every option is tried on the same seeds, so that luck favours none of them.

    Running away is left out: it only puts a loss off, to where value() cannot see it.
    """
    options = game.prompt["options"]
    lines = [option["id"] for option in options if not option.get("flees")] or [options[0]["id"]]
    return max(lines, key=lambda line: sum(try_out(game, line, seed) for seed in range(TRIES)))


def best_weapon(game):
    """Returns the purchase that is worth the most, or None if none is worth its price."""
    weapons = [good["id"] for good in game.prompt["goods"] if good["group"] == "weapons"]
    with game.copy() as unchanged:
        values = {None: value(unchanged)}
    for line in game.prompt["answers"]:
        if line.startswith("buy ") and line.split()[1] in weapons:
            values[line] = try_out(game, line, seed=0)
    return max(values, key=values.get)


def best_hand(game):
    """Sees what the door throws in some copies, and beats its commonest hand."""
    thrown = Counter()
    for seed in range(3 * TRIES):
        with game.copy(seed) as copy:
            *_, info = copy.step("boulder")
            thrown.update(event["data"]["door"] for event in info["events"] if "door" in event.get("data", {}))
    return BEATS[max(BEATS, key=thrown.__getitem__)]


def next_code(lock, events):
    """A copy has another code, so this searches the codes themselves for one that fits every hint."""
    hint = next((event["data"] for event in events if "guess" in event.get("data", {})), None)
    if hint:
        guess, placed, present = hint["guess"], hint["placed"], hint["placed"] + hint["misplaced"]
        codes[:] = [c for c in codes if sum(map(str.__eq__, c, guess)) == placed and len(set(c) & set(guess)) == present]
    else:
        codes[:] = map("".join, permutations("123456789"[: lock["highest"]], lock["digits"]))
    return codes[0]


def answer(prompt, events, game):
    usual = bot.answer(prompt, events, game)
    if prompt.get("script") == "code_lock" and "data" in prompt:
        return next_code(prompt["data"], events)
    if prompt.get("script") == "boulder":
        return best_hand(game)
    if usual == "force":
        return "open"  # which sets one of those two puzzles
    # Late in the game few doors are left, and their odds no longer say which weapons are good.
    if prompt["id"] == "shop" and prompt["state"]["rooms_cleared"] < 2 and not usual.startswith(("buy armor", "buy pan")):
        return best_weapon(game) or usual
    if prompt["id"] == "choose" or prompt["id"] == "fight" and prompt["options"][0].get("odds", 0) < EASY_ODDS:
        return best_option(game)
    return usual


if __name__ == "__main__":
    dungeon.play(answer)
