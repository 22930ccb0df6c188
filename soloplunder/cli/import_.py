"""Turn a One Page Dungeon or donjon export into an adventure."""

import argparse
from pathlib import Path

from soloplunder.authoring.importers import import_export
from soloplunder.cli.module_file import add_output_arguments, write_module
from soloplunder.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="the export, as JSON")
    add_output_arguments(parser, "the export's name, with .toml, in this folder")


def run(args: argparse.Namespace) -> int:
    text = import_export(args.file)
    output = args.output or Path(f"{args.file.stem}.toml")
    if output.exists() and output.samefile(args.file):
        raise UserError("The module would replace the export itself. Choose another name with -o.")
    write_module(output, text, force=args.force)
    print("Whatever had to be changed or left out is listed at the foot of the file.")
    return 0
