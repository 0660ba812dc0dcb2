"""A plain reader of vector tiles, written from the specification and sharing nothing with the writer."""


def read_tile(content):
    """{layer: [(properties, paths)]}, where a path is a list of (x, y) and a ring ends where it began."""
    layers = {}
    for layer in _fields(content).get(3, []):
        fields = _fields(layer)
        assert fields[15] == [2] and fields[5] == [4096]
        keys = [key.decode() for key in fields[3]]
        values = [value[1][0].decode() if 1 in value else value[5][0] for value in map(_fields, fields[4])]
        features = layers[fields[1][0].decode()] = []
        for feature in map(_fields, fields[2]):
            tags = list(_varints(iter(feature[2][0])))
            properties = {keys[key]: values[value] for key, value in zip(tags[::2], tags[1::2], strict=True)}
            features.append((properties, _paths(_varints(iter(feature[4][0])))))
    return layers


def _paths(words):
    paths, x, y = [], 0, 0
    for word in words:
        command, count = word & 7, word >> 3
        if command == 7:
            paths[-1].append(paths[-1][0])
            continue
        for _ in range(count):
            dx, dy = (-(n + 1) // 2 if n % 2 else n // 2 for n in (next(words), next(words)))
            x, y = x + dx, y + dy
            if command == 1:
                paths.append([])
            paths[-1].append((x, y))
    return paths


def _fields(message):
    fields, stream = {}, iter(message)
    numbers = _varints(stream)
    for key in numbers:
        value = next(numbers)
        fields.setdefault(key >> 3, []).append(
            bytes(next(stream) for _ in range(value)) if key & 7 else value
        )
    return fields


def _varints(stream):
    value = shift = 0
    for byte in stream:
        value, shift = value | (byte & 127) << shift, shift + 7
        if byte < 128:
            yield value
            value = shift = 0
