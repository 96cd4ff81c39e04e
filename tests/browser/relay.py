"""A TCP relay in front of a server, which a test can cut as a tunnel would, or turn to another server."""

import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from urllib.parse import urlsplit


class Relay:
    def __init__(self, listener):
        self._listener, self._port, self._open = listener, None, []
        self._lock = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    def lead_to(self, server):
        """Returns the server as it is reached through the relay."""
        self._port = urlsplit(server.address).port
        return replace(server, address=f"http://127.0.0.1:{self._listener.getsockname()[1]}")

    def cut(self):
        with self._lock:
            self._port, cut, self._open = None, self._open, []
        for end in cut:
            _shut(end)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                with self._lock:
                    if self._port is None:
                        near.close()
                        continue
                    far = socket.create_connection(("127.0.0.1", self._port))
                    self._open += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_pump, args=ends, daemon=True).start()


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


def _pump(source, sink):
    with source, suppress(OSError):
        while chunk := source.recv(1 << 16):
            sink.sendall(chunk)
    _shut(sink)


@contextmanager
def relay():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        made = Relay(listener)
        try:
            yield made
        finally:
            made.cut()
            _shut(listener)
