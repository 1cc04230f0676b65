"""Observations, byte by byte, as the manual gives them."""

import baldosa
import numpy as np
import pytest

STEPS = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])


def test_a_snake_can_be_followed_from_its_tail_to_its_head():
    env = baldosa.Env("snake", level=1)
    first = env.reset(seed=0)[0][..., 0]
    items, has_ended = ((first >= 2) & (first <= 9)).sum(), False
    while not has_ended:
        action = env.bot_action()
        observation, _, has_ended, _, info = env.step(action)
        board = observation[..., 0]
        ((cell,), length) = np.argwhere((board >= 14) & (board <= 17)), 1
        while board[tuple(cell)] < 128:
            cell, length = cell + STEPS[(board[tuple(cell)] - 10) % 4], length + 1
        assert length == (board >= 10).sum() and board[tuple(cell)] % 4 == action - 1
    assert (length, items) == (info["stats"]["length"], info["stats"]["eaten"])


def test_a_room_shows_dirt_things_and_gauges(tmp_path):
    (tmp_path / "room.txt").write_text(
        '+------------+\n|(O)***"^"ooo|\n|###         |\n+------------+'
    )
    options = {"level": tmp_path / "room.txt", "battery": 4, "bag": 2}
    env = baldosa.Env("vacuum", **options)
    env.reset(seed=0)
    dirt, things, battery, bag = np.moveaxis(env.step(env.action_names.index("right"))[0], -1, 0)
    assert dirt.tolist() == [[0, 1, 0, 1], [0, 0, 0, 0]]
    assert things.tolist() == [[0, 3, 4, 0], [1, 0, 0, 0]]
    assert (battery == 191).all() and (bag == 127).all()
    short = baldosa.Env("vacuum", sight=1, **options).reset(seed=0)[0]
    assert short[0, :, :2].tolist() == [[0, 3], [2, 0], [0, 2], [0, 2]]


def test_a_workshop_piece_fits_where_its_bytes_equal_the_slots():
    env = baldosa.Env("workshop", level=3, mate="idle", window=3)
    seen, has_ended, fits = env.reset(seed=0)[0], False, 0
    while not has_ended:
        ground, piece, slot, poses, actor, _ = seen[1, 1].tolist()
        seen, reward, has_ended, _, _ = env.step(env.bot_action())
        if reward > 0:
            assert (ground, piece, poses % 8, actor // 4) == (3, slot, poses // 16, 49)
            assert seen[1, 1, 2] == 148
            fits += 1
    assert fits >= 4


@pytest.mark.parametrize(("game", "level"), [("snake", 4), ("vacuum", "flat"), ("workshop", 27)])
def test_a_window_is_a_part_of_the_whole_board(game, level):
    whole, near = (baldosa.Env(game, level=level, window=side) for side in (None, 9))
    whole.reset(seed=1), near.reset(seed=1)
    for _ in range(60):
        action = whole.bot_action()
        board, window = whole.step(action)[0], near.step(action)[0]
        plane, codes = {"snake": (0, range(128, 256)), "vacuum": (1, [3])}.get(
            game, (4, range(192, 256))
        )
        ((row, col),) = np.argwhere(np.isin(board[..., plane], codes))
        wide = np.pad(board.astype(int), [(4, 4), (4, 4), (0, 0)], constant_values=-1)
        part = wide[row : row + 9, col : col + 9]
        assert ((part == window) | (part < 0)).all()
