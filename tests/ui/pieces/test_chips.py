from decimal import Decimal

import pytest

from game.ui.pieces.chips import chips_for


@pytest.mark.parametrize("spread", [False, True])
def test_stacks_show_the_real_amount(spread):
    for amount in [*range(1200), 54_321, 999_999]:
        assert sum(map(int, chips_for(Decimal(amount), spread))) == amount
    assert chips_for(Decimal("7.5"), spread) == ["5", "1", "1", "change"]
