"""Times COUNT steps, copies or resets through the Python client: env_speed.py step|copy|reset COUNT

It prints the microseconds that each took, by the clock and then in the CPU time of both processes.
"""
import os
import random
import sys
import time

import dungeon


def step(env):
    """Plays at random, and starts another game when one ends."""
    answers = [line for line in env.prompt["answers"] if line != "giveup"]
    if env.step(random.choice(answers or ["123"]))[2]:
        env.reset(random.randrange(10**9))


def copy(env):
    """Copies and drops. It steps now and then, so as to copy every kind of prompt."""
    env.copy().close()
    if random.random() < 0.05:
        step(env)


def reset(env):
    env.reset(random.randrange(10**9))


def cost(work, count):
    random.seed(1)
    clock, cpu = time.perf_counter(), sum(os.times()[:4])
    with dungeon.Env() as env:
        env.reset(1)
        for _ in range(count):
            work(env)
    return time.perf_counter() - clock, sum(os.times()[:4]) - cpu


work, count = {"step": step, "copy": copy, "reset": reset}[sys.argv[1]], int(sys.argv[2])
print(*(1e6 * (whole - start) / count for whole, start in zip(cost(work, count), cost(work, 0))))
