"""The actions and the one place that commits them, with no browser."""

from pathlib import Path

import pytest

PLAY = """const [address, module, first, count] = arg;
  engine.useTransport(http.httpTransport(address));
  const { playSequence } = await import(module);
  const faults = [];
  for (let seed = first; seed < first + count; seed++) faults.push(await playSequence(seed, 40));
  setTimeout(process.exit, 50);
  return faults.filter(Boolean);"""


@pytest.mark.parametrize("first", [0, 15])
def test_random_actions_lose_nothing_in_silence_and_can_be_undone_linked_and_reversed(
    js, address, first
):
    module = Path(__file__).with_name("sequences.js").as_uri()
    faults = js(
        PLAY, [address, module, first, 15], engine="engine/engine.js", http="engine/http.js"
    )
    assert not faults, "\n\n".join(faults)
