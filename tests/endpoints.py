"""A chat endpoint on loopback whose replies and faults a test scripts."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def mock_endpoint(answer, refused=()):
    """`answer` takes a question's text and gives the reply, or an HTTP status. Yields the URL and the requests seen.

    A request that sets one of the `refused` parameters gets a 400.
    """
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            content = request["messages"][0]["content"]
            text = content if isinstance(content, str) else "".join(part.get("text", "(picture)") for part in content)
            seen.append({"text": text, "key": self.headers["Authorization"], "path": self.path})
            reply = 400 if request.keys() & set(refused) else answer(text)
            is_fault = isinstance(reply, int)
            body = json.dumps({"error": text} if is_fault else {"choices": [{"message": {"content": reply}}]}).encode()
            self.send_response(reply if is_fault else 200)
            headers = {"Content-Type": "application/json", "Retry-After": "0.2", "Location": "/elsewhere"}
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", seen
        finally:
            server.shutdown()
