import os
import shutil
import threading
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from glsnake.web.site.build import PYODIDE, build
from glsnake.web.site.serve import Server
from tests.web.visitor import DESKTOP, Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once for all of pytest's processes, unless GLSNAKE_SITE names a build to use."""
    if not (shutil.which("chromium") and PYODIDE.exists()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium and Pyodide")
    if built := os.environ.get("GLSNAKE_SITE"):
        return Path(built)
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if os.environ.get("PYTEST_XDIST_WORKER") else shared) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "index.html").exists():
            build(folder)
    return folder


@pytest.fixture(scope="module")
def browser(site):
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


class Host(Server):
    """A static host with the site in one of its folders."""

    def __init__(self, site, top):
        super().__init__(top, 0)
        self.folder = top / "games" / "snake"
        self.address += "games/snake/"
        shutil.copytree(site, self.folder)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def host(site, tmp_path):
    server = Host(site, tmp_path)
    yield server
    server.stop()


@pytest.fixture
def new_tab(browser, host):
    """Opens tabs of one new profile. None may log an error, or ask for what is not the site's."""
    contexts, visitors, requests = [], [], []

    def open_one(device=DESKTOP):
        if not contexts:
            clipboard = ["clipboard-read", "clipboard-write"]
            contexts.append(browser.new_context(**device, permissions=clipboard))
            contexts[0].on("request", lambda request: requests.append(request.url))
        visitors.append(Visitor(contexts[0]))
        return visitors[-1]

    yield open_one
    contexts[0].close()
    assert [error for visitor in visitors for error in visitor.errors] == []
    assert requests
    assert [url for url in requests if not url.startswith((host.address, "blob:", "data:"))] == []
