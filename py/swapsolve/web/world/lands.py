"""The land of each chapter. Shape Exchange goes overland, Balance to sea, Equations to space."""

from typing import NamedTuple

from swapsolve.web.world import friends, landmarks, props
from swapsolve.web.world.friends import Friend

#: Skylines, on a grid 100 wide and 20 high.
HILLS = "M0 8Q14-4 30 7T62 6 100 5V20H0z"
PEAKS = "M0 12L9 1l10 10 11-7 13 9 14-8 10 7L80 0l11 10 9-5v15H0z"
SEA = "M0 11q5 3 10 0t10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0v9H0z"


class Land(NamedTuple):
    #: The sky must be pale, as a table's words stand on it. The dark theme dims it.
    sky: str
    ground: str
    skyline: str
    landmark: str
    props: tuple[str, str]
    friend: Friend


# fmt: off
LANDS = {
    "shapes": (
        Land("#cdeefc", "#a9dc7c", HILLS, landmarks.WINDMILL,
             (props.TREE, props.FLOWER), friends.BEE),
        Land("#d9f2e3", "#7cc58b", HILLS, landmarks.TOADSTOOL_HOUSE,
             (props.PINE, props.TOADSTOOL), friends.HEDGEHOG),
        Land("#dff0fb", "#e3dc7e", HILLS, landmarks.BARN,
             (props.FENCE, props.WHEAT), friends.SHEEP),
        Land("#fdf3cf", "#b4e0a0", HILLS, landmarks.SUNFLOWER,
             (props.TULIP, props.SPROUT), friends.SNAIL),
        Land("#e4def5", "#a7a2c9", PEAKS, landmarks.CAVE,
             (props.CRYSTAL, props.ROCK), friends.BAT),
        Land("#ffe9cf", "#f6d590", HILLS, landmarks.PYRAMIDS,
             (props.CACTUS, props.ROCK), friends.SNAKE),
        Land("#e0f6f4", "#93d8c8", HILLS, landmarks.BRIDGE,
             (props.REEDS, props.LILY), friends.DUCK),
        Land("#e9f7cf", "#8bcb6c", PEAKS, landmarks.TEMPLE,
             (props.PALM, props.FERN), friends.MONKEY),
        Land("#fde9f3", "#f8c3da", HILLS, landmarks.RAINBOW,
             (props.LOLLIPOP, props.TULIP), friends.BUTTERFLY),
        Land("#dcecfb", "#c9cfbd", HILLS, landmarks.CLOCK_TOWER,
             (props.HOUSE, props.LAMP), friends.DOG),
        Land("#e6f1fd", "#c6e0f5", PEAKS, landmarks.IGLOO,
             (props.SNOWY_PINE, props.FLOE), friends.PENGUIN),
        Land("#ffe3dc", "#a5d6a0", PEAKS, landmarks.CASTLE,
             (props.APPLE_TREE, props.FLAG), friends.DRAGON),
    ),
    "balance": (
        Land("#cdeefc", "#fbe3a6", SEA, landmarks.SANDCASTLE,
             (props.PARASOL, props.STARFISH), friends.CRAB),
        Land("#e2f3fd", "#86c8ee", SEA, landmarks.LIGHTHOUSE,
             (props.BOAT, props.WAVE), friends.SEAGULL),
        Land("#d0f5f2", "#7adbd0", SEA, landmarks.CORAL_TREE,
             (props.SEAWEED, props.BUBBLES), friends.FISH),
        Land("#d8f3fb", "#ecdf9a", SEA, landmarks.CHEST,
             (props.PALM, props.STARFISH), friends.PARROT),
        Land("#fdeedb", "#72b4e8", SEA, landmarks.SHIP,
             (props.ROCK, props.WAVE), friends.WHALE),
        Land("#e3f1ff", "#b5dcfa", HILLS, landmarks.AIR_BALLOON,
             (props.CLOUD, props.BALLOON), friends.LADYBIRD),
        Land("#fff0d2", "#f3c69b", HILLS, landmarks.STALL,
             (props.PALM, props.SACK), friends.ELEPHANT),
        Land("#eaf2fb", "#9bc6e4", PEAKS, landmarks.ICEBERG,
             (props.FLOE, props.WAVE), friends.SEAL),
        Land("#ffe0cf", "#d5ab98", PEAKS, landmarks.VOLCANO,
             (props.FERN, props.ROCK), friends.TURTLE),
        Land("#c9e0f7", "#7ea3dc", SEA, landmarks.SUBMARINE,
             (props.SEAWEED, props.BUBBLES), friends.OCTOPUS),
        Land("#ece4fb", "#9fd6e2", SEA, landmarks.PEARL,
             (props.CORAL, props.BUBBLES), friends.JELLYFISH),
    ),
    "equations": (
        Land("#fff1c9", "#d3e68b", HILLS, landmarks.BLOCKS,
             (props.APPLE_TREE, props.BALL), friends.CATERPILLAR),
        Land("#fde7e4", "#9bd3a5", PEAKS, landmarks.PAGODA,
             (props.BAMBOO, props.LILY), friends.PANDA),
        Land("#dceefa", "#d9cf9c", HILLS, landmarks.TRAIN,
             (props.TREE, props.LAMP), friends.MOLE),
        Land("#fde6f4", "#f7c9a6", HILLS, landmarks.BIG_WHEEL,
             (props.BALLOON, props.FLAG), friends.LION),
        Land("#ffe6c7", "#94c486", PEAKS, landmarks.TENT,
             (props.PINE, props.FIRE), friends.KOALA),
        Land("#e2ebfb", "#bccbe6", PEAKS, landmarks.OBSERVATORY,
             (props.SNOWY_PINE, props.ROCK), friends.YETI),
        Land("#d9edfb", "#ecbf94", PEAKS, landmarks.ROCKET,
             (props.CACTUS, props.FLAG), friends.ASTRONAUT),
        Land("#dcd9f5", "#cfd2de", HILLS, landmarks.SAUCER,
             (props.CRATER, props.ROCK), friends.ALIEN),
        Land("#d8cff7", "#9a8ad8", HILLS, landmarks.PLANET,
             (props.CRYSTAL, props.STAR), friends.SHOOTING_STAR),
    ),
}
# fmt: on


def land_of(game: str, chapter: int) -> Land:
    """By the chapter's place in its course, from 0. A longer course goes round again."""
    return LANDS[game][chapter % len(LANDS[game])]
