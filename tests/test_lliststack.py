import copy
import pickle
from random import Random

import pytest

from lliststack import Stack


def test_behaves_like_a_list():
    random, stack, model = Random(1), Stack(), []
    for item in range(2000):
        if model and random.random() < 0.48:
            assert stack.peek() == model[-1]
            assert stack.pop() == model.pop()
        else:
            stack.push(item)
            model.append(item)
        assert (len(stack), stack.is_empty(), list(stack)) == (len(model), not model, model[::-1])


@pytest.mark.parametrize("method", ["pop", "peek"])
def test_an_empty_stack_refuses(method):
    with pytest.raises(AssertionError, match="empty"):
        getattr(Stack(), method)()


@pytest.mark.slow
def test_a_million_items_cause_no_recursion():
    stack = Stack()
    for item in range(1_000_000):
        stack.push(item)
    assert repr(stack).startswith("<Stack, top first: [999999, 999998")
    assert list(pickle.loads(pickle.dumps(stack))) == list(stack)
    assert len(copy.deepcopy(stack)) == 1_000_000
    del stack
