"""The one large thing in each land, as sketches."""

WINDMILL = (
    "cream M15 46l4-26h10l4 26z; red M17 20l7-8 7 8z; brown R21.5 38 5 8 2;"
    "white M24 18L10 4 6 8l13 12z M24 18L38 4l4 4-13 12z M24 18L10 32l-4-4 13-12z "
    "M24 18l14 14 4-4-13-12z; ~brown 1.2 M10 4l28 28 M38 4L10 32; brown O24 18 1.6"
)
TOADSTOOL_HOUSE = (
    "cream M14 22h20l3 24H11z; red M3 24a21 20 0 0 1 42 0z;"
    "white O14 15 3 O26 10 2.5 O35 18 3 O23 20 1.6; brown R17 34 7 12 3.5; sky O30 32 2.5"
)
BARN = (
    "grey R36 16 9 30; slate M36 16a4.5 5 0 0 1 9 0z; red M4 46V24l5-9 11-6 11 6 5 9v22z;"
    "~white 1.6 M3 25l6-10 11-6 11 6 6 10 R13 31 14 14 M13 31l14 14 M27 31L13 45;"
    "white O20 21 2.5"
)
SUNFLOWER = (
    "~pine 2.5 M24 46V20; green M24 42q2-11 14-10-3 11-14 10z M24 38q-12 0-13-10 11-1 13 10z;"
    "yellow O24 6 4 O31 9 4 O34 16 4 O31 22 4 O24 25 4 O17 22 4 O14 16 4 O17 9 4;"
    "brown O24 15.5 6.5"
)
CAVE = (
    "slate M1 46l5-22 10-12 10-4 13 10 8 28z; grey M6 24l10-12 10-4-5 11z;"
    "ink M14 46V37a10 12 0 0 1 20 0v9z; yellow O21 37 .8 O27 37 .8; lilac M37 46l1-9 3-3 2 4-2 8z"
)
PYRAMIDS = (
    "tan M26 46l11-20 10 20z; gold M1 46L20 11l20 35z; orange M20 11l20 35H27z; brown R12 39 5 7;"
    "~cream .8 M13 26h8 M9 33h14"
)
BRIDGE = (
    "sky O24 43 22 4; red M3 42q21-30 42 0h-7q-14-18-28 0z;"
    "~red 1.6 M4 33q20-26 40 0 M4 33v8 M13 24v8 M24 20v7 M35 24v8 M44 33v8"
)
TEMPLE = (
    "tan R3 37 42 9 R9 28 30 9 R14 19 20 9; gold R18 9 12 10; brown R22 13 4 6;"
    "cream M21 20h6l3 26H18z; ~tan .8 M21 27h6 M20 33h8 M19 39h10;"
    "~pine 1.6 M11 28q-3 6 1 11 M37 29q4 6 2 13"
)
RAINBOW = (
    "~red 3.5 M5 40v-6a19 19 0 0 1 38 0v6; ~yellow 3.5 M8.5 40v-6a15.5 15.5 0 0 1 31 0v6;"
    "~green 3.5 M12 40v-6a12 12 0 0 1 24 0v6; ~blue 3.5 M15.5 40v-6a8.5 8.5 0 0 1 17 0v6;"
    "white O6 42 4.5 O13 41 5 O35 41 5 O42 42 4.5"
)
CLOCK_TOWER = (
    "rose R2 30 14 16; sky R32 27 14 19; tan R17 14 14 32; slate M15 14l9-12 9 12z;"
    "white O24 21 4.5; ~ink 1 M24 18v3l2 2; brown R21 37 6 9 3;"
    "cream R5 34 2.5 4 R10 34 2.5 4 R35 31 2.5 4 R41 31 2.5 4"
)
IGLOO = (
    "white M3 46a21 25 0 0 1 42 0z;"
    "~sky 1 M5 37h38 M10 29h28 M20 22v7 M30 29v8 M13 29v8 M38 37v8 M9 37v8;"
    "sky M15 46v-4a9 9 0 0 1 18 0v4z; blue M19 46v-3a5 5 0 0 1 10 0v3z"
)
CASTLE = (
    "lilac R12 28 24 18 R19 16 10 14; white R3 22 10 24 R35 22 10 24;"
    "purple M2 22l6-11 6 11z M34 22l6-11 6 11z M18 16l6-9 6 9z; ~slate .8 M24 7V1;"
    "red M24.5 1l5 1.5-5 2z; brown R20 36 8 10 4; blue R7 27 2 4 1 R39 27 2 4 1 R23 20 2 4 1"
)
SANDCASTLE = (
    "tan M3 46l2-20h3v3h3v-3h3l1 9h18l1-9h3v3h3v-3h3l2 20z; gold M16 46l2-28h3v3h6v-3h3l2 28z;"
    "~brown 1 M24 20V7; red M24.5 7l8 3-8 3z; brown R21 37 6 9 3"
)
LIGHTHOUSE = (
    "cream M24 10L2 3v14z M24 10l22-7v14z; white M19 15h10l3 28H16z;"
    "red M18.5 20h11l.6 6H18z M17.3 32h13.5l.6 6H16.7z M19 6l5-4 5 4z; yellow R21 7 6 7;"
    "slate R17 14 14 1 M9 46l5-5h20l6 5z"
)
CORAL_TREE = (
    "~orange 4 M22 44V10 M22 34Q8 34 8 18 M22 28q14 0 14-18 M22 18l-7-8 M9 26l6-5 M33 23l9-3;"
    "~purple 3.5 M36 44v-9 M36 42q7 0 7-8; lilac O12 44 7 3"
)
CHEST = (
    "brown M9 26l3-15h24l3 15z; yellow O16 27 6 O25 25 7 O33 28 5; red O22 22 1.5;"
    "teal O30 25 1.5; brown R7 29 34 17 2; gold R12 29 2.5 17 R33.5 29 2.5 17 R21 30 6 7 2;"
    "ink O24 33 .7"
)
SHIP = (
    "~brown 1.5 M17 36V5 M32 36V10;"
    "white M10 9h14q4 11 0 22H10q4-11 0-22z M27 14h11q3 8 0 17H27q3-9 0-17z;"
    "red M17.5 2l7 2-7 2z; brown M2 32l9 3h35l-7 10H10z; yellow O16 39 1 O24 39 1 O32 39 1"
)
AIR_BALLOON = (
    "~brown 1 M19 33l2 7 M29 33l-2 7; red M19 34C-3 16 14 2 24 2s27 14 5 32z;"
    "yellow M22 34Q10 10 24 2q14 8 2 32z; white M24 34q-4-22 0-32 4 10 0 32z;"
    "brown R20 40 8 6 1.5"
)
STALL = (
    "~brown 2 M8 20v25 M40 20v25; red M9 8h30l6 13H3z; white M15 8h5l-1 13h-8z M28 8h5l4 13h-8z;"
    "orange O14 33 3 O19 33 3; lime O29 33 3 O34 33 3; tan R6 35 36 11 1"
)
ICEBERG = (
    "white M3 44l7-17 6 3 9-23 9 16 4-2 7 23z; sky M25 7l9 16 4-2 7 23H28l2-15z;"
    "~blue 1.5 M2 45q5 3 11 0t11 0 11 0 11 0"
)
VOLCANO = (
    "grey O24 9 5 O31 6 4 O18 5 3; brown M2 46l16-29h12l16 29z;"
    "orange M18 16h12l5 11q-4 4-6-2-1 13-5 8-2-2-2-8-4 6-8 0z"
)
SUBMARINE = (
    "~gold 2 M22 20V9h5; gold R17 17 12 9 2 M38 33l8-7v14z; yellow R3 24 38 18 9;"
    "white O12 33 3.5 O22 33 3.5 O32 33 3.5; blue O12 33 2 O22 33 2 O32 33 2"
)
PEARL = (
    "pink O11 26 8 O18 16 8 O30 16 8 O37 26 8 M8 31l16 10 16-10-16-12z;"
    "~rose 1 M24 38V13 M24 38L12 20 M24 38l12-18; rose O24 41 18 5; white O24 33 6.5"
)
BLOCKS = (
    "red R6 30 16 16 3; blue R25 30 16 16 3; green R15 13 16 16 3; yellow M16 12l7-10 7 10z;"
    "white O14 38 1.5 O30 35 1.2 O36 41 1.2 O19 17 1 O23 21 1 O27 25 1"
)
PAGODA = (
    "cream R13 34 22 12 R16 22 16 10 R19 12 10 8; brown R21 38 6 8;"
    "red M3 32q9 1 13-3h16q4 4 13 3l-5 4H8z M8 20q7 1 11-3h10q4 4 11 3l-4 4H12z "
    "M13 10q7 0 11-7 4 7 11 7l-3 3H16z"
)
TRAIN = (
    "white O13 9 3 O21 5 3.5; slate R9 15 5 10; green R5 24 26 14 5; red R28 15 15 23 1;"
    "slate R26 13 19 2; sky R32 19 7 7; ink O12 41 4 O23 41 4 O36 39 6;"
    "yellow O12 41 1 O23 41 1 O36 39 2 R3 28 2 4"
)
BIG_WHEEL = (
    "~white 1.5 O24 21 16 M24 5v32 M10 13l28 16 M10 29l28-16; ~purple 2.5 M14 45l10-24 10 24;"
    "red O24 5 3.5 O38 29 3.5; blue O38 13 3.5 O10 29 3.5; yellow O10 13 3.5 O24 37 3.5 O24 21 2"
)
TENT = (
    "red M18 14h16l13 32H30z; orange M2 46l16-32 16 32z; ink M12 46l6-18 6 18z;"
    "~brown 1.2 M18 14V6; yellow M18.5 6l6 2-6 2z"
)
OBSERVATORY = (
    "~slate 5 M26 22L40 8; ~sky 6.5 M39 9l2-2; white M8 30a16 17 0 0 1 32 0z;"
    "blue M24 14l5 1v15h-5z; grey R7 30 34 16; slate R20 37 7 9 2"
)
ROCKET = (
    "orange M20 36h8l-4 11z; red M17 24l-8 14 9-3z M31 24l8 14-9-3z;"
    "white M24 2q13 12 6 34H18Q11 14 24 2z; red M24 2q4 4 6 9H18q2-5 6-9z; blue O24 19 4;"
    "sky O24 19 2.2"
)
SAUCER = (
    "cream M18 26h12l8 20H10z; sky O24 16 9; purple O24 23 21 6;"
    "yellow O11 23 1.3 O20 25 1.3 O28 25 1.3 O37 23 1.3"
)
PLANET = (
    "~cream 2.5 O24 26 22 5; orange O24 24 13; ~gold 2 M14 18h20 M12 24h24;"
    "~cream 2.5 M2 26a22 5 0 0 0 44 0; white O41 8 2.5"
)
