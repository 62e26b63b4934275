import re
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.server import running_server


def test_the_wheel_serves_the_whole_site_by_itself(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}"]
    subprocess.run(build, cwd=Path(__file__).parents[1], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    icon = tmp_path / "installed" / "app" / "static" / "icon.svg"
    icon.write_text("<!-- from the wheel -->" + icon.read_text())
    monkeypatch.chdir(tmp_path)

    with running_server(tmp_path / "data", PYTHONPATH=tmp_path / "installed") as server:
        prefix = re.search(r"/static/\w+", server.client.get("/nuribou/1").text)[0]
        assert server.client.get(f"{prefix}/icon.svg").text == icon.read_text()
        assert server.client.get("/api/records/nanro-2027-01-31").json() == {"records": []}
