"""What the training room's modes share."""

from swapsolve.core.messages import _

ROOM_LINK, ROOM_TITLE = "#/equations/training", _("Training room")
#: The start of each one's slot.
SLOT = "equations-practice"
