"""This package draws what is shown beside the round: the coach, the odds, a rival and the bankroll."""
