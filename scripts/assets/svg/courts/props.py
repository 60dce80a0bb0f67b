"""This module draws what the figures hold, each on x = 0 from its grip at y = 0 up to about y = -118."""

from assets.svg.courts.fabrics import BAR
from assets.svg.courts.geometry import Drawing, both, disc, fanned, moved, row, whole
from assets.svg.courts.hair import plume
from assets.svg.courts.hands import GRIP
from assets.svg.courts.pen import (
    BRONZE,
    DARK_STEEL,
    EMERALD,
    GILT,
    RUBY,
    SAPPHIRE,
    STEEL,
    blend,
    flat,
    gem,
    pearls,
    placed,
    ribbon,
    rule,
    shape,
    tapered,
    wash,
)
from assets.svg.elements import DARK_GOLD, GOLD, INK, IVORY, PALE_GOLD

SPADE = whole("M0-10C2-6 8.6-3 8.6 2C8.6 7 3 8 .8 4.6Q1 8 3.6 10H0")
HEART = whole("M0-4.6C2-11 9.4-10 9.4-4C9.4 1 2.4 5 0 9.6")
DIAMOND = whole("M0-11Q3.6-4.6 8.4 0Q3.6 4.6 0 11")
CLUB = whole("M0-10C5-10 6-5 3.4-2.2C11-4.6 12 7 5 7Q2.4 7 .9 4.6Q1.4 8 3.6 10H0")

_LEAF_GREEN = "#4c7f4c"
_WOOD = "#6b4224"
_LEAF = "M0 0C-7-6-6-15 0-23C6-15 7-6 0 0Z"
_OAK_LEAF = whole("M0 0L1-3Q6-4 3.6-8Q9-10 4.6-14Q8-18 3-19.4Q3-24 0-24")


def held(prop: str) -> str:
    return placed(*GRIP, 1, prop)


def _shaft(top: float, bottom: float, fill: str, twist: str = "", width: float = 5) -> str:
    staff = shape(ribbon(f"M0 {top}V{bottom}", width), fill, 0.8)
    if twist:
        staff += flat(row(f"M0 {top + 3}V{bottom - 3}", 5.5, BAR, width / 5.6), twist)
    return staff


def _knobs(*heights: float) -> str:
    knop = whole("M0-4.4H3.4V-2.8Q8 0 3.4 2.8V4.4H0")
    return shape([moved(knop, 0, y)[0] for y in heights], GOLD, 0.7)


def _leaves(leaf: Drawing, *places: tuple[float, float, float, float]) -> str:
    veins = "M0-1V-20M-3.4-11L0-6L3.4-11M-2.8-16L0-11L2.8-16"
    blades = shape([line for at in places for line in moved(leaf, *at)], _LEAF_GREEN, 0.75)
    return blades + rule([line for at in places for line in moved(veins, *at)], PALE_GOLD, 0.55)


def _tassel(colour: str, y: float) -> str:
    skirt = shape(moved(whole("M0 0H4Q8 8 7.4 17Q4 19 0 19"), 0, y), colour, 0.8)
    return (
        skirt
        + tapered(moved(blend("M-2.6 2L-5.6 17M2.6 2L5.6 17", 4), 0, y), GOLD, 0.9)
        + _knobs(y)
    )


def sword() -> str:
    blade = shape(whole("M0-119Q5-111 6.4-102L7.4-24H0"), STEEL)
    blade += flat("M0-117Q4.6-110 5.9-102L6.9-24H0Z", DARK_STEEL)
    etching = tapered("M0-104V-28", INK, 1.2) + shape(moved(SPADE, 0, -44, 0.5), GOLD, 0.5)
    guard = whole("M0-31L5-26Q13-24 17-29C23-33 26-23 19-20.6Q10-18 0-18")
    hilt = (
        _shaft(-23, 17, INK, GOLD, 6)
        + shape(moved(guard, 0, -3), GILT)
        + gem(0, -26.5, 3, SAPPHIRE)
    )
    return blade + etching + hilt + gem(0, 20, 4.2, SAPPHIRE)


