"""A table's rules, in plain words, beside what they do to the edge and the chart."""
