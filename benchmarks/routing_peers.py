"""OSRM and Valhalla, in their own environment. Each line of input is a job, and gets a line of output."""

import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import osrm
import valhalla

OSRM_HOME = Path(osrm.__file__).parent
PROFILES = {"walk": ("foot", "pedestrian"), "bike": ("bicycle", "bicycle"), "car": ("car", "auto")}

engines: dict[str, Any] = {}


def run(*command: object) -> float:
    start = time.perf_counter()
    subprocess.run([str(word) for word in command], check=True, capture_output=True)
    return time.perf_counter() - start


def build_osrm(osm: str, folder: str, mode: str) -> dict[str, Any]:
    source, base = Path(folder, f"{mode}.osm.pbf"), Path(folder, f"{mode}.osrm")
    source.symlink_to(Path(osm).resolve())
    profile = OSRM_HOME / "share" / "profiles" / f"{PROFILES[mode][0]}.lua"
    seconds = run(OSRM_HOME / "bin" / "osrm-extract", "-p", profile, source)
    seconds += sum(run(OSRM_HOME / "bin" / tool, base) for tool in ("osrm-partition", "osrm-customize"))
    engines[mode] = osrm.OSRM(storage_config=str(base), algorithm="MLD", use_shared_memory=False)
    return {"seconds": seconds, "server": [str(OSRM_HOME / "bin" / "osrm-routed"), "-a", "MLD", str(base)]}


def build_valhalla(osm: str, folder: str) -> float:
    config = valhalla.get_config(tile_extract="", tile_dir=folder)
    Path(folder, "valhalla.json").write_text(json.dumps(config))
    seconds = run(
        Path(valhalla.__file__).parent / "bin" / "valhalla_build_tiles",
        "-c",
        Path(folder, "valhalla.json"),
        osm,
    )
    engines["valhalla"] = valhalla.Actor(config)
    return seconds


def time_routes(peer: str, mode: str, trips: list[list[list[float]]]) -> list[float]:
    """Processor milliseconds for each trip of (lon, lat) pairs; NaN where the peer finds no route."""
    times = []
    for trip in trips:
        places = [{"lon": lon, "lat": lat} for lon, lat in trip]
        request = json.dumps({"locations": places, "costing": PROFILES[mode][1]})
        start = time.process_time()
        try:
            if peer == "valhalla":
                engines[peer].route(request)
            else:
                ends = [tuple(place) for place in trip]
                engines[mode].Route(
                    osrm.RouteParameters(
                        coordinates=ends,
                        steps=True,
                        overview="full",
                        geometries="geojson",
                        generate_hints=False,
                    )
                )
            times.append((time.process_time() - start) * 1000)
        except RuntimeError:
            times.append(float("nan"))
    return times


if __name__ == "__main__":
    for line in sys.stdin:
        job, arguments = json.loads(line)
        print(json.dumps(globals()[job](*arguments)), flush=True)
