"""The small things that are scattered over the lands, as sketches."""

FLOWER = (
    "~pine 2.5 M24 46V28; green M24 43q1-8 9-8 0 8-9 8z;"
    "white O24 15 4.5 O31 20 4.5 O28 28 4.5 O20 28 4.5 O17 20 4.5; yellow O24 22 4"
)
TULIP = (
    "~pine 2.5 M24 46V26; green M24 45q-10-2-10-13 9 3 10 13q1-8 9-10 0 9-9 10z;"
    "rose M16 13l5 4 3-6 3 6 5-4v8a8 8 0 0 1-16 0z"
)
SPROUT = (
    "~pine 2.5 M24 46V30; lime M24 33q-13 1-14-12 13-1 14 12z;green M24 30q0-13 14-13 0 13-14 13z"
)
TREE = (
    "brown R21 28 6 18 1; green O24 14 11 O15 24 9 O33 24 9 O24 24 9;lime O19 11 3 2 O12 22 2 1.4"
)
APPLE_TREE = f"{TREE}; red O27 12 1.8 O19 22 1.8 O33 25 1.8"
PINE = "brown R22 38 4 8; pine M24 14L9 39h30z; green M24 3L13 25h22z"
SNOWY_PINE = (
    "brown R22 38 4 8; pine M24 14L9 39h30z M24 3L13 25h22z; white M24 3l-7 14 4-2 3 3 3-3 4 2z"
)
TOADSTOOL = (
    "cream R20 32 8 14 3; red M10 33a14 14 0 0 1 28 0z; white O19 26 2 O28 24 1.6 O32 29 1.3"
)
WHEAT = "~gold 1.6 M24 46V20 M22 46l-7-20 M26 46l7-20; gold O24 17 2.5 7 O14 23 2.5 6 O34 23 2.5 6"
FENCE = (
    "tan R4 32 40 2 R4 39 40 2;"
    "white M8 46V28l2-3 2 3v18z M22 46V28l2-3 2 3v18z M36 46V28l2-3 2 3v18z"
)
ROCK = "slate M8 46l4-13 11-6 11 5 6 14z; grey M12 33l11-6 11 5-12 4z"
CRYSTAL = (
    "purple M12 46L7 30l5-4 6 5 3 15z M28 46l4-18 6-3 3 6-6 15z;"
    "lilac M19 46l-2-26 7-9 7 9-2 26z; white M23 17l-3 5 1 12z"
)
CACTUS = (
    "~green 8 M24 43V10; ~green 5.5 M24 31h-7q-5 0-5-5v-6 M24 26h7q5 0 5-5v-5; ~pine 1 M24 12v30;"
    "rose O24 5 2"
)
REEDS = "~pine 1.8 M24 46V12 M21 46l-6-24 M27 46q1-16 9-24; ~brown 4.5 M24 11v9 M15 22l2 7"
LILY = (
    "green O24 40 16 5; rose M24 38q-11 0-12-10 9 0 12 10 3-10 12-10-1 10-12 10z;"
    "pink M24 38q-8-8 0-16 8 8 0 16z"
)
PALM = (
    "~brown 4.5 M21 44q6-14 3-28; green M24 15Q10 6 3 21q11-7 21-6 11-1 21 7Q39 6 24 15z;"
    "pine M24 15Q20 2 9 5q9 3 15 10 6-7 15-10Q28 2 24 15z; brown O21 18 2 O27 18 2"
)
FERN = (
    "pine M24 46Q6 44 5 26q14 4 19 20 5-16 19-20-1 18-19 20z;green M24 46q-12-16 0-32 12 16 0 32z"
)
LOLLIPOP = (
    "~white 2.5 M24 46V24; rose O24 17 11;"
    "~white 2.2 M24 17a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6.5 6.5 0 0 1 12-3"
)
HOUSE = "cream R10 24 28 22; red M6 24L24 8l18 16z; brown R15 33 6 13 1; sky R27 30 7 7"
LAMP = "~slate 2.5 M24 46V16 M20 46h8; yellow M19 10h10l-2 9h-6z; slate M17 9l7-5 7 5z"
FLAG = "~slate 2 M16 46V10; red M17 10l20 7-20 8z"
PARASOL = "~brown 2 M24 46V20; red M5 24a20 17 0 0 1 38 0z; white M17 24q0-9 7-12 7 3 7 12z"
STARFISH = (
    "orange M24 22l4 9 10 1-7 6 2 9-9-5-9 5 2-9-7-6 10-1z;~cream 1.5 M24 30h.1 M20 36h.1 M28 36h.1"
)
BOAT = "white M23 8v27H8z; yellow M26 14l13 21H26z; red M6 38h36l-7 7H13z"
WAVE = "~white 2.2 M6 36q4 4 9 0 4 4 9 0 4 4 9 0 M18 43q4 4 9 0 4 4 9 0"
SEAWEED = "~pine 4 M19 45q-7-8 0-15t-1-16; ~green 4 M28 45q7-6 1-12t2-11"
BUBBLES = "~white 1.6 O20 38 6 O31 25 4 O22 14 2.5 M17 37q1-2 3-2"
CORAL = "~rose 4.5 M24 44V18 M24 37q-11 0-11-12 M24 32q11 0 11-13 M24 25l-6-7 M33 28l7-1"
CLOUD = "white O16 35 8 O26 30 10 O35 37 6 R9 35 29 8 4"
BALLOON = "~slate 1 M24 28q-4 8 0 18; red O24 16 9 11 M24 26l-2 4h4z; white O20 12 1.2 2.5"
SACK = "tan M19 22Q6 34 11 45h26q5-11-8-23l3-7H16z; ~brown 2.2 M19 23h10"
FLOE = "sky M5 38h38v5l-12 3H13l-8-3z; white M5 38l10-6h18l10 6-12 3H13z"
BAMBOO = (
    "~lime 4 M18 45V8 M30 45V18; ~pine 1.2 M16 20h4 M16 33h4 M28 31h4;"
    "green M20 16q5-9 13-7-4 8-13 7z M16 28q-9 0-10-8 8 0 10 8z"
)
BALL = "blue O24 36 9; yellow M15 35q9 5 18 0v3q-9 5-18 0z"
FIRE = (
    "~brown 4 M13 45l22-4 M13 41l22 4; orange M24 15c16 16 7 24 0 24s-15-8-4-17q2 4 4-7z;"
    "yellow M24 28q8 11 0 11t0-11z"
)
CRATER = "grey O24 39 17 6; slate O24 39 11 3"
STAR = "yellow M24 14l4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z"
CROWN = "yellow M8 42L4 16l12 10 8-16 8 16 12-10-4 26z; gold R8 38 32 4; red O24 30 3"
