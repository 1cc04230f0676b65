"""Replays are exported to Minari, and read back."""

import os
import tempfile
import warnings
from pathlib import Path

import baldosa
import minari
import numpy as np

GOLDEN = Path(__file__).parents[2] / "crates/arcade/tests/golden"
REPLAYS = [GOLDEN / "workshop-1-swapped.json", GOLDEN / "workshop-5-1.json"]

# Minari asks for more details of where a dataset comes from.
warnings.filterwarnings("ignore", ".* None")
with tempfile.TemporaryDirectory() as folder:
    os.environ["MINARI_DATASETS_PATH"] = folder
    for number, window in enumerate([None, 5]):
        name = f"baldosa/people-v{number}"
        baldosa.export_minari(REPLAYS, name, window=window, author="Baldosa")
        episodes = list(minari.load_dataset(name).iterate_episodes())
        steps = list(baldosa.load_replay(REPLAYS[0], window=window))
        second_seat = episodes[1]
        grids = second_seat.observations["grid"] if window else second_seat.observations
        expected = [
            (step.observations["grid"] if window else step.observations)[1] for step in steps
        ]
        assert len(episodes) == 4
        assert np.array_equal(grids[:-1], expected)
        assert list(second_seat.infos["is_person"][:-1]) == [step.is_person[1] for step in steps]
        assert second_seat.truncations[-1] and episodes[2].terminations[-1]
        print(f"Minari read back {len(episodes)} episodes with window={window}")
