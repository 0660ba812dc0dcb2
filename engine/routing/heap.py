"""A four-way heap. An entry packs a non-negative key above an item, so it sorts as one integer."""

import numpy as np

from engine.arrays import Ints, inlined


@inlined
def push(heap: Ints, size: int, key: float, item: int) -> int:
    """Returns the new size."""
    entry = np.int64(np.float32(key).view(np.int32)) << 32 | item
    hole = size
    while hole > 0 and heap[(hole - 1) >> 2] > entry:
        heap[hole] = heap[(hole - 1) >> 2]
        hole = (hole - 1) >> 2
    heap[hole] = entry
    return size + 1


@inlined
def pop(heap: Ints, size: int) -> tuple[int, int]:
    """Returns the item with the least key, and the new size. The array needs three slots to spare."""
    least, size = heap[0], size - 1
    entry, hole = heap[size], 0
    # Padding lets each level compare four children without a branch.
    heap[size] = heap[size + 1] = heap[size + 2] = 0x7FFFFFFFFFFFFFFF
    while 4 * hole + 1 < size:
        child = 4 * hole + 1
        left = child + (heap[child + 1] < heap[child])
        right = child + 2 + (heap[child + 3] < heap[child + 2])
        child = left + (right - left) * (heap[right] < heap[left])
        if heap[child] >= entry:
            break
        heap[hole] = heap[child]
        hole = child
    heap[hole] = entry
    return least & 0xFFFFFFFF, size
