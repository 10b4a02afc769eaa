"""A program that plays, to improve on. docs/json.md has the protocol.

    dungeon simulate --bot-command "python3 starter.py" --games 50

The game writes one JSON object a line. Each prompt takes one line in reply.
Print anything else to standard error.
"""
import json
import sys

shopping = ["buy armor 5", "buy rapier 2", "buy axe 2", "buy club", "buy pan", "buy ingredients 20"]


def act(offered, state):
    hungriest = min(member["fullness"] for member in state["party"])
    food = state["inventory"].get("ingredients", 0) // 5 * 5
    if hungriest < 20 and food > 0 and "pan" in state["inventory"] and "cook" in offered:
        return f"cook pan {food}"
    weakest = min(state.get("doors", []), key=lambda door: door["rating"], default=None)
    if weakest and weakest["position"] != state["position"]:
        return "go {} {}".format(*weakest["position"])
    if "force" in offered and state["inventory"]["keys"] == 0:
        return "force"
    if "open" in offered:
        return "open"
    return "go room" if state["rooms_cleared"] < 5 else "go exit"


def answer(prompt):
    options = prompt["options"]
    if prompt["id"] == "shop":
        return shopping.pop(0) if shopping else "leave"
    if prompt["id"] == "action":
        return act([option["id"] for option in options], prompt["state"])
    if prompt["id"] == "fight":
        return max(options, key=lambda option: option.get("odds", 0))["id"]
    # The first option is y at a confirmation. A name or a riddle has none.
    return options[0]["id"] if options else "Pat"


refused = False
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "error":
        refused = True
    elif message["type"] == "prompt":
        lost_its_way = refused and message["id"] == "action"
        print("giveup" if lost_its_way else answer(message), flush=True)  # without the flush, both sides wait
        refused = False
