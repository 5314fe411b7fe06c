"""A bad network between any browser and a test's server."""

import socket
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"


class Connection(BaseRequestHandler):
    is_posting = False

    def handle(self):
        with socket.create_connection((LOOPBACK, self.server.port_beyond)) as beyond:
            answers = Thread(target=self.relay, args=(beyond, self.request, self.lets_answer_by))
            answers.start()
            self.relay(self.request, beyond, self.lets_request_by)
            answers.join()

    def lets_request_by(self, chunk):
        if chunk.startswith((b"GET ", b"POST ")):
            self.is_posting = chunk.startswith(b"POST ")
            self.server.requests.append(b" ".join(chunk.split()[:2]).decode())
            time.sleep(self.server.latency)
            self.server.is_moving.wait()
        return not self.server.is_cut

    def lets_answer_by(self, _chunk):
        return not (self.is_posting and self.server.loses_answers)

    @staticmethod
    def relay(source, sink, lets_by):
        with suppress(OSError):
            while (chunk := source.recv(65_536)) and lets_by(chunk):
                sink.sendall(chunk)
        for each in (source, sink):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


class Network(ThreadingTCPServer):
    """`latency` is in seconds. With `loses_answers`, a change is made and the browser not told."""

    daemon_threads = True
    request_queue_size = 64
    latency = 0.0
    is_cut = False
    loses_answers = False

    def __init__(self, address):
        super().__init__((LOOPBACK, 0), Connection)
        self.port_beyond = urlsplit(address).port
        self.address = f"http://{LOOPBACK}:{self.server_address[1]}/"
        self.requests = []
        self.is_moving = Event()
        self.is_moving.set()

    @contextmanager
    def stalled(self):
        self.is_moving.clear()
        try:
            yield
        finally:
            self.is_moving.set()


@contextmanager
def network_to(address):
    with Network(address) as network:
        Thread(target=network.serve_forever, args=(0.02,)).start()
        try:
            yield network
        finally:
            network.shutdown()
