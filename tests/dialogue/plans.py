"""First messages to follow up on, in the notation of the examples."""

HERE = {"lat": 60.171, "lon": 24.941}
KIASMA = "Museum of Modern Art Kiasma"  # as a sight
TO_OODI = "<go> from [Ateneum|from] to [Oodi|to]"
WITH_STOPS = f"{TO_OODI} via [Kiasma|via] and [Stockmann|via]"
LOOP = "<go loop> a [5 km|target] loop from [Kiasma|from]"
TOUR = "<tour> [3 hours|target] from [Ateneum|from] with [Kiasma|via] and [Kamppi Chapel|via]"


def stops(reply):
    return [each["name"] for each in reply.trip["via"]]


def visits(reply):
    return [each["name"] for each in reply["stops"]]
