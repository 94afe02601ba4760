"""Serves a scripted model on loopback while a command runs: `server PORT MODEL.json COMMAND...`."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from agents import apis, models


def handler(model: apis.Model) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            pass

        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            path = self.path.partition("?")[0]
            api = next((api for ending, api in apis.BY_PATH.items() if path.endswith(ending)), None)
            if api is None:
                self.send_error(404)
                return
            events = list(api(request, model))
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for event in events:
                name = f"event: {event['type']}\n" if "type" in event else ""
                self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    return Handler


def main() -> None:
    port, description, *command = sys.argv[1:]
    model, log = models.described(json.loads(Path(description).read_text())), Path(description).with_suffix(".log")
    log.write_text("")

    def logged(conversation: apis.Conversation) -> apis.Call | str:
        with log.open("a") as file:
            file.write(json.dumps(vars(conversation) | {"tools": list(conversation.tools)}) + "\n")
        return model(conversation)

    server = ThreadingHTTPServer(("127.0.0.1", int(port)), handler(logged))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    main()
