"""Serves a built site on loopback."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# Browsers treat localhost as secure. Under this name the same server is plain http, as an intranet is.
INTRANET = "wiki.test"
SUB_PATH = "/teams/qa/"


class _Handler(SimpleHTTPRequestHandler):
    """Serves the site both at the root and under SUB_PATH, with its own 404 page."""

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(SUB_PATH).lstrip("/"))

    def send_error(self, code, *_):
        with open(self.translate_path("/404.html"), "rb") as page:  # noqa: PTH123
            self.send_response(code)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.read())

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://{INTRANET}:{server.server_port}"
        server.shutdown()
