"""Uses a trained policy. To train one, run `python -m baldosa.baselines.ippo`."""

import argparse
import contextlib
from pathlib import Path

import torch

import baldosa
from baldosa._policy import Caller
from baldosa.baselines._network import Policy, load


def watch(policy: Policy, options: argparse.Namespace) -> None:
    levels = baldosa.suite(policy.game, options.tier, "test")
    level, caller = options.level or levels, Caller(policy)
    env = baldosa.parallel_env(
        policy.game, version=1, level=level, window=policy.window, render_mode="human"
    )
    observations, infos = env.reset(seed=options.seed)
    while env.agents:
        seen = {agent: (observations[agent], infos[agent]["action_mask"]) for agent in env.agents}
        actions = {agent: caller.one(*it, is_start=False) for agent, it in seen.items()}
        observations, _, _, _, infos = env.step(actions)
    info = infos["player_0"]
    print(f"{'Won' if info['won'] else 'Lost'} {info['level']}, with {info['score']} points")


def bot(policy: Policy, _: argparse.Namespace) -> None:
    baldosa.run_bot(policy, policy.game, window=policy.window)


def benchmark(policy: Policy, options: argparse.Namespace) -> None:
    games = {"tiers": options.tiers, "episodes": options.episodes}
    result = baldosa.benchmark(policy, policy.game, window=policy.window, **games)
    options.file.with_suffix(".json").write_text(result.to_json())
    result.plot(options.file.with_suffix(".svg"))
    print(result)


def main() -> None:
    parser = argparse.ArgumentParser("python -m baldosa.baselines", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    abouts = {
        watch: "play a test level in this terminal",
        bot: "be an external bot, for baldosa's --bot",
        benchmark: "print the benchmark's table, and write its JSON and plot beside the file",
    }
    parsers = {run: commands.add_parser(run.__name__, help=about) for run, about in abouts.items()}
    for run, command in parsers.items():
        command.add_argument("file", type=Path, help="the policy, such as agent.pt")
        command.set_defaults(run=run)
    parsers[watch].add_argument("--tier", type=int, default=1, help="the suite's tier")
    parsers[watch].add_argument("--level", help="a built-in level or a file, in place of a tier")
    parsers[watch].add_argument("--seed", type=int, help="the game's seed, which picks the level")
    parsers[benchmark].add_argument(
        "--tiers", type=int, nargs="+", default=range(1, 6), help="all, if none is named"
    )
    parsers[benchmark].add_argument("--episodes", type=int, default=100, help="for each partner")
    options = parser.parse_args()
    torch.set_num_threads(1)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            options.run(load(options.file), options)
    except (OSError, ValueError) as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()
