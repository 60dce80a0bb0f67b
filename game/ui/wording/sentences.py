"""The engine's refusals are clauses, as the command line prints them."""


def sentence(clause: object) -> str:
    text = str(clause)
    return f"{text[:1].upper()}{text[1:]}."
