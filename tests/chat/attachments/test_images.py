"""An image stays here unless it is sent once, goes as pixels alone, and can be erased."""

import json
from threading import Event

import pytest
from PIL import Image

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.chat.attachments import images
from bicameral.chat.draft import Draft, SendOnce
from bicameral.chat.outgoing import request_of
from bicameral.egress.carried import CarriedKind
from bicameral.egress.images import images_in
from bicameral.privacy.audit.readable import sections_of
from tests.support.egress import failure
from tests.support.fakes import QuickProfile, text_of
from tests.support.pages import holds
from tests.support.pictures import HIDDEN, bytes_of, opened, photo
from tests.support.provider import Fault
from tests.support.talk import say
from tests.transfer.samples import bring_in


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


@pytest.fixture
def image(tmp_path):
    return images.read_image(photo(tmp_path / "rash.jpg"))


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_only_the_upright_pixels_are_kept(tmp_path, suffix):
    path = photo(tmp_path / f"a.{suffix}", size=(2000, 100))
    assert path.read_bytes().count(HIDDEN.encode()) > 1
    url = images.read_image(path).image
    assert HIDDEN.encode() not in bytes_of(url)
    assert (dict(opened(url).getexif()), opened(url).size) == ({}, (78, 1568))


def test_what_lies_under_transparency_does_not_go(tmp_path):
    Image.new("RGBA", (4, 4), (200, 0, 0, 0)).save(path := tmp_path / "a.png")
    assert opened(images.read_image(path).image).getcolors() == [(16, (255, 255, 255))]


def test_a_bad_image_is_refused_with_its_cause(tmp_path):
    cut = photo(tmp_path / "cut.png", size=(400, 400))
    cut.write_bytes(cut.read_bytes()[:400])
    Image.new("1", (9000, 9000)).save(huge := tmp_path / "huge.png")
    codes = [failure(images.read_image, path).code for path in (cut, huge, tmp_path / "no.png")]
    assert codes == ["image.damaged", "image.too_many_pixels", "attachment.unreadable"]


def test_unconfirmed_it_stays_even_if_called_not_private(profile, provider, image):
    turn = say(profile, "What is this?", attachments=(image,), override=Hemisphere.SAFE)
    assert (turn.hemisphere, turn.attachments, provider.chats) == (Hemisphere.SPICY, (image,), [])
    assert "You cannot see it" in text_of(profile.local_model.requests[-1])


@pytest.mark.parametrize("protocol", ["anthropic", "openai", "responses"])
def test_it_goes_once_is_ledgered_and_is_erased(profile, provider, image, tmp_path, protocol):
    provider.install(profile.providers, protocol)
    other = images.read_image(photo(tmp_path / "other.jpg", colour="red"))
    draft = Draft("", "talk", (image,), once=SendOnce.WITH_SAFE)
    approved = request_of(profile.chat, draft)
    turn = finish(profile.chat.send(draft, Event()))
    say(profile, "And this?", "other", attachments=(other,), once=SendOnce.WITH_SAFE)
    profile.conversations.set_private("talk", False)
    say(profile, "What is a quince?")
    first, _, later = provider.bodies
    assert (first, images_in(first), images_in(later)) == (approved.text, [image.image], [])
    assert "rash" not in first + later
    assert CarriedKind.IMAGE in [item.kind for item in profile.ledger.told(1)]
    assert any("image/jpeg [#" in section.text for section in sections_of(first))

    data = image.image[-120:-40]
    profile.privacy.erase_phrases(["9j"])  # how every JPEG's data begins
    assert holds(profile.ledger.db, data)
    assert profile.spicy.turns.get(turn.id).attachments == (image,)
    profile.privacy.erase_conversation("talk")
    assert not any(holds(db, data) for db in (profile.ledger.db, profile.spicy.db))
    assert images_in(profile.ledger.contents(2).body) == [other.image]
    assert not profile.ledger.verify().problems


def test_a_model_that_refuses_images_is_not_sent_another(profile, provider, image):
    provider.script(Fault(404, "No endpoints found that support image input"))
    turn = say(profile, "What is this?", attachments=(image,), once=SendOnce.WITH_SAFE)
    assert (turn.error.code, len(provider.chats)) == ("provider.no_images", 1)
    draft = Draft("And now?", "talk", (image,), once=SendOnce.WITH_SAFE)
    assert failure(request_of, profile.chat, draft).code == "provider.no_images"


def test_it_survives_a_draft_and_an_export_and_never_enters_safe(profile, image, tmp_path, clock):
    profile.conversations.save_draft_attachments("drafted", [image])
    assert profile.conversations.draft_attachments("drafted") == (image,)
    turn = say(profile, "What is this?", attachments=(image,))
    finish(profile.exporter.run(path := tmp_path / "all.jsonl", include_spicy=True))
    assert json.dumps(image.image) in path.read_text()
    with QuickProfile(tmp_path / "second", clock) as second:
        bring_in(second, path)
        assert second.spicy.turns.get(turn.id).attachments == (image,)
    profile.privacy.return_turns_to_safe("talk", [turn.id])
    assert [item.image for item in profile.safe.turns.get(turn.id).attachments] == [""]
