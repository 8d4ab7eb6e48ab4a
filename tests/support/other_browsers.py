"""Debian's Firefox and WebKitGTK, driven by WebDriver. Playwright drives only its own builds of these."""

import itertools
import json
import os
import signal
from abc import ABC, abstractmethod
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from benchmarks.live.servers import PATIENCE, Server, eventually, free_port, installed

_DOWN, _UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
# Firefox looks up no name, and so reaches only a site that is given by its address.
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "browser.region.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


class Browser(ABC):
    """One window, worked with a mouse and a keyboard."""

    @abstractmethod
    def goto(self, url): ...

    @abstractmethod
    def evaluate(self, expression):
        """The value of a JavaScript expression, which may be a promise."""

    @abstractmethod
    def resize(self, width, height): ...

    @abstractmethod
    def perform(self, source):
        """Carry out the actions of one of WebDriver's input sources."""

    def has(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}) !== null")

    def wait_for(self, selector):
        eventually(lambda: self.has(selector), selector)

    def click(self, selector):
        self._use_mouse(self._move_to(selector), _DOWN, _UP)

    def drag(self, selector, onto):
        """Lets go a little to the left of the other element's middle."""
        start, end = self._move_to(selector), self._move_to(onto)
        end["x"] -= 5
        halfway = start | {axis: (start[axis] + end[axis]) // 2 for axis in "xy"}
        self._use_mouse(start, _DOWN, halfway, end, _UP)

    def press_key(self, key):
        actions = [{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]
        self.perform({"type": "key", "id": "keyboard", "actions": actions})

    def _use_mouse(self, *actions):
        self.perform({"type": "pointer", "id": "mouse", "actions": actions})

    def _move_to(self, selector):
        """Aims at a point where the element is on top, since cards overlap."""
        find_point = f"""(() => {{
            const element = document.querySelector({selector!r});
            if (!element) return null;
            element.scrollIntoView({{ block: "nearest" }});
            const {{ left, top, width, height }} = element.getBoundingClientRect();
            const shares = [0.5, 0.3, 0.15];
            const at = (x, y) => ({{ x: Math.round(left + width * x), y: Math.round(top + height * y) }});
            const points = shares.flatMap((across) => shares.map((down) => at(across, down)));
            return points.find(({{ x, y }}) => element.contains(document.elementFromPoint(x, y))) ?? null;
        }})()"""
        return {"type": "pointerMove", **eventually(lambda: self.evaluate(find_point), f"{selector} to be in reach")}


class Firefox(Browser):
    """Speaks WebDriver BiDi, which needs no driver program."""

    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        as_json = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        answer = self._call("script.evaluate", expression=as_json, target={"context": self._tab}, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def resize(self, width, height):
        self._call("browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height})

    def perform(self, source):
        self._call("input.performActions", context=self._tab, actions=[source])

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Browser):
    """Speaks classic WebDriver."""

    def __init__(self, client):
        self._client = client
        self._session = "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]

    def goto(self, url):
        self._call("/url", url=url)

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def resize(self, width, height):
        frame_width, frame_height = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._call("/window/rect", width=width + frame_width, height=height + frame_height)

    def perform(self, source):
        self._call("/actions", actions=[source])

    def _call(self, path, **body):
        answer = self._client.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


class _XvfbServer(Server):
    _KILL = signal.SIGTERM  # Lets Xvfb remove its lock file.


@contextmanager
def firefox(folder):
    port = free_port()
    preferences = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _QUIET_FIREFOX.items())
    (folder / "user.js").write_text("".join(preferences))
    command = [installed("firefox-esr"), "--headless", "--profile", folder, "--remote-debugging-port", port]
    env = _at_home_in(folder) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    with Server(command, folder / "firefox.log", port=port, env=env) as server:
        eventually(lambda: "WebDriver BiDi listening" in server.output(), "Firefox to start")
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)


@contextmanager
def webkit(folder):
    """WebKitGTK's own small browser, which asks nothing of the network by itself. It needs a screen."""
    port = free_port()
    driver = [installed("WebKitWebDriver"), f"--port={port}"]
    command = [installed("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1200x24", *driver]
    # The toolbar would keep the window wider than a phone.
    theme = folder / ".config/gtk-3.0/gtk.css"
    theme.parent.mkdir(parents=True)
    theme.write_text("* { min-width: 0; padding: 0; }")
    env = _at_home_in(folder) | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    with (
        _XvfbServer(command, folder / "webkit.log", port=port, env=env),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE) as client,
    ):
        yield WebKit(client)


def _at_home_in(folder):
    """An environment without the user's profiles and proxies."""
    kept = {name: value for name, value in os.environ.items() if name in ("PATH", "FONTCONFIG_FILE")}
    return kept | {"HOME": str(folder), "TMPDIR": str(folder), "LANG": "C.UTF-8"}
