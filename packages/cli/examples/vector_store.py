"""An exact cosine vector store.

npx portproof run vector-store --exec "python3 vector_store.py"
"""

import math
import operator
from typing import Any, Callable

from portproof_wire import PortError, serve

Rows = dict[str, tuple[list[float], dict]]
ORDERS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}


def require(condition: Any, field: str, problem: str) -> None:
    if not condition:
        raise PortError("invalid_input", f"{field}: {problem}", field)


def typed(value: Any) -> tuple[type, Any]:
    """Python takes True for 1, and a filter must not."""
    return (float if type(value) is int else type(value), value)


def matcher(node: dict) -> Callable[[dict], bool]:
    """Checks the whole filter before any row is looked at."""
    op, key = node.get("op"), node.get("key")
    if op in ("and", "or"):
        parts = [matcher(part) for part in node["filters"]]
        require(parts, "filter.filters", "must not be empty")
        combine = all if op == "and" else any
        return lambda metadata: combine(part(metadata) for part in parts)
    if op in ORDERS:
        kind, bound = typed(node["value"])
        return lambda row: typed(row.get(key))[0] is kind and ORDERS[op](row[key], bound)
    require(op in ("eq", "ne", "in", "nin"), "filter.op", "is not an operator")
    values = [typed(one) for one in (node["values"] if op in ("in", "nin") else [node["value"]])]
    return lambda metadata: (typed(metadata.get(key)) in values) == (op in ("eq", "in"))


class VectorStore:
    """Calls come on many threads, so each reads or changes the rows in one step."""

    def __init__(self, dims: int, rows: Rows) -> None:
        self._dims, self._rows = dims, rows

    def upsert(self, rows: list[dict]) -> None:
        self._rows.update({row["id"]: (self._unit(row["vector"]), row["metadata"]) for row in rows})

    def query(self, request: dict) -> list[dict]:
        query, k = self._unit(request["vector"]), request["k"]
        require(type(k) is int and k >= 0, "k", "must be a whole number, 0 or more")
        matches = matcher(request["filter"]) if "filter" in request else lambda _: True
        hits = [
            {"id": id, "score": sum(map(operator.mul, query, vector)), "metadata": metadata}
            for id, (vector, metadata) in self._rows.copy().items()
            if matches(metadata)
        ]
        return sorted(hits, key=lambda hit: -hit["score"])[:k]

    def delete(self, ids: list[str]) -> None:
        for id in ids:
            self._rows.pop(id, None)

    def deleteWhere(self, filter: dict) -> None:
        matches = matcher(filter)
        self.delete([id for id, (_, metadata) in self._rows.copy().items() if matches(metadata)])

    def _unit(self, vector: list[float]) -> list[float]:
        require(len(vector) == self._dims, "vector", f"must hold {self._dims} numbers")
        length = math.hypot(*vector)
        require(0 < length < math.inf, "vector", "must be finite, and not all zeros")
        return [part / length for part in vector]


collections: dict[str, Rows] = {}


def open_store(context: dict) -> VectorStore:
    return VectorStore(context["dims"], collections.setdefault(context["namespace"], {}))


if __name__ == "__main__":
    serve(
        name="Python vector store",
        create=open_store,
        reopen=open_store,
        destroy=lambda namespace: collections.pop(namespace, None),
        capabilities={
            "filters": ["eq", "ne", "in", "nin", "and", "or", *ORDERS],
            "valueTypes": ["string", "number", "boolean"],
            "metadata": True,
            "delete": True,
            "deleteWhere": True,
            "strict": True,
        },
    )
