"""The program's side of portproof's wire protocol. Copy it next to your adapter."""

import base64
import itertools
import json
import math
import os
import sys
import threading
import traceback
from concurrent.futures import Future
from functools import partial
from types import SimpleNamespace
from typing import Any, Callable, NamedTuple, Optional

TAGS = {"$bytes", "$number", "$object", "$remote"}


class PortError(Exception):
    """A refusal. The suites look at `code` and `field`, never at the message."""

    def __init__(self, code: Optional[str], message: str, field: Optional[str] = None) -> None:
        super().__init__(message)
        self.code, self.field = code, field


class Remote(NamedTuple):
    """Marks an object, in `properties` or in a result, whose methods the suite may call."""

    adapter: Any


def tag_of(value: dict) -> Optional[str]:
    return next(iter(value)) if len(value) == 1 and value.keys() <= TAGS else None


class Server:
    def __init__(self, hooks: dict[str, Callable], declaration: dict) -> None:
        self.hooks, self.declaration = hooks, declaration
        self.shared: dict[str, Any] = {}
        self.waiting: dict[int, Future] = {}
        self.ids = itertools.count(1)
        self.writing = threading.Lock()
        # Keeps the real standard output for messages, and sends print() to standard error.
        self.output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        sys.stdout = sys.stderr

    def run(self) -> None:
        for line in sys.stdin.buffer:
            message = json.loads(line)
            if "method" in message:
                # This loop must go on reading, or a call back to the suite would never return.
                threading.Thread(target=self.answer, args=(message,), daemon=True).start()
            else:
                self.waiting.pop(message["id"]).set_result(message)

    def send(self, **message: Any) -> None:
        line = json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n"
        with self.writing:
            self.output.write(line)
            self.output.flush()

    def answer(self, request: dict) -> None:
        try:
            result = self.handle(request["method"], self.decode(request["params"]))
            self.send(id=request["id"], result=result)
        except Exception as error:
            data = {}
            if isinstance(error, PortError):
                data = {"code": error.code, "field": error.field}
            else:
                traceback.print_exc()
            self.send(id=request["id"], error={"code": -32000, "message": str(error), "data": data})

    def handle(self, method: str, params: dict) -> Any:
        if method == "initialize":
            hooks = [name for name in self.hooks if name not in ("create", "dispose", "destroy")]
            always = {"protocol": 1, "concurrent": True, "loneSurrogates": True, "hooks": hooks}
            return {**always, **self.declaration}
        if method in ("create", "reopen"):
            return self.share(self.hooks[method](params["context"]))
        if method == "call":
            member = getattr(self.shared[params["target"]], params["method"])
            return self.encode(member(*params["args"]))
        if method == "hook":
            adapter = self.shared[params["target"]]
            return self.encode(self.hooks[params["name"]](adapter, *params["args"]))
        ended = self.shared.pop(params["target"]) if method == "dispose" else params["namespace"]
        if method in self.hooks:
            self.hooks[method](ended)
        return None

    def call_back(self, target: str, method: str, *args: Any) -> Any:
        number = next(self.ids)
        future = self.waiting[number] = Future()
        params = {"target": target, "method": method, "args": self.encode(args)}
        self.send(id=number, method="call", params=params)
        answer = future.result()
        if "error" in answer:
            raise PortError(answer["error"]["data"].get("code"), answer["error"]["message"])
        return self.decode(answer["result"])

    def share(self, adapter: Any) -> dict:
        """Offers the adapter's public methods, and the `properties` that its port has, if any."""
        handle = str(next(self.ids))
        self.shared[handle] = adapter
        public = [name for name in dir(adapter) if not name.startswith("_")]
        methods = [name for name in public if callable(getattr(adapter, name))]
        properties = self.encode(getattr(adapter, "properties", {}))
        return {"$remote": {"id": handle, "methods": methods, "properties": properties}}

    def encode(self, value: Any) -> Any:
        if isinstance(value, Remote):
            return self.share(value.adapter)
        if isinstance(value, bytes):
            return {"$bytes": base64.b64encode(value).decode()}
        if isinstance(value, float) and not math.isfinite(value):
            return {"$number": json.dumps(value)}
        if isinstance(value, (list, tuple)):
            return [self.encode(item) for item in value]
        if isinstance(value, dict):
            fields = {key: self.encode(item) for key, item in value.items()}
            return {"$object": fields} if tag_of(fields) else fields
        return value

    def decode(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.decode(item) for item in value]
        if not isinstance(value, dict):
            return value
        tag = tag_of(value)
        content = value[tag] if tag else value
        if tag == "$bytes":
            return base64.b64decode(content)
        if tag == "$number":
            return float(content)
        if tag == "$remote":
            calls = {one: partial(self.call_back, content["id"], one) for one in content["methods"]}
            return SimpleNamespace(**self.decode(content.get("properties", {})), **calls)
        return {key: self.decode(item) for key, item in content.items()}


def serve(**fixture: Any) -> None:
    """Serves until standard input closes. Functions are hooks, and the rest is declared."""
    hooks = {name: member for name, member in fixture.items() if callable(member)}
    Server(hooks, {name: fixture[name] for name in fixture if name not in hooks}).run()
