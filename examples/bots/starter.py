"""A bot that decides by a few fixed rules, to improve on.

Each function gets a prompt of the JSON protocol, and returns the line to type.
"""
from collections import Counter

import dungeon

GOOD_ODDS = 55  # in percent


def shop(prompt):
    """Buys armor, a pan, weapons of the kind that most doors are weak to, and then food."""
    state, goods = prompt["state"], prompt["goods"]
    held, traits = Counter(state["inventory"]), state.get("traits", {})
    weaknesses = Counter(traits[trait].get("weakness") for door in state.get("doors", []) for trait in door["traits"])
    weapons = [good for good in goods if good["group"] == "weapons"]
    wanted = {"armor": len(state["party"]), "pan": 1}
    if weapons and sum(held[good["id"]] for good in weapons) < len(state["party"]):
        affordable = [good for good in weapons if good["price"] <= 15] or weapons
        best = max(affordable, key=lambda good: 3 * sum(weaknesses[tag] for tag in good["tags"]) + good.get("bonus", 0))
        wanted[best["id"]] = len(state["party"])
    wanted.update(ingredients=20, bomb=2, net=2, salve=1)
    for thing, count in wanted.items():
        amounts = [int(line.split()[2]) for line in prompt["answers"] if line.startswith(f"buy {thing} ")]
        lacking = count - held[thing]
        if thing == "ingredients":
            lacking -= lacking % 5  # it is sold in portions
        if amounts and lacking > 0:
            return f"buy {thing} {min(lacking, max(amounts))}"
    return "leave"


def act(prompt):
    """Eats when someone is hungry, and otherwise makes for the easiest door and goes in."""
    state, answers = prompt["state"], prompt["answers"]
    meals = [line for line in answers if line.startswith("cook ")]
    if meals and min(member["fullness"] for member in state["party"]) < 30:
        return meals[-1]
    door = max(state.get("doors", []), key=lambda door: door.get("odds", -1), default=None)
    if door and door["position"] != state["position"]:
        return "go {} {}".format(*door["position"])
    for way in ("pick", "open" if state["inventory"]["keys"] else "force", "open"):
        if way in answers:
            return way
    return "go room" if state["rooms_cleared"] < 5 else "go exit"


def fight(prompt):
    """Attacks while the odds are good, and otherwise takes the option that deals the most hits on average."""
    options = prompt["options"]
    if options[0].get("odds", 0) >= GOOD_ODDS:
        return options[0]["id"]
    return max(options, key=lambda option: option.get("odds", 0) * option.get("hits", 1))["id"]


def answer(prompt, events, game):
    """events are those since the last prompt. search.py shows what game is for."""
    if any(event["type"] == "error" for event in events) and prompt["answers"]:
        return prompt["answers"][-1]  # the last line was refused, and these never are
    if prompt["id"] == "shop":
        return shop(prompt)
    if prompt["id"] == "action":
        return act(prompt)
    if prompt["id"] == "fight":
        return fight(prompt)
    if prompt["id"] == "choose":
        return max(prompt["options"], key=lambda option: option.get("worth", 0))["id"]
    # The first answer is y at a confirmation. A name or a riddle has none.
    return prompt["answers"][0] if prompt["answers"] else "Pat"


if __name__ == "__main__":
    dungeon.play(answer)
