import pytest

from catchwords.core.tagging.negation import is_denied


@pytest.mark.parametrize(
    ("sentence", "denied"),
    [
        ("There was no fracture.", True),
        ("The scan did not show any dislocation or fracture.", True),
        ("There was no swelling, bruising or fracture.", True),
        ("He was discharged without a fracture being found.", True),
        ("A fracture of the wrist was ruled out.", True),
        ("The fracture was not confirmed.", True),
        ("I reject the claim of a fracture.", True),
        ("It wasn’t a fracture.", True),
        ("The scan excluded a fracture.", True),
        ("A fracture was suspected.", True),
        ("Alignment was normal and fracture lacking.", True),
        ("She suffered a fracture.", False),
        ("There was no swelling, but the scan showed a fracture.", False),
        ("It is not disputed that he had a fracture.", False),
        ("There is no doubt that he had a fracture.", False),
        ("At No. 5 berth he suffered a fracture.", False),
        ("The fracture did not heal.", False),
    ],
)
def test_denial(sentence, denied):
    start = sentence.index("fracture")
    assert is_denied(sentence, start, start + len("fracture")) is denied
