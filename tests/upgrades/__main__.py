"""Records the fixtures of the version that pyproject.toml names. Those of a released version are never rewritten.

`before.jsonl` and `after.jsonl` hold what phones said and heard around the game's second night. `sqlite.sql` and
`dynamodb.jsonl` hold what was stored at that moment, and `features/` what was said in each feature's own game.
"""

from tests.upgrades.releases import FIXTURES, VERSION, record

record(FIXTURES / VERSION)
print(f"Wrote {FIXTURES / VERSION}")
