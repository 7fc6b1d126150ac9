import argparse


def add_to(parser: argparse.ArgumentParser) -> None:
    pass
