"""Players who sit at a table through its socket, with no browser."""

import json

from websockets.sync.client import connect


class Player:
    def __init__(self, server, seat):
        self.seat = seat
        self._opening = connect(
            f"ws://127.0.0.1:{server.port}/v1/tables/{seat['table']}/socket", proxy=None, max_queue=None
        )
        self.socket = self._opening.__enter__()
        self.socket.send(json.dumps({"token": seat["token"]}))
        self.state = json.loads(self.socket.recv(60))

    def send(self, move, **values):
        self.socket.send(json.dumps({"move": move, **values}))

    def reply(self):
        while (message := json.loads(self.socket.recv(60)))["type"] == "state":
            self.state = message
        return message

    def move(self, move, **values):
        self.send(move, **values)
        return self.reply()

    def until(self, holds):
        """The first state, from the present one on, of which this holds."""
        while not holds(self.state):
            self.state = json.loads(self.socket.recv(60))
        return self.state


def sit(server, table, name):
    return Player(server, server.client.post(f"/v1/tables/{table}/players", json={"name": name}).json())


def seat_two(server, **options):
    seat = server.client.post("/v1/tables", json={"name": "Ana", **options}).json()
    return Player(server, seat), sit(server, seat["table"], "Beto")
