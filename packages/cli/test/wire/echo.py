"""Uses the parts of portproof_wire.py that the two examples do not."""

from types import SimpleNamespace

from portproof_wire import PortError, Remote, serve


class Echo:
    properties = {"dims": 3}

    def __init__(self, context):
        self._context = context
        self._broken = False

    def echo(self, value):
        print("this must not reach standard output")
        if self._broken:
            raise PortError("closed", "it is broken", "value")
        return value

    def size(self, data):
        return len(data)

    def relay(self, listener):
        return Remote(SimpleNamespace(tell=lambda word: listener.hear(word.upper())))

    def time(self):
        return self._context["clock"].now()

    def embed(self, texts):
        embedder = self._context["embedder"]
        return {"model": embedder.modelId, "vectors": embedder.embed(texts)}


serve(create=Echo, factories=["relay"], failNext=lambda echo: setattr(echo, "_broken", True))
