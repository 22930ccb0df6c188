"""Print the JSON Schema of a module, by which editors complete and check its keys."""

import argparse
import json

from soloplunder.authoring.schema import json_schema


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Save it beside a module, and make "#:schema ./FILE" the first line of the module.'


def run(args: argparse.Namespace) -> int:
    print(json.dumps(json_schema(), indent=2))
    return 0
