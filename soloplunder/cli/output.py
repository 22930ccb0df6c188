"""Writing a subcommand's output file, which replaces nothing unasked."""

from pathlib import Path

from soloplunder.errors import UserError
from soloplunder.storage.disk import write_unless_taken, write_whole
from soloplunder.storage.errors import cause


def write_new(path: Path, text: str, *, force: bool) -> None:
    if path.is_dir():
        raise UserError(f"{str(path)!r} is a folder. Name the file to write.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write = write_whole if force else write_unless_taken
        write(path, text.encode(errors="replace"))
    except FileExistsError as error:
        advice = "Choose another name, or add --force."
        raise UserError(f"{error.filename!r} already exists, and is left as it is. {advice}") from error
    except OSError as error:
        raise UserError(f"Cannot write {str(path)!r}: {cause(error)}.") from error
