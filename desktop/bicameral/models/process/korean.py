"""The Korean analyser's process."""

import queue

from bicameral.language.ko.morphemes import tokenize_here
from bicameral.models.process.pipe import Frame, Pipe


def serve(pipe: Pipe) -> None:
    requests: queue.SimpleQueue[Frame] = queue.SimpleQueue()
    pipe.listen(requests.put)
    while True:
        request = requests.get()
        if request["action"] == "tokenize":
            with pipe.reporting_errors(request):
                pipe.finish(request, tokens=tokenize_here(request["text"]))
