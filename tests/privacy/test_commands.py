from tests.privacy.scenes import SAFE, SENTENCE, SPICY, WORD, found_anywhere, talk, texts
from tests.support.talk import command


def test_a_memory_is_moved_and_erased_from_the_command_line(profile, provider):
    profile.server = provider
    talk(profile, SENTENCE, "Zorblatt is a fine name.", override=SAFE)
    (memory,) = profile.safe.memories.all()

    moved = command(profile.folder, "move", memory.id, "spicy", "--json")
    assert moved.records[0]["hemisphere"] == SPICY and moved.records[0]["left"]
    assert "cannot be called back" in moved.stderr

    listed = command(profile.folder, "erase", memory.id, "--json")
    assert listed.returncode == 1 and "--yes" in listed.stderr
    assert listed.records[0]["kind"] == "source_turn" and texts(profile.spicy) == [SENTENCE]

    erased = command(profile.folder, "erase", memory.id, "--yes")
    assert erased.returncode == 0 and "orblatt" not in erased.stdout + erased.stderr
    assert found_anywhere(profile, *WORD) == {}  # while another process has the files open

    again = command(profile.folder, "erase", memory.id, "--yes")
    assert again.returncode == 1 and "no memory with the id" in again.stderr
    assert command(profile.folder, "move", memory.id, "sideways").returncode == 2
