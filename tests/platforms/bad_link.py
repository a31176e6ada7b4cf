"""A proxy on loopback that treats UDP as a bad link does. It carries packets only while it is being turned."""

import heapq
import itertools
import random
import select
import socket
import time
from collections import Counter

ROUND_TRIP, JITTER, LOSS, DUPLICATES = 0.15, 0.03, 0.1, 0.05
LOOPBACK = "127.0.0.1"


class BadLink:
    """Between one joiner, which is given `address`, and its host. `counts` are of what it has done to packets."""

    def __init__(self, host_port, seed):
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.bind((LOOPBACK, 0))
        self.address = f"{LOOPBACK}:{self.socket.getsockname()[1]}"
        self.counts = Counter()
        self._host, self._joiner = (LOOPBACK, host_port), None
        self._chance, self._numbers = random.Random(seed), itertools.count()
        self._waiting, self._newest = [], Counter()

    def fileno(self):
        return self.socket.fileno()

    def take_in(self):
        packet, sender = self.socket.recvfrom(1 << 16)
        if sender != self._host:
            self._joiner = sender
        receiver = self._joiner if sender == self._host else self._host
        copies = 0 if self._chance.random() < LOSS else 1 + (self._chance.random() < DUPLICATES)
        self.counts[("lost", "passed", "doubled")[copies]] += 1
        number = next(self._numbers)
        for _ in range(copies):
            due = time.monotonic() + ROUND_TRIP / 2 + self._chance.uniform(-JITTER, JITTER)
            heapq.heappush(self._waiting, (due, number, packet, receiver))

    def pass_on(self):
        while self._waiting and self._waiting[0][0] <= time.monotonic():
            _, number, packet, receiver = heapq.heappop(self._waiting)
            self.socket.sendto(packet, receiver)
            self.counts["overtaken"] += number < self._newest[receiver]
            self._newest[receiver] = max(number, self._newest[receiver])


def turn(links):
    """Carries packets for a moment."""
    end = time.monotonic() + 0.05
    while time.monotonic() < end:
        for link in select.select(links, [], [], 0.004)[0]:
            link.take_in()
        for link in links:
            link.pass_on()
