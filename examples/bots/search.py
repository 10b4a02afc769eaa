"""A bot that tries its answers on copies of the game, and gives the one that turns out best.

It searches in hard fights and at the doors' puzzles, and shops by the odds that each purchase would give.
The starter's rules decide the rest, and play each try on until the party is free to act again.
"""
from collections import Counter
from itertools import permutations

import dungeon
import starter as bot

TRIES = 5  # a copy has new dice, so each answer is tried on several
MOST_STEPS = 40
EASY_ODDS = 60
BEATS = {"boulder": "parchment", "parchment": "shears", "shears": "boulder"}
codes = []  # those that the lock's hints still allow


def prospects(outcome):
    """Adds up the chances of the fights ahead. The worst door is left out, since the boss will take it."""
    wins = sorted(door["win"] for door in outcome["doors"])[1:]
    return sum(wins) + 150 * (outcome["boss"] / 100) ** (1 / 3)


def value(game):
    """Guesses how well a game stands, in gold."""
    if game.end:
        return 5000 if game.end["outcome"] == "won" else -1000
    state = game.prompt["state"]
    held, party = state["inventory"], state["party"]
    health = sum(100 + 20 * member["fullness"] ** 0.5 for member in party + party[:1])  # the leader counts twice
    things = held["gold"] + held.get("ingredients", 0) + 30 * sum(held.get(thing, 0) for thing in ("bomb", "net"))
    return 800 * state["rooms_cleared"] + health + things - 8 * state["anger"]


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


def best_purchase(prompt):
    """Returns the weapon or relic that improves the fights ahead the most for its price, or None."""
    now, gains = prospects(prompt["state"]), {None: 0}
    for good in prompt["goods"]:
        if good["group"] in ("weapons", "relics") and f"buy {good['id']} 1" in prompt["answers"]:
            gains[f"buy {good['id']} 1"] = prospects(good) - now - 0.4 * good["price"]
    return max(gains, key=gains.get)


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


def true_handle(claims):
    """Each claim lists the handles that would make it true, and exactly one claim is a lie."""
    handles = Counter(handle for claim in claims for handle in claim)
    return next(handle for handle, truths in handles.items() if truths == len(claims) - 1)


def answer(prompt, events, game):
    usual = bot.answer(prompt, events, game)
    script, data = prompt.get("script"), prompt.get("data")
    if script == "code_lock" and data:
        return next_code(data, events)
    if script == "boulder":
        return best_hand(game)
    if script == "brass_faces" and data:
        return true_handle(data["claims"])
    if script == "heavy_key":
        return str((data["keys"] + 1) // 3) if data else "try"  # a third on each pan, and a third aside
    if usual == "force":
        return "open"  # which sets one of those puzzles, or names a price
    if prompt["id"] == "shop" and "doors" in prompt["state"] and not usual.startswith(("buy armor", "buy pan")):
        return best_purchase(prompt) or usual
    if prompt["id"] == "fight" and prompt["options"][0].get("odds", 0) < EASY_ODDS:
        return best_option(game)
    return usual


if __name__ == "__main__":
    dungeon.play(answer)
