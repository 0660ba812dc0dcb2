"""How a city's folder keeps what it is given."""

from typing import NamedTuple

import numpy as np

from engine.storage.folder import new_folder, open_folder


class Pair(NamedTuple):
    one: np.ndarray
    other: np.ndarray


def test_equal_arrays_are_stored_once_and_still_change_apart(tmp_path):
    with new_folder(tmp_path / "city") as folder:
        folder.save("a", Pair(np.arange(3), np.arange(3)))
        folder.save("b", Pair(np.arange(3), np.arange(3)[::-1]))
    city = open_folder(tmp_path / "city")
    assert len(list(city.path.glob("*.npy"))) == 2
    city.load("a", Pair).one[0] = 7
    assert np.array(city.load("b", Pair)).tolist() == [[0, 1, 2], [2, 1, 0]]
    with new_folder(tmp_path / "copy", like=city) as folder:
        folder.save("a", Pair(np.ones(3), np.zeros(3)))
    copy = open_folder(tmp_path / "copy", like=city)
    assert np.array(copy.load("a", Pair) + copy.load("b", Pair)).tolist() == [
        [1, 1, 1],
        [0, 0, 0],
        [0, 1, 2],
        [2, 1, 0],
    ]
    assert city.load("a", Pair).one.tolist() == [0, 1, 2]
