"""A match as its deal and moves: shared by link, or played on from one of its turns."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import reduce
from json import loads
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import NothingYet, Refusal
from swapsolve.core.route import LONGEST_LINK
from swapsolve.core.saved import JsonObject, compact, read, read_list
from swapsolve.equations.match.game import play, start
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.setup import MOST_SHAKES
from swapsolve.play.equations.matches import MatchMode
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Opening, Opens
from swapsolve.storage.history import Game, History

PLAY_ON_SLOT = "equations-again"
PLAY_ON_LINK = "#/equations/again"
#: The rest of a link is for the path, the shake and the turn.
_LONGEST_CODE = LONGEST_LINK - 60
_MOST_BYTES = 60_000
#: In the deal of a match that is played on: the moves that lead up to it.
_EARLIER = "earlier"


class Replay(NamedTuple):
    deal: JsonObject
    moves: list[str]

    @classmethod
    def of(cls, history: History[Match]) -> "Replay":
        deal = history.record.deal
        own = {name: value for name, value in deal.items() if name != _EARLIER}
        return cls(own, [*read_list(deal, _EARLIER, str), *history.moves])

    def code(self) -> str:
        """Its JSON, compressed by zlib and written in base 64 for a link."""
        text = compact(self._asdict()).encode()
        code = urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
        if len(code) > _LONGEST_CODE or len(text) > _MOST_BYTES:
            raise Refusal(_("This match is too long to fit in a link."))
        return code

    @classmethod
    def from_code(cls, code: str) -> "Replay":
        unpacker = zlib.decompressobj()
        try:
            text = unpacker.decompress(urlsafe_b64decode(code.strip() + "=="), _MOST_BYTES)
            data = loads(text) if unpacker.eof else None
        except (ValueError, RecursionError, zlib.error):
            data = None
        if data is None:
            raise Refusal(_("The match in this link is cut off or damaged. Ask for it again."))
        return cls(read(data, "deal", dict), read_list(data, "moves", str))

    def deal_after(self, played: int, shake: int) -> JsonObject:
        """Starts after so many moves, and ends with that shake."""
        length = {"shakes": shake, "minutes": 0} if shake <= MOST_SHAKES else {}
        return {**self.deal, **length, "hints": True, _EARLIER: self.moves[:played]}


def _start_later(deal: JsonObject) -> Match:
    return reduce(play, read_list(deal, _EARLIER, str), start(deal))


class PlayOn(MatchMode):
    """The rest of a shake, from a turn of its review. It has a slot of its own, and no score."""

    rules = Game(_start_later, play, lambda match: match.is_over)
    repeats = True
    opens = Opens.LAST
    review_link = "#/equations/review?of=again"

    def __init__(self, host: Host) -> None:
        super().__init__(host, slot=PLAY_ON_SLOT, link=PLAY_ON_LINK)

    def deal(self, then: Dealt) -> None:
        last = next(self.host.profile.games.newest_first(self.slot), None)
        if last is None:
            reason = _("Open a review, and choose a turn to play from.")
            raise NothingYet(reason, _("Review"), MatchMode.review_link)
        then(Opening(last.deal))

    def changed(self, history: History[Match]) -> None:
        """It adds to no total."""
