"""The most that a module may hold. Past a limit it is refused, and quickly."""

from soloplunder.module.notation import MAX_DICE, MAX_NUMBER, MAX_SIDES

MAX_BYTES = 14 * 2**20
MAX_FILES = 100
MAX_MARKS = 1_300_000
MAX_VALUES = 400_000
MAX_TABLES = 320_000
MAX_HEADINGS = 100_000
MAX_KEY_DOTS = 100_000
MAX_NESTING = 10
MAX_TEXT = 20_000
MAX_ID = 80
MAX_LIST = 1000
MAX_SECTION = 50_000
MAX_PARTY = 12
MAX_CREATURES = 200
MAX_CHAIN = 10
MAX_ERRORS = 100

TOO_LONG = f"a module's files may come to {MAX_BYTES // 2**20} MB at most"

# As the manual gives them.
STATED = {
    "megabytes in all of a module's files": MAX_BYTES // 2**20,
    "files": MAX_FILES,
    "line ends, quotation marks and `#` marks in all": MAX_MARKS,
    "values in all, counted by `=` and `,` outside text, and by backslashes": MAX_VALUES,
    "tables and lists in all, counted by `[`, `{` and `.` outside text": MAX_TABLES,
    "headings in all": MAX_HEADINGS,
    "dots in all keys, such as `exits.north`": MAX_KEY_DOTS,
    "depth of tables and lists": MAX_NESTING,
    "characters in a text": MAX_TEXT,
    "characters in an id": MAX_ID,
    "entries in a list; features, secrets, exits or rules of one thing": MAX_LIST,
    "rooms, or entries in any other section": MAX_SECTION,
    "members of a ready-made party": MAX_PARTY,
    "creatures in a group or on a row of a table": MAX_CREATURES,
    "links in a chain of tables, of `like` or of features `on` features": MAX_CHAIN,
    "dice in a roll": MAX_DICE,
    "sides of a die": MAX_SIDES,
    "total of a roll": MAX_NUMBER,
    "errors before loading stops, and problems of one code that are reported": MAX_ERRORS,
}
