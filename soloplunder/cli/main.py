"""The `soloplunder` command. It imports only the subcommand chosen, and turns failures into messages."""

import argparse
import gc
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from keyword import iskeyword

from soloplunder.cli import streams
from soloplunder.errors import UserError

COMMANDS = {
    "play": "begin a new expedition",
    "resume": "carry on with a saved expedition",
    "saves": "list the saved expeditions",
    "modules": "list the bundled adventures",
    "journal": "export an expedition's story as Markdown",
    "new": "write a small module to build on",
    "check": "find a module's mistakes, and prove that it can be won",
    "test": "replay a module's transcripts",
    "playtest": "send bots through a module, and report how they fared",
    "map": "draw a whole module as SVG",
    "schema": "print the JSON Schema of a module, for editors",
    "generate": "make a new dungeon or cave system",
    "import": "turn a Watabou or donjon export into a module",
}
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # As a shell reports SIGINT and SIGPIPE.

# Left to find the width itself, argparse imports shutil and three compression libraries.
_Formatter = partial(argparse.RawDescriptionHelpFormatter, width=80)


def main(argv: Sequence[str] | None = None) -> int:
    # Nearly all that a launch allocates is kept, so collecting every 700 objects only slows it.
    gc.set_threshold(2_000_000)
    streams.prepare()
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        streams.discard_output()
        return _PIPE_CLOSED
    except Exception as error:
        if sys.flags.dev_mode and not isinstance(error, UserError):
            raise
        streams.complain(_explained(error))
        return 1
    return status


def _dispatch(arguments: list[str]) -> int:
    name = _take_command(arguments)
    if name:
        command = import_module(f"soloplunder.cli.{name}{'_' * iskeyword(name)}")
        description = f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}."
        parser = argparse.ArgumentParser(f"soloplunder {name}", None, description, formatter_class=_Formatter)
    else:
        command, parser = import_module("soloplunder.cli.start"), _top_parser()
    command.add_arguments(parser)
    args = parser.parse_args(arguments)
    if not name and args.command:
        parser.error(f"there is no command {args.command[0]!r}. They are: {', '.join(COMMANDS)}")
    status: int = command.run(args)
    return status


def _take_command(arguments: list[str]) -> str:
    """Remove the subcommand's name, which options may come before. Empty if there is none."""
    for index, argument in enumerate(arguments):
        if not argument.startswith("-") and not (index and arguments[index - 1] == "--saves"):
            if argument == "help":
                arguments[index:] = [*arguments[index + 1 :], "--help"]
                return _take_command(arguments)
            return arguments.pop(index) if argument in COMMANDS else ""
    return ""


def _top_parser() -> argparse.ArgumentParser:
    from importlib.metadata import version

    listing = "".join(f"  {name:<10}{purpose}\n" for name, purpose in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "soloplunder",
        usage="soloplunder [COMMAND] [options]",
        description="A referee for playing old-school adventures alone.\n"
        f"With no command, it offers to carry on or to choose an adventure.\n\ncommands:\n{listing}",
        epilog="`soloplunder COMMAND --help` tells more about each.",
        formatter_class=_Formatter,
    )
    parser.add_argument("command", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"soloplunder {version('soloplunder')}")
    return parser


def _explained(error: Exception) -> str:
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename or 'soloplunder'}: {error.strerror.lower()}"
    return (
        f"soloplunder has met a bug of its own ({type(error).__name__}: {error}). Your saves are safe.\n"
        "Please report it, with what the same command prints when PYTHONDEVMODE=1 is set."
    )
