"""Tables in SQLite, one row of JSON each."""

import json
import sqlite3
from pathlib import Path

from chapas_validate import SetupError

from .table import Table


class Storage:
    def __init__(self, database: str) -> None:
        try:
            if database != ":memory:":
                Path(database).parent.mkdir(parents=True, exist_ok=True)
                Path(database).touch(0o600)  # it holds the tables' secret links
            self._connection = sqlite3.connect(database, isolation_level=None, check_same_thread=False, timeout=2)
            # Two servers on one file would each overwrite the other's moves.
            self._connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = NORMAL")
            self._connection.execute(
                "CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, touched REAL, saved TEXT)"
            )
            self._connection.execute("CREATE TABLE IF NOT EXISTS set_aside (id TEXT PRIMARY KEY, touched, saved)")
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"cannot open {database} ({error}); choose another file with --database") from None

    def _run(self, statement: str, *values: object) -> list[tuple[object, ...]]:
        try:
            return self._connection.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise SetupError(f"the tables' database failed: {error}") from None

    def save(self, table: Table) -> None:
        self._run(
            "INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", table.id, table.touched, json.dumps(table.to_dict())
        )

    def load(self, table_id: str) -> Table | None:
        rows = self._run("SELECT saved FROM tables WHERE id = ?", table_id)
        return Table.from_dict(json.loads(str(rows[0][0]))) if rows else None

    def keep_copy(self, table_id: str) -> None:
        """Where no sweep deletes it."""
        self._run("INSERT OR REPLACE INTO set_aside SELECT * FROM tables WHERE id = ?", table_id)

    def ids(self) -> set[str]:
        return {str(row[0]) for row in self._run("SELECT id FROM tables")}

    def expire(self, before: float) -> None:
        self._run("DELETE FROM tables WHERE touched < ?", before)

    def close(self) -> None:
        self._connection.close()
