"""`make installs`: a wheel, and a git address, each put into an empty environment and played.

With `ARGS=wheel` it tries only the wheel, which needs no repository.
"""

import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.server import serving  # noqa: E402 (they import models)
from tests.visitor import Visitor  # noqa: E402

ROOT = Path(__file__).parents[1]


def install_and_play(source, folder):
    venv.create(folder / "environment", with_pip=True)
    programs = folder / "environment" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([programs / "pip", "install", "--quiet", source], cwd=folder, check=True)
    with serving(
        "serve", folder / "data", program=[programs / "hardtack"], PYTHONPATH=""
    ) as server:
        gm = Visitor(server.address).make_account(server.link)
        dashboard = gm.post("/sample/")
        assets = [gm.get(each) for each in re.findall(r'"(/static/[^"]+)"', dashboard.text)]
        assert {each.status_code for each in assets} == {200}
        assert any("--paper" in each.text for each in assets)
        entries = len(gm.arrive(dashboard).saved().entries)
        gm.resolve()
        (step,) = gm.saved().entries[entries:]
        print(f"{source}: {len(assets)} static files; {step.summary}")


if __name__ == "__main__":
    with TemporaryDirectory() as first, TemporaryDirectory() as second:
        build = ["wheel", "--quiet", "--no-deps", "--wheel-dir", first, ROOT]
        subprocess.run([sys.executable, "-m", "pip", *build], check=True)
        install_and_play(next(Path(first).glob("*.whl")), Path(first))
        if "wheel" not in sys.argv[1:]:
            install_and_play(f"git+{ROOT.as_uri()}", Path(second))
