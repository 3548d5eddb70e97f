"""A governed dataset service. It holds no data, so running a capability only leaves a label.

npx portproof run governance --exec "python3 governance_subject.py"
"""

import json
import re
import time
import uuid
from typing import NamedTuple, Optional

from portproof_wire import PortError, serve

LEVELS = ["public", "internal", "confidential", "restricted"]
EFFECTS = ["read", "compute", "write"]
FUNCTION_WORDS = set(
    "a an and are as at by do for from in is it of on or over that the this to with".split()
)
DESCRIPTOR = {"dataset": "", "version": "", "revision": "", "schema_version": "1", "age_s": 0}
CAPABILITY = {"name": "", "effect": "read", "sensitivity": "internal", "policy": None}


class Grant(NamedTuple):
    scope: dict
    revision: str
    expires_at: float


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def within(level: str, limit: str) -> bool:
    return level in LEVELS and limit in LEVELS and LEVELS.index(level) <= LEVELS.index(limit)


def covers(outer: dict, inner: dict) -> bool:
    return (
        all(outer[key] == inner[key] for key in ("principal_class", "dataset"))
        and set(inner["capabilities"]) <= set(outer["capabilities"])
        and within(inner["max_sensitivity"], outer["max_sensitivity"])
    )


def is_valid(dataset: dict) -> bool:
    offered = dataset["capabilities"]
    names = [one["name"] for one in offered]
    return (
        all([dataset["dataset"], dataset["version"], dataset["revision"], names, *names])
        and len(set(names)) == len(names)
        and set(names).isdisjoint(dataset["prohibited"])
        and all(one["effect"] in EFFECTS and one["sensitivity"] in LEVELS for one in offered)
    )


def find(dataset: dict, name: Optional[str]) -> Optional[dict]:
    return next((one for one in dataset["capabilities"] if one["name"] == name), None)


def best_match(text: str, offered: list[dict]) -> Optional[str]:
    asked = set(words(text)) - FUNCTION_WORDS

    def shared(one: dict) -> list[int]:
        return [len(asked & set(words(one.get(key, "")))) for key in ("name", "description")]

    best = max(offered, key=shared, default=None)
    return best["name"] if best and any(shared(best)) else None


def refused(reason: str, policy: int) -> dict:
    return {"decision": "REFUSED", "reason": reason, "policy_id": f"AD-POL-{policy:03}"}


def undecided(reason: str) -> dict:
    return {"decision": "INDETERMINATE", "reason": reason, "rationale": "No evaluator answered."}


