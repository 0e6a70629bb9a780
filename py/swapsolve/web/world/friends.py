"""The friends who wait at the end of each chapter."""

from typing import NamedTuple

from swapsolve.core.messages import Message, _


class Friend(NamedTuple):
    name: Message
    sketch: str


BEE = Friend(
    _("Bee"),
    "sky O25 12 5 8 O35 14 5 7; ink M41 27l6 3-6 3z; ~ink 1.2 M13 19l-3-8 M18 18V9;"
    "yellow O23 30 19 13;"
    "ink M26 17.5l3 .5q4 12 0 24l-3 .5q4-12 0-25z M35 20l3 2q2 8 0 16l-3 2q3-10 0-20z;"
    "face 15 28 4.5",
)
HEDGEHOG = Friend(
    _("Hedgehog"),
    "brown M6 40l-4-8 5-3-3-8 7-1V12l7 2 5-7 5 6 8-2v8l8 2-3 8 5 4-5 8z;"
    "tan O15 44 4 2 O33 44 4 2 O14 24 3 O34 24 3; cream O24 33 12 10; face 24 30 5; red O30 11 3",
)
SHEEP = Friend(
    _("Sheep"),
    "slate R16 38 3 8 1 R29 38 3 8 1;"
    "white O13 20 8 O24 15 9 O35 20 8 O38 30 7 O10 30 7 O18 34 8 O30 34 8;"
    "tan O13 23 4 2 O35 23 4 2 O24 27 9 10; white O20 17 3.5 O27 17 4; face 24 26 4",
)
SNAIL = Friend(
    _("Snail"),
    "~lime 2 M8 18L6 10 M14 18l2-8; lime O6 9 2 O16 9 2 R3 17 16 28 8 M11 36h26l9 9H11z;"
    "orange O31 28 13; ~cream 2 M31 28a2.5 2.5 0 0 1 5 0 5 5 0 0 1-10 0 7.5 7.5 0 0 1 14-4;"
    "face 11 25 3.5",
)
BAT = Friend(
    _("Bat"),
    "purple M16 22Q8 14 1 19v15q4-5 7 1 4-4 9 1z M32 22q8-8 15-3v15q-4-5-7 1-4-4-9 1z;"
    "lilac M14 22l1-14 8 9h2l8-9 1 14z O24 28 11 13; face 24 25 4.5; ~purple 2 M20 41v3 M28 41v3",
)
SNAKE = Friend(
    _("Snake"),
    "~green 8 M40 41H14a5 5 0 0 1 0-10h15q7 0 2-13;"
    "~yellow 2 M16 39v4 M24 39v4 M32 39v4 M20 29v4; green O27 14 12 9; face 27 12 5",
)
DUCK = Friend(
    _("Duck"),
    "yellow O24 35 17 10 M36 29l10-5-4 13z O18 17 11; gold M23 33q8-3 13 0-3 9-13 0z;"
    "face 18 15 5; orange O18 20 4.5 2",
)
MONKEY = Friend(
    _("Monkey"),
    "~brown 2.5 M30 43q14 2 11-8; brown O24 39 9 7 O8 20 5 O40 20 5 O24 20 14;"
    "tan O8 20 2.5 O40 20 2.5; cream O19 19 5.5 O29 19 5.5 O24 25 9 6 O24 41 4; face 24 20 5",
)
BUTTERFLY = Friend(
    _("Butterfly"),
    "rose O11 18 9 11 O37 18 9 11; purple O13 35 7 8 O35 35 7 8;"
    "yellow O10 17 3.5 O38 17 3.5 O12 36 2 O36 36 2; ~ink 1.2 M22 14l-3-9 M26 14l3-9;"
    "cream R21 22 6 20 3 O24 19 7.5; face 24 18 3.2",
)
DOG = Friend(
    _("Dog"),
    "tan O24 39 11 7 O24 21 14 13; brown O9 22 4.5 10 O39 22 4.5 10 O30 18 4;"
    "red R16 33 16 2.5 1; yellow O24 37 1.8; cream O24 26 6 4.5; face 24 19 6;"
    "ink O24 23.5 2 1.2; rose O24 29 1.5 2",
)
PENGUIN = Friend(
    _("Penguin"),
    "gold O17 45 5 2 O31 45 5 2; slate O24 24 15 20 M11 22L3 35l9-2z M37 22l8 13-9-2z;"
    "white O19 17 5.5 O29 17 5.5 O24 31 10 12; face 24 17 5; gold M21 20h6l-3 4z;"
    "red R11 25 26 2.5 1 R29 26 3 9 1",
)
DRAGON = Friend(
    _("Dragon"),
    "orange M16 33L2 22v16z M32 33l14-11v16z; yellow M14 13L12 2l8 7z M34 13l2-11-8 7z;"
    "green M30 45q12 2 15-4l-14-2z O24 36 10 O24 19 13 11; lime O24 39 5 6 O24 24 8 4.5;"
    "face 24 18 6",
)
CRAB = Friend(
    _("Crab"),
    "~red 2.5 M12 36l-7 5 M15 39l-4 6 M36 36l7 5 M33 39l4 6 M13 28l-5-9 M35 28l5-9;"
    "red O24 32 15 10 M8 21Q-2 14 6 6l2 8 5-6q4 10-5 13z M40 21q10-7 2-15l-2 8-5-6q-4 10 5 13z;"
    "face 24 30 5",
)
SEAGULL = Friend(
    _("Seagull"),
    "~gold 2 M20 39v6h-3 M28 39v6h3; grey M14 24L1 17q0 15 13 17z M34 24l13-7q0 15-13 17z;"
    "white O24 25 12 15; blue M15 12q9-12 18 0z; face 24 19 5; gold M21 22h6l-3 5z",
)
FISH = Friend(
    _("Fish"),
    "gold M34 26l12-10v20z M16 15q8-12 15 2z M19 37q6 9 10-1z; orange O21 26 18 12;"
    "white M25 14.5l3 .7q4 11 0 21.5l-3 .7q4-11 0-23z; face 13 24 4",
)
PARROT = Friend(
    _("Parrot"),
    "yellow M21 36h6l2 11H19z; blue O12 29 4 10 O36 29 4 10;"
    "red O24 24 12 16 M19 10l-1-8 6 5 5-5v8z; white O19 18 3.5 O29 18 3.5; face 24 18 5;"
    "yellow M21 21q3-3 6 0l-3 7z",
)
WHALE = Friend(
    _("Whale"),
    "~sky 2 M19 16V9q-2-5-7-2 M19 9q2-5 7-2;"
    "blue M2 32c0-19 31-19 33-2q5 1 5-7l-5-6 7 2 5-3-1 8q0 19-24 19Q2 43 2 32z;"
    "white M5 37q13 4 27 2-18 8-27-2z; face 16 28 6",
)
LADYBIRD = Friend(
    _("Ladybird"),
    "~ink 1.5 M20 10l-4-6 M28 10l4-6 M8 27H3 M40 27h5 M10 38l-5 3 M38 38l5 3; red O24 30 16 15;"
    "~ink 1.2 M24 24v21; ink O15 30 2.5 O33 30 2.5 O18 38 2 O30 38 2 O24 16 10.5 8.5;"
    "cream O24 17 8 6; face 24 16 3.5",
)
ELEPHANT = Friend(
    _("Elephant"),
    "slate R14 30 8 16 3 R26 30 8 16 3; grey O9 20 8 11 O39 20 8 11; pink O8 20 4 7 O40 20 4 7;"
    "grey O24 21 12 13; face 24 19 6; ~grey 6 M24 22v12q1 6 7 3; red M19 9l5-7 5 7z",
)
SEAL = Friend(
    _("Seal"),
    "red O21 7 5; ~white 1.5 M17 7h8; slate M33 40l13-8-1 12z O9 43 6 2.5;"
    "grey O21 24 11 O23 36 14 9; white O21 39 6 5; face 21 22 4.5;"
    "~slate .7 M14 27l-6 1 M28 27l6 1",
)
TURTLE = Friend(
    _("Turtle"),
    "lime R17 35 6 9 3 R34 35 6 9 3 M42 33l5 3-5 1z; pine M13 37a15 21 0 0 1 30 0z;"
    "green O28 25 4 O21 32 2.5 O35 32 2.5; lime O11 26 9; face 11 25 3.8",
)
OCTOPUS = Friend(
    _("Octopus"),
    "~rose 4.5 M14 27q-3 12-10 7 M19 30q0 15-8 13 M29 30q0 15 8 13 M34 27q3 12 10 7 M24 30v13;"
    "rose O24 19 14; pink O18 10 2 O25 8 1; face 24 21 5.5",
)
JELLYFISH = Friend(
    _("Jellyfish"),
    "~purple 2 M13 28q-4 5 0 8t0 8 M20 28q-4 5 0 8t0 9 M28 28q4 5 0 8t0 9 M35 28q4 5 0 8t0 8;"
    "lilac M7 27a17 22 0 0 1 34 0q-4 5-8.5 1-4 4-8.5 0-4 4-8.5 0Q11 32 7 27z; white O16 12 1.5 2;"
    "face 24 19 5.5",
)
CATERPILLAR = Friend(
    _("Caterpillar"),
    "~ink 1.5 M11 13L8 6 M19 13l3-7 M22 41v4 M31 41v4 M41 41v4; lime O41 36 5.5;"
    "green O32 35 6.5; lime O22 35 7; green O15 22 11; red O8 5 1.5 O22 5 1.5; face 15 21 4.5",
)
PANDA = Friend(
    _("Panda"),
    "ink O11 10 5 O37 10 5 O24 38 13 7 O15 44 4 2.5 O33 44 4 2.5; white O24 39 7 6 O24 21 15 13;"
    "slate O18 20 3.5 4.5 O30 20 3.5 4.5; white O18 20 1.8 O30 20 1.8; face 24 20 6",
)
MOLE = Friend(
    _("Mole"),
    "slate R11 11 26 32 13; yellow M13 15a11 10 0 0 1 22 0z; white O24 10 1.5;"
    "brown M2 46q22-17 44 0z; pink O13 38 4 2.5 O35 38 4 2.5; grey O24 25 9 6.5; face 24 23 4.5;"
    "rose O24 25 1.5 1",
)
LION = Friend(
    _("Lion"),
    "gold O24 40 10 6; orange O24 9 7 O35 14 7 O38 24 7 O31 32 7 O17 32 7 O10 24 7 O13 14 7;"
    "yellow O15 13 3 O33 13 3 O24 22 11.5; face 24 21 5; brown O24 22.5 1.3 .7",
)
KOALA = Friend(
    _("Koala"),
    "grey O9 14 8 O39 14 8 O24 39 10 7; pink O9 14 4 O39 14 4; grey O24 22 14 12;"
    "white O24 41 5 4; face 24 22 7; ink O24 21 2.5 3.5",
)
YETI = Friend(
    _("Yeti"),
    "tan M14 12L9 3l10 5z M34 12l5-9-10 5z; sky O17 44 5 2 O31 44 5 2;"
    "white R9 7 30 36 14 M10 22L2 35l9-1z M38 22l8 13-9-1z; sky O24 20 10 7.5; face 24 19 4.5",
)
ASTRONAUT = Friend(
    _("Astronaut"),
    "~orange 5 M17 32l-9 4 M31 32l10-5 M20 38v6 M28 38v6; orange R15 28 18 12 4;"
    "white O24 17 14 R21 33 6 4 1; blue O24 17 10.5 9; tan O24 18 8 7; face 24 17 3.8",
)
ALIEN = Friend(
    _("Alien"),
    "~lime 1.8 M18 13L13 5 M30 13l5-8; yellow O13 5 2.5 O35 5 2.5; purple M17 33h14l4 13H13z;"
    "lime O24 23 16 12; white O17 22 3.5 O31 22 3.5 O24 16 2.5; face 24 22 7; ink O24 16 .8",
)
SHOOTING_STAR = Friend(
    _("Shooting star"),
    "~rose 2.5 M14 32L3 43; ~sky 2.5 M20 37l-8 8 M10 26l-7 7;"
    "yellow M28 3l6 11 12 3-8 10 1 12-11-5-12 5 1-12-8-10 13-3z; face 28 21 4.5",
)
