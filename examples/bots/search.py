"""A bot that tries its answers on copies of the game, and gives the one that turns out best.

It searches for weapons, in hard fights, and at a script's menus. The starter's rules decide the rest,
and play each try on until the party is free to act again.
"""
import dungeon
import starter as bot

TRIES = 6  # a copy has new dice, so each answer is tried on several
MOST_STEPS = 40
EASY_ODDS = 85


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
    values = {None: value(game)}
    for line in game.prompt["answers"]:
        if line.startswith("buy ") and line.split()[1] in weapons:
            values[line] = try_out(game, line, seed=0)
    return max(values, key=values.get)


def answer(prompt, events, game):
    usual = bot.answer(prompt, events, game)
    # Late in the game few doors are left, and their odds no longer say which weapons are good.
    if prompt["id"] == "shop" and prompt["state"]["rooms_cleared"] < 2 and usual not in ("buy armor 1", "buy pan 1"):
        return best_weapon(game) or usual
    if prompt["id"] == "choose" or prompt["id"] == "fight" and prompt["options"][0].get("odds", 0) < EASY_ODDS:
        return best_option(game)
    return usual


if __name__ == "__main__":
    dungeon.play(answer)