def heart_sceptre(colour: str) -> str:
    scrolls = both("M0-72C10-74 19-84 18-96C17-104 9-104 10-98C13-90 9-80 0-78Z")
    coronet = whole("M0-117L2.6-111L7-114L5-106H0")
    head = shape(scrolls, GILT, 0.8) + shape(coronet, GILT, 0.7)
    head += shape(moved(HEART, 0, -93, 1.5), GILT) + shape(moved(HEART, 0, -93.4, 1.1), colour, 0.6)
    glint = tapered("M-7.6-96Q-7.6-101-3-100", IVORY, 1.3)
    return _shaft(-76, 26, GOLD, BRONZE) + head + glint + _knobs(-70, -46, -25, 26)


def axe(colour: str) -> str:
    blade = "M2-98Q11-97 15-111C28-98 28-76 15-63Q11-78 2-78Z"
    head = shape(blade, STEEL) + flat(
        "M3-97Q11-96 14-104C21-94 21-80 14-70Q11-79 3-79Z", DARK_STEEL
    )
    head += shape(moved(DIAMOND, 12, -87.5, 0.62), GOLD, 0.6)
    head += shape("M-2-95Q-12-94-20-84Q-11-87-2-82Z", STEEL, 0.8)
    finial = shape(moved(DIAMOND, 0, -111, 0.8), colour, 0.8)
    return head + _shaft(-102, 30, _WOOD, GOLD) + finial + _knobs(-99, -77, -30, 30)


def orb_mace(colour: str) -> str:
    orb = shape(disc(0, -80, 14.5), colour) + wash("M6-93C20-84 14-65-2-66C8-72 11-82 6-93Z", 0.3)
    hoops = shape(ribbon("M-14.4-81Q0-75 14.4-81M0-94.4V-79", 4.6), GILT, 0.7)
    hoops += pearls("M-12-80Q0-75.6 12-80", 1.3) + tapered("M-10.6-84Q-9.6-90-5-91", IVORY, 1.4)
    trefoil = shape(moved(CLUB, 0, -106, 1.2), GILT) + flat(disc(0, -106, 2.2), EMERALD)
    cup = shape(whole("M0-67Q6-66 11-70Q9-61 2.6-58H0"), GILT, 0.8)
    return _shaft(-62, 26, GOLD, BRONZE) + orb + hoops + trefoil + cup + _knobs(-54, -27, 26)


def spade_sceptre(colour: str) -> str:
    rays = tapered(moved(fanned("M0-15V-25", range(-120, 121, 20)), 0, -92), DARK_GOLD, 1.3)
    head = shape(moved(SPADE, 0, -93, 1.75), GILT) + flat(moved(SPADE, 0, -93, 1.25), colour)
    curl = shape(both("M0-64Q10-65 13-75Q6-74 0-70Z"), GILT, 0.7)
    staff = _shaft(-76, 28, IVORY, INK, 3.8)
    return rays + staff + curl + head + gem(0, -91, 2.2, SAPPHIRE) + _knobs(-62, -36, 28)


def rose(colour: str) -> str:
    stem = shape(ribbon("M1-80C-4-56 2-30 0 0Q-1 14 2 26M0-36Q10-44 14-58", 2.4), _LEAF_GREEN, 0.7)
    leaves = _leaves(_LEAF, (-1, -50, 0.95, -48), (0, -24, 0.95, 58), (0, -72, 0.8, -100))
    bud = shape(moved("M0 0C-7-3-5-11 0-15C5-11 7-3 0 0Z", 14, -56, 1, 14), colour, 0.8)
    petal = whole("M0 0L10-10C14-17 6-23 0-19.6")
    bloom = ""
    for scale, turn in ((1, 0), (0.7, 36), (0.42, 0)):
        ring = fanned(petal, range(turn, 360, 72))
        lips = fanned("M-8-16Q-5-20 0-17.4Q5-20 8-16", range(turn, 360, 72))
        if scale < 1:
            bloom += wash(disc(1, -89, 22 * scale), 0.3)
        bloom += shape(moved(ring, 1, -90, scale), colour, 0.7)
        bloom += tapered(moved(lips, 1, -90, scale), "#f0908a", 1.3)
    return stem + leaves + bud + bloom + shape(disc(1, -90, 3.2), GILT, 0.6)


def feather_fan(colour: str) -> str:
    spines = ("M0-46Q-6-72-17-96", "M0-46Q6-72 17-96", "M0-46Q1-80 0-116")
    feathers = "".join(plume(spine, 15, IVORY, DARK_GOLD) for spine in spines)
    mount = shape(moved(DIAMOND, 0, -54, 1.7), GILT) + shape(
        moved(DIAMOND, 0, -54, 1.05), colour, 0.6
    )
    return feathers + _shaft(-40, 24, GOLD, BRONZE, 3.8) + mount + _knobs(-33, 24)


