"""Collecting work by camera."""

#: The second of two frames.
_FRAME = "#/in?p=A8F83DBD-1A2B3C4D-2-2-ABCD-END"

SCENES = {
    "scan": ("#/class/scan?code=C000-CP4",),
    "scan-frame": (_FRAME,),
    "scan-damaged-frame": (_FRAME[:-1],),
}
