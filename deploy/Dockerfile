# From the root of a clone: docker build -f deploy/Dockerfile -t wayword .
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN python3 -m venv /opt/wayword && /opt/wayword/bin/pip install --no-cache-dir --constraint constraints.txt ".[elevation]"

FROM python:3.11-slim-bookworm
# The wheels of osmium and rasterio leave this library to the system.
RUN apt-get update && apt-get install --yes --no-install-recommends libexpat1 && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --home-dir /var/lib/wayword --no-create-home wayword \
    && install --directory --owner wayword --group wayword --mode 700 /var/lib/wayword
COPY --from=build /opt/wayword /opt/wayword
# Wayword writes only to this volume and to /tmp, so the rest can be read-only.
ENV PATH=/opt/wayword/bin:$PATH \
    HOME=/var/lib/wayword \
    WAYWORD_HOME=/var/lib/wayword/home \
    XDG_CACHE_HOME=/var/lib/wayword/cache \
    NUMBA_CACHE_DIR=/var/lib/wayword/cache/numba
VOLUME /var/lib/wayword
WORKDIR /var/lib/wayword
USER 10001:10001
EXPOSE 5005
# The first start compiles the search, and builds the demo if no city is given.
HEALTHCHECK --start-period=10m --timeout=10s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:5005/health', timeout=8)"]
ENTRYPOINT ["wayword"]
CMD ["serve", "--host", "0.0.0.0"]
