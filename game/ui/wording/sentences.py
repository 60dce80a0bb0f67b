"""This module turns the engine's refusals, which are clauses for the command line, into sentences."""


def sentence(clause: object) -> str:
    text = str(clause)
    return f"{text[:1].upper()}{text[1:]}."
