"""Walking times between one place and many points, by a bounded Dijkstra search."""

import numpy as np

from engine.base.arrays import Floats, Ints, Records
from engine.routing.dijkstra import Going, plain_seconds
from engine.routing.hazards import Hazards
from engine.routing.legs import SNAP_WITHIN_M
from engine.routing.network import load_network, network_name
from engine.routing.snap import TIE_M, anchors_near, terminals_at, terminals_of, without
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets


class Reach:
    """One walker's network. Safe to share between threads."""

    def __init__(self, folder: CityFolder, streets: Streets, *, step_free: bool) -> None:
        name = network_name("walk", step_free=step_free)
        self.kmh: float = folder.facts["networks"][name]
        self._streets = streets
        self._network = load_network(folder, name)
        self._arcs = self._network.arcs
        self._hazards = Hazards(folder, name)

    def points(self, xy: Floats, within_m: float) -> list[Records]:
        """Where each point meets the streets: nowhere if they are further than `within_m`."""
        grid, handicap_m = self._streets.grid, self._arcs.handicap_m
        return [anchors_near(grid, handicap_m, x, y, float(within_m), TIE_M)[:1] for x, y in xy.tolist()]

    def seconds(
        self,
        xy: tuple[float, float],
        points: Records,
        within_s: float,
        *,
        inwards: bool = False,
        closed: Ints | None = None,
        radius_m: float = 0.0,
        slack_m: float = TIE_M,
    ) -> Floats:
        """At the usual pace from `xy` to each point, or `inwards` from each; infinite beyond `within_s`.

        The walk may start on any street that is at most `slack_m` further off than the nearest.
        """
        handicap_m, edge_m = self._arcs.handicap_m, self._streets.graph.edge_m
        if closed is not None:
            handicap_m = without(handicap_m, closed)
        anchors = anchors_near(self._streets.grid, handicap_m, *xy, SNAP_WITHIN_M + radius_m, slack_m)
        seeds = terminals_of(anchors, self._network, edge_m, not inwards)
        links = self._network.backward if inwards else self._network.forward
        going = Going(links, self._arcs.seconds, self._hazards.penalties, handicap_m, 1.0)
        ends = terminals_at(points, self._streets.grid, self._network, handicap_m, edge_m, inwards)
        if closed is not None and len(closed):  # a point at the end of a closed edge is still reached
            ends = ends[(ends["share"] == 0) | np.isfinite(handicap_m[ends["arc"] >> 1])]
        seconds = plain_seconds(going, seeds, ends, len(points), float(within_s))
        seconds += points["gap_m"] / (self.kmh / 3.6)
        seconds[seconds > within_s] = np.inf
        return seconds