def clover_spray() -> str:
    stems = "M0 26Q-1 0 0-30Q2-60 1-88M0-28Q-2-48-11-58M0-30Q5-44 13-52"
    spray = shape(ribbon(stems, 2.1), _LEAF_GREEN, 0.65)
    trefoil = fanned(whole("M0-16C6-25 18-14 0 0"), range(-100, 101, 100))
    for at in ((-11, -58, 0.66, -20), (13, -52, 0.66, 30), (1, -92, 1.05, 0)):
        spray += shape(moved(trefoil, *at), GILT if at[2] > 1 else _LEAF_GREEN, 0.8)
        spray += tapered(moved(fanned("M0-1V-14", range(-100, 101, 100)), *at), IVORY, 1.1)
    return spray + gem(1, -92, 2.6, EMERALD)


def partisan(colour: str) -> str:
    half = "M0-120C3-108 12-101 12-91C12-85 7-83 4-85Q9-77 19-85Q16-71 3-72H0"
    head = shape(whole(half), STEEL) + flat(half, DARK_STEEL) + shape(whole(half), "none")
    inlay = shape(moved(SPADE, 0, -95, 0.66), GOLD, 0.5)
    return _shaft(-72, 48, _WOOD, GOLD) + head + inlay + _tassel(colour, -67)


def arrow(colour: str) -> str:
    half = "M0-120Q3-107 9.6-97L2-101V-96H0"
    point = shape(whole(half), STEEL, 0.8) + flat("M0-118Q2.6-107 8-98.6L0-102Z", DARK_STEEL)
    vanes = shape(both("M1.6 15L9 24V42L1.6 34Z"), IVORY, 0.8)
    vanes += tapered(both(blend("M2 19L9 27M2 31L9 39", 3)), RUBY, 1.8)
    favour = shape(
        ribbon("M0-62C14-60 18-50 11-43C6-38 8-32 15-29M0-62C-12-56-5-48-12-40", 3.6), GOLD, 0.7
    )
    heart = shape(moved(HEART, 0, -75, 1.6), GILT) + flat(moved(HEART, 0, -75.4, 1.22), colour)
    glint = tapered("M-8.6-78Q-8.6-83.6-3.6-82.6", IVORY, 1.3)
    return vanes + favour + _shaft(-98, 38, GOLD, width=3.8) + point + heart + glint


def key(colour: str) -> str:
    lobes = moved(fanned(disc(0, -12, 7.6), range(0, 360, 90)), 0, -96)
    bow = shape(lobes, GILT) + flat(
        moved(fanned(disc(0, -14, 2.8), range(0, 360, 90)), 0, -96), BRONZE
    )
    bow += shape(moved(DIAMOND, 0, -96, 1.4), GILT, 0.7) + shape(
        moved(DIAMOND, 0, -96, 0.95), colour, 0.6
    )
    bit = shape("M2 19H17V24H14V27H17V36H12V32H8V36H2Z", GILT, 0.8)
    return bit + _shaft(-78, 41, GOLD, BRONZE, 5.6) + bow + _knobs(-73, -64, -28)


def oak_staff() -> str:
    staff = "M-2.6 48L-3-30Q-5-50-3.4-62L-3-88H3L4-58Q2-44 3.2-28L2.6 48Z"
    grain = tapered("M-1-84Q1-70-1-58M1-54Q-2-42 .6-24M0 16V40", "#b98a55", 1)
    places = (
        (0, -86, 1.35, 0),
        (-1, -84, 1.05, -48),
        (1, -84, 1.1, 48),
        (2, -52, 1, 56),
        (-2, -62, 0.85, -62),
    )
    acorns = ""
    for at in ((-7, -80, 1, 35), (7, -78, 1, -30)):
        acorns += shape(moved(whole("M0 2H3.4Q4.4 9 0 11.4"), *at), GILT, 0.7)
        acorns += shape(moved(whole("M0-2Q4.6-1.6 4.6 3.6H0"), *at), BRONZE, 0.7)
    return shape(staff, _WOOD) + grain + _leaves(_OAK_LEAF, *places) + acorns
