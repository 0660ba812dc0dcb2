"""The one reader of users' tabular files."""

from engine.tables.table import Report, Table
from engine.tables.values import ReadOptions, plain_cell

__all__ = ["ReadOptions", "Report", "Table", "plain_cell"]
