"""What is being played at the lobby's tables."""

# For each felt: the dealer's card, the hands in front, and the chips that they stake.
SCENES = {
    "red": ("QS", ("KD 9C", "AH KC", "JS TH"), ("25", "100", "5")),
    "blue": ("KH", ("9S TD", "QD KS", "JC 8H"), ()),
    "green": ("KS", ("8H 8C", "JH AS", "QD TC"), ("5", "500", "100")),
}
