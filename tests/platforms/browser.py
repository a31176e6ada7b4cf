"""Serves a folder on loopback, and drives Chromium through the DevTools protocol on a pipe."""

import base64
import functools
import http.server
import io
import json
import os
import select
import shutil
import subprocess
import threading
import time

from PIL import Image

PATIENCE = 180
_FLAGS = """
--headless --remote-debugging-pipe --no-first-run --disable-background-networking --disable-component-update
--disable-sync --disable-quic --no-proxy-server --disable-dev-shm-usage --use-angle=swiftshader
--enable-unsafe-swiftshader --autoplay-policy=document-user-activation-required --allow-pre-commit-input
"""
_KEY_NUMBERS = {"Escape": 27, "Space": 32, "Enter": 13, "ArrowDown": 40, "F5": 116, "F9": 120}


class _PlainHost(http.server.SimpleHTTPRequestHandler):
    """It knows no type but HTML, and sends no header that a game could ask for."""

    def guess_type(self, path):
        return "text/html" if path.endswith(".html") else "application/octet-stream"

    def log_message(self, *_):
        pass


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_PlainHost, directory=folder))
        self.address = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()


class Browser:
    def __init__(self, profile):
        flags = [*_FLAGS.split(), f"--user-data-dir={profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        # It reads descriptor 3 and writes 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", shutil.which("chromium"), *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread, self.count, self.pages = b"", 0, {}

    def call(self, method, session=None, **parameters):
        self.count += 1
        request = {"id": self.count, "method": method, "params": parameters} | (
            {"sessionId": session} if session else {}
        )
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.listen()).get("id") != self.count:
            pass
        assert "error" not in message, (method, message)
        return message["result"]

    def listen(self):
        """Gives the next message, which its page has heard."""
        message = self._next_message()
        if page := self.pages.get(message.get("sessionId")):
            page.hear(message.get("method"), message.get("params"))
        return message

    def _next_message(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium does not answer"
            piece = self.process.stdout.read(1 << 20)
            assert piece, "Chromium has ended"
            self.unread += piece
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def close(self):
        self.process.terminate()
        self.process.communicate()


class Page:
    """A tab with storage of its own. `printed` is what went to console.log, and `complaints` all else there."""

    def __init__(self, browser):
        self.browser, self.printed, self.complaints, self._documents = browser, [], [], 0
        self.context = browser.call("Target.createBrowserContext")
        self.target = browser.call("Target.createTarget", url="about:blank", **self.context)
        self.session = browser.call("Target.attachToTarget", flatten=True, **self.target)["sessionId"]
        browser.pages[self.session] = self
        for domain in ("Page", "Runtime", "Log", "Audits"):
            self.call(f"{domain}.enable")
        self.resize(480, 270)

    def call(self, method, **parameters):
        return self.browser.call(method, self.session, **parameters)

    def hear(self, method, event):
        if method == "Runtime.consoleAPICalled":
            line = str(event["args"][-1].get("value"))
            (self.printed if event["type"] == "log" else self.complaints).append(line)
        elif method == "Log.entryAdded" and event["entry"]["level"] != "verbose":
            self.complaints.append(event["entry"]["text"])
        elif method == "Page.frameNavigated" and "parentId" not in event["frame"]:
            self._documents += 1
        elif method in ("Runtime.exceptionThrown", "Audits.issueAdded"):
            self.complaints.append(json.dumps(event))

    def close(self):
        self.browser.call("Target.disposeBrowserContext", **self.context)

    def resize(self, width, height, density=1):
        self.call(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density, mobile=False
        )

    def before_scripts(self, source):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=source)

    def open(self, address):
        self._leave("Page.navigate", url=address)

    def reload(self):
        self._leave("Page.reload")

    def _leave(self, method, **parameters):
        """Until the next document is there, a question would get the old one's answer, or be lost with it."""
        before = self._documents
        self.call(method, **parameters)
        while self._documents == before:
            self.browser.listen()

    def value(self, expression):
        result = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in result, result
        return result["result"].get("value")

    def wait(self, condition):
        """For a JavaScript expression, or a function, to give something true."""
        deadline = time.monotonic() + PATIENCE
        while True:
            # Read first, so that a page which fails between the two readings gets its condition tried again.
            state = self.value("document.body?.dataset.state")
            if found := condition() if callable(condition) else self.value(condition):
                return found
            assert state != "failed" and time.monotonic() < deadline, (condition, state, self.printed, self.complaints)
            time.sleep(0.05)

    def reach(self, state):
        self.wait(f"document.body?.dataset.state == '{state}'")

    def expect(self, *lines):
        """Waits for the lines to be printed, and forgets all that has been."""
        self.wait(lambda: set(lines) <= set(self.printed))
        self.printed.clear()

    def pass_frames(self, count):
        self.value(f"(async () => {{ for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame); }})()")

    def key(self, code, *kinds):
        number = _KEY_NUMBERS.get(code, 0)
        for kind in kinds or ("rawKeyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, code=code, key=code, windowsVirtualKeyCode=number)

    def mouse(self, kind, x, y, **details):
        self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, **details)

    def click(self, x, y, button="left"):
        self.mouse("mouseMoved", x, y)
        self.mouse("mousePressed", x, y, button=button, buttons={"left": 1, "right": 2}[button], clickCount=1)
        self.mouse("mouseReleased", x, y, button=button, buttons=0, clickCount=1)

    def touch(self, kind, *fingers):
        """Each finger is (id, x, y)."""
        points = [dict(zip(("id", "x", "y"), finger, strict=True)) for finger in fingers]
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def picture(self):
        return Image.open(io.BytesIO(base64.b64decode(self.call("Page.captureScreenshot")["data"]))).convert("RGB")

    def result(self, name):
        """The bytes behind a link that the page offers once the game has ended."""
        link = f"document.querySelector('a[download=\"{name}\"]').href"
        return bytes(self.value(f"fetch({link}).then(r => r.bytes()).then(Array.from.bind(Array))"))
