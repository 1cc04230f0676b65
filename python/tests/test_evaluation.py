"""`evaluate`, in this process and on executors."""

import json
import os
import random
from concurrent.futures import ThreadPoolExecutor

import baldosa
import numpy as np
import pytest
from distributed import Client, Future, LocalCluster


def wanderer(last_words=None):
    """A stateful, random policy. It can be set to kill the first worker that gets seed 20."""

    class Wanderer:
        def reset(self, seed):
            self.random = np.random.default_rng(seed)
            if last_words and seed == 20 and not last_words.exists():
                last_words.write_text(str(os.getpid()))
                os._exit(1)

        def __call__(self, observation):
            return self.random.integers(1, 9)

    return Wanderer()


def local_cluster(folder):
    return LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        local_directory=folder,
    )


def test_a_built_in_bot_gets_the_results_of_run(command):
    words = ["run", "snake", "--level=4", "--bot=greedy", "--seed=3", "--episodes=8", "--json"]
    lines = map(json.loads, command(*words).splitlines())
    ours = baldosa.evaluate("greedy", "snake", level=4, seed=3, episodes=8)
    assert [(episode.seed, episode.outcome, episode.ticks, episode.score) for episode in ours] == [
        (line["seed"], line["outcome"], line["ticks"], line["score"]) for line in lines
    ]


def test_an_endless_episode_is_truncated_and_a_policys_error_propagates():
    (episode,) = baldosa.evaluate(lambda _: 0, "vacuum", episodes=1, max_episode_steps=9, cat="off")
    assert episode == baldosa.Episode(0, "timeout", False, 9, 0)
    with ThreadPoolExecutor(2) as pool, pytest.raises(ValueError, match="action 77"):
        baldosa.evaluate(lambda _: 77, "vacuum", executor=pool)


def test_threads_get_the_local_results():
    with ThreadPoolExecutor(3) as pool:
        spread = baldosa.evaluate(wanderer(), "vacuum", episodes=300, battery=20, executor=pool)
    assert spread == baldosa.evaluate(wanderer(), "vacuum", episodes=300, battery=20)


def test_a_dask_cluster_that_loses_a_worker_gets_the_local_results(tmp_path):
    last_words = tmp_path / "died"
    with local_cluster(tmp_path) as cluster, Client(cluster) as client:
        workers = client.run(os.getpid).values()
        executor = client.get_executor()
        spread = baldosa.evaluate(wanderer(last_words), "vacuum", episodes=40, executor=executor)
    assert int(last_words.read_text()) in workers
    assert spread == baldosa.evaluate(wanderer(), "vacuum", episodes=40)
    assert len({episode.score for episode in spread}) > 10


def test_a_result_that_dask_loses_as_it_arrives_is_played_again(tmp_path, monkeypatch):
    fetch, lost = Future._result, []

    async def fetch_and_lose_one(future, **options):
        result = await fetch(future, **options)
        if not lost:
            lost.append(future)
            future._state.lose()
        return result

    monkeypatch.setattr(Future, "_result", fetch_and_lose_one)
    with local_cluster(tmp_path) as cluster, Client(cluster) as client:
        spread = baldosa.evaluate(wanderer(), "vacuum", episodes=4, executor=client.get_executor())
    assert lost and spread == baldosa.evaluate(wanderer(), "vacuum", episodes=4)


def test_dask_plays_each_evaluation_anew(tmp_path):
    def policy(_):
        return random.randrange(1, 9)

    with local_cluster(tmp_path) as cluster, Client(cluster) as client:
        # Dask caches a result for as long as any future refers to it.
        futures, submit = [], client.submit
        client.submit = lambda *args, **kw: futures.append(submit(*args, **kw)) or futures[-1]
        options = {"episodes": 20, "battery": 50, "executor": client.get_executor()}
        first, second = (baldosa.evaluate(policy, "vacuum", **options) for _ in range(2))
    assert len(futures) == 40 and first != second
