import pytest
from importers.fuzzing import try_one


@pytest.mark.parametrize("batch", range(4))
def test_a_spoilt_paste_or_roll_is_read_or_refused(batch):
    for seed in range(batch * 100, batch * 100 + 100):
        try_one(seed)