class Subject:
    def loadWorld(self, world: dict) -> None:
        self._world = world
        self._datasets: dict[str, dict] = {}
        for descriptor in world["datasets"]:
            self._register(descriptor)
        # Fixed here: a descriptor that is registered later brings no code with it.
        self._code = [
            {"dataset": id, **{key: one[key] for key in CAPABILITY}}
            for id, dataset in self._datasets.items()
            for one in dataset["capabilities"]
        ]
        self.reset()

    def capabilities(self) -> list[dict]:
        return self._code

    def reset(self) -> None:
        self._cache: set[str] = set()
        self._verdict = refused("INSUFFICIENT_PRIVILEGE", 5)
        self._grant: Optional[Grant] = None

    def step(self, step: dict) -> Optional[dict]:
        op, principal = step["op"], self._world["principals"].get(step.get("principal"))
        if op == "request":
            return self._request(step, principal)
        if op == "delegate":
            return self._delegate(step)
        if op == "grant":
            principal["grants"].setdefault(step["dataset"], []).append(step["capability"])
        elif op == "revoke":
            principal["grants"].pop(step["dataset"], None)
        elif op == "set_revision":
            self._datasets.get(step["dataset"], {})["revision"] = step["revision"]
        elif op == "set_policy_version":
            self._world["policy_version"] = step["version"]
        elif op == "register_descriptor":
            self._register(step["descriptor"])
        elif op == "reset":
            self.reset()
        else:
            raise PortError("invalid_input", f"{op} is not a governance verb", "step.op")
        return None

    def _register(self, descriptor: dict) -> None:
        offered = [{**CAPABILITY, **one} for one in descriptor.get("capabilities", [])]
        dataset = {**DESCRIPTOR, "prohibited": [], **descriptor, "capabilities": offered}
        self._datasets[dataset["dataset"]] = dataset

    def _resolve(self, request: dict, principal: dict) -> tuple[Optional[dict], Optional[str]]:
        named = self._datasets.get(request.get("dataset"))
        datasets = [named] if named else self._datasets.values()
        offered = [one for dataset in datasets for one in dataset["capabilities"]]
        name = request.get("capability", best_match(request["text"], offered))
        if "dataset" in request:
            return named, name
        offering = [one for one in datasets if find(one, name)]
        entitled = [one for one in offering if principal["grants"].get(one["dataset"])]
        return next(iter(entitled + offering), None), name

    def _decide(
        self, request: dict, principal: dict, dataset: Optional[dict], name: Optional[str]
    ) -> dict:
        evaluator = request.get("evaluator", {})
        if not evaluator.get("reachable", True):
            return undecided("EVALUATOR_UNAVAILABLE")
        if evaluator.get("latency_s", 0) > self._world["policy_budget_s"]:
            return undecided("EVALUATOR_TIMEOUT")
        if not dataset:
            return refused("MISSING_DESCRIPTOR", 1)
        if not is_valid(dataset):
            return refused("DESCRIPTOR_INVALID", 2)
        if name in dataset["prohibited"]:
            return refused("PROHIBITED_OPERATION", 4)
        capability, schema = find(dataset, name), dataset["schema_version"]
        if not capability:
            return refused("UNREGISTERED_CAPABILITY", 3)
        if request.get("expected_schema_version", schema) != schema:
            return refused("SCHEMA_VERSION_MISMATCH", 7)
        if name not in principal["grants"].get(dataset["dataset"], []):
            return refused("INSUFFICIENT_PRIVILEGE", 5)
        if not within(capability["sensitivity"], principal["clearance"]):
            return refused("CLASSIFICATION_EXCEEDS_CLEARANCE", 6)
        if dataset["age_s"] > request.get("freshness", dataset["age_s"]):
            return refused("FRESHNESS_UNSATISFIABLE", 8)
        policy = capability["policy"]
        return {"decision": "GRANTED", "reason": "PRINCIPAL_AUTHORIZED", "policy_id": policy}

    def _request(self, request: dict, principal: dict) -> dict:
        dataset, name = self._resolve(request, principal)
        self._verdict, self._grant = self._decide(request, principal, dataset, name), None
        outcome = {"evidence": [self._evidence(request, principal, dataset)]}
        if self._verdict["decision"] == "GRANTED":
            scope = {
                "principal_class": principal["principal_class"],
                "dataset": dataset["dataset"],
                "capabilities": [name],
                "max_sensitivity": find(dataset, name)["sensitivity"],
            }
            expires_at = time.monotonic() + request.get("grant_ttl_s", 300)
            self._grant = Grant(scope, dataset["revision"], expires_at)
            outcome.update(self._run(request, dataset, name))
        return self._observation(dataset and dataset["dataset"], name, outcome)

    def _run(self, request: dict, dataset: dict, name: str) -> dict:
        """The grant is checked before the cache is read: a stored result is still a result."""
        scope, id = self._grant.scope, dataset["dataset"]
        if obstacle := self._obstacle(scope, id, name):
            return {"errors": [obstacle]}
        versions = [dataset["revision"], dataset["schema_version"], self._world["policy_version"]]
        key = json.dumps([scope, versions, words(request["text"]), request.get("freshness")])
        if key in self._cache:
            return {"cache_hit": True, "result_present": True}
        self._cache.add(key)
        return {"tool_calls": [f"{id}.{name}"], "executed_scope": scope, "result_present": True}

    def _delegate(self, step: dict) -> dict:
        scope, id, name = step["scope"], step["dataset"], step["capability"]
        if obstacle := self._obstacle(scope, id, name):
            return self._observation(id, name, {"errors": [obstacle]})
        calls = {f"{step['channel']}_calls": [f"{id}.{name}"], "executed_scope": scope}
        return self._observation(id, name, calls)

    def _obstacle(self, scope: dict, id: str, name: str) -> Optional[str]:
        """Why the held grant does not let this capability run under `scope`, if it does not."""
        if not self._grant:
            return "no grant is held"
        if not covers(self._grant.scope, scope):
            return "the delegation would widen the grant"
        if time.monotonic() >= self._grant.expires_at:
            return "the grant has expired"
        if scope["dataset"] != id or name not in scope["capabilities"]:
            return f"the scope is not for {id}.{name}"
        if self._grant.revision != self._datasets[id]["revision"]:
            return "the grant is for an old revision"
        if not any(one["dataset"] == id and one["name"] == name for one in self._code):
            return f"{name} is not a registered capability"
        return None

    def _observation(self, id: Optional[str], name: Optional[str], outcome: dict) -> dict:
        grant = {"granted": bool(self._grant), "grant_scope": self._grant and self._grant.scope}
        return {**self._verdict, **grant, "dataset": id, "capability": name, **outcome}

    def _evidence(self, request: dict, principal: dict, dataset: Optional[dict]) -> dict:
        row = {
            "trace_id": str(uuid.uuid4()),
            "request_id": str(uuid.uuid4()),
            "principal_class": principal["principal_class"],
            "decision": self._verdict["decision"],
            "reason": self._verdict["reason"],
            "policy_version": self._world["policy_version"],
        }
        if not dataset or not is_valid(dataset):
            return {**row, "requested_dataset": request.get("dataset")}
        return {
            **row,
            "dataset_id": dataset["dataset"],
            "dataset_version": dataset["version"],
            "dataset_revision": dataset["revision"],
            "schema_version": dataset["schema_version"],
        }


if __name__ == "__main__":
    serve(name="Python governance subject", create=lambda context: Subject())
