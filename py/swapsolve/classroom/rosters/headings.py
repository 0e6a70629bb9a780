"""What a column is for, going by its heading."""

from enum import StrEnum

from swapsolve.classroom.rosters.pupils import words_of


class Role(StrEnum):
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    TEAM = "team"
    SKIP = "skip"


#: Headings without their spaces. Where two columns could have a role, the earlier word wins.
_HEADINGS = {
    Role.FIRST: "preferredfirstname preferredforename first firstname firstnames forename "
    "forenames given givenname givennames christianname fname vorname prenom nombre nombres "
    "voornaam firstinitial",
    Role.LAST: "last lastname lastnames surname surnames family familyname secondname lname "
    "nachname familienname nomdefamille apellido apellidos cognome sobrenome achternaam "
    "lastinitial lastinitials lastnameinitial surnameinitial initialoflastname initialofsurname",
    Role.NAME: "fullname name names lastfirst lastnamefirstname firstlast firstandlastname "
    "displayname preferredname nom nome naam surnameforename",
    Role.TEAM: "team teams teamname teamnumber teamno equipe equipo mannschaft squadra house "
    "group groupname groupe gruppe grupo squad table club school",
    Role.SKIP: "id no nr number email emailaddress class grade year form gender sex age dob "
    "dateofbirth birthday notes score username middlename section period",
}
_RANKED = {
    heading: (role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
#: Words that only say whose column it is, as in "Student first name".
_OWNERS = {"student", "pupil", "child", "children", "player", "learner", "legal", "eleve"}


def heading_of(cell: str) -> tuple[Role, int] | None:
    """The role that a heading names, and its rank among that role's headings."""
    joined = "".join(words_of(cell.partition("(")[0]))
    if joined in _RANKED:
        return _RANKED[joined]
    if joined.removesuffix("s") in _OWNERS or joined.removeprefix("nameof") in _OWNERS:
        return Role.NAME, len(_RANKED)
    prefixes = (owner + ending for owner in sorted(_OWNERS) for ending in ("", "s"))
    rests = (joined.removeprefix(prefix) for prefix in prefixes)
    return next((_RANKED[rest] for rest in rests if rest in _RANKED), None)
