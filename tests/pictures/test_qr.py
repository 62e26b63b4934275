import re

import pytest
import segno


def test_a_code_holds_the_address(site):
    address = "http://atlas.test/sync#34679-ACDEF"
    code = site.post("/internal/qr", json={"address": address}).json()
    rows = list(segno.make_qr(address, error="M").matrix_iter(border=4))
    bars = [map(int, bar) for bar in re.findall(r"M(\d+) (\d+)h(\d+)v1h-\3z", code["path"])]
    drawn = {(x + step, y) for x, y, width in bars for step in range(width)}
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}
    assert code["size"] == len(rows)


@pytest.mark.parametrize("host", ["localhost", "atlas.localhost:80", "127.0.0.2:8000", "[::1]", "0.0.0.0:1"])
def test_an_address_that_no_other_device_can_reach_gets_the_reason_and_no_code(site, host):
    answer = site.post("/internal/qr", json={"address": f"http://{host}/sync"})
    assert "works only on this computer" in answer.json()["detail"]
