"""What sending a draft would do. Runs off the window's thread."""

from collections.abc import Generator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.chat import Preview
from bicameral.chat.draft import Draft
from bicameral.chat.private_turns.moving_on import WayBack
from bicameral.language.words import language_of
from bicameral.models.interface import LOCAL
from bicameral.wall.route import Route

if TYPE_CHECKING:
    from bicameral.profile import Profile


@dataclass(frozen=True)
class SendPreview:
    route: Route
    answered_by: str  # LOCAL, a provider's name, or empty if the message would wait
    model: str = ""
    cloud: str = ""  # the provider that would answer, were it safe
    is_toy: bool = False
    lacked_language: str = ""
    way_back: WayBack = field(default_factory=WayBack)

    @property
    def leaves(self) -> bool:
        return self.answered_by not in ("", LOCAL)


def outlook_of(profile: "Profile", draft: Draft) -> SendPreview:
    route = profile.chat.route(draft)
    model = profile.chat.model_for(route.hemisphere, draft.choice)
    for_safe = profile.chat.model_for(Hemisphere.SAFE, draft.choice)
    cloud = for_safe.name if for_safe and for_safe.name != LOCAL else ""
    if model is None:
        return SendPreview(route, "", cloud=cloud)
    outlook = SendPreview(route, model.name, model.model, cloud)
    file = profile.library.selected
    if outlook.leaves or file is None or file.damaged:
        return outlook
    language = language_of(draft.text[:2000])
    lacked = "" if profile.local_model.speaks(language) else language
    return replace(outlook, is_toy=file.toy, lacked_language=lacked)


def look_ahead(profile: "Profile", draft: Draft) -> Generator[SendPreview, None, Preview]:
    """The route first, since it is the quicker and the more wanted."""
    outlook = outlook_of(profile, draft)
    yield replace(outlook, way_back=profile.way_back.offer(draft))
    draft = replace(draft, shown=outlook.route)
    preview = profile.chat.preview(draft)
    profile.chat.read_ahead(draft)
    return preview
