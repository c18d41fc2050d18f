/* Moves have the names of the World Cube Association's regulations, and of SiGN for inner layers.
 * The cubes' slots come in the order of cubing.js, so that its patterns mean the same here. */
#include "puzzle/built_in/twisty.h"

enum { FAR = 100 };

/* x is to the right, y up and z to the front. */
static const SolidFace cube[] = {{'U', {0, 1, 0}},
                                 {'D', {0, -1, 0}},
                                 {'R', {1, 0, 0}},
                                 {'L', {-1, 0, 0}},
                                 {'F', {0, 0, 1}},
                                 {'B', {0, 0, -1}},
                                 {0}};

static const SolidFace tetrahedron[] = {
    {'F', {1, 1, 1}}, {'R', {1, -1, -1}}, {'L', {-1, 1, -1}}, {'D', {-1, -1, 1}}, {0}};

static const char faces[] = "U R F D L B";
static const char corners[] = "UFR URB UBL ULF DRF DFL DLB DBR";
static const char centres[] = "U L F R B D";

/* U, R and F leave the corner DLB in place. */
const Twisty twisty_2x2x2 = {
    .faces = cube,
    .sets = (const TwistySet[]){{"CORNERS", 1, 3, 1, corners}, {0}},
    .moves = (const TwistyMoves[]){{faces, faces, 1, 1}, {"x y z", "R U F", -FAR, FAR}, {0}},
    .generators = 3,
};

const Twisty twisty_3x3x3 = {
    .faces = cube,
    .sets = (const TwistySet[]){{"EDGES", 1, 2, 1, "UF UR UB UL DF DR DB DL FR FL BR BL"},
                                {"CORNERS", 1, 3, 1, corners},
                                {"CENTERS", 1, 1, 1, centres},
                                {0}},
    .moves = (const TwistyMoves[]){{faces, faces, 1, 1},
                                   {"Uw Rw Fw Dw Lw Bw", faces, 0, 1},
                                   {"u r f d l b", faces, 0, 1},
                                   {"M E S", "L D F", 0, 0},
                                   {"x y z", "R U F", -FAR, FAR},
                                   {0}},
    .generators = 6,
};

/* The generators are those of official scrambles. They keep no piece in place, but reach every
 * rotation, so that any line of moves can be solved. */
const Twisty twisty_4x4x4 = {
    .faces = cube,
    .sets = (const TwistySet[]){{"CORNERS", 3, 3, 1, corners},
                                {"EDGES", 3, 1, 1,
                                 "UFl UFr URf URb UBr UBl ULb ULf DFl DFr DRf DRb DBr DBl DLb DLf "
                                 "FRu FRd FLu FLd BRu BRd BLu BLd"},
                                {"CENTERS", 3, 1, 4,
                                 "Ubl Ubr Ufr Ufl Lub Luf Ldf Ldb Ful Fur Fdr Fdl "
                                 "Ruf Rub Rdb Rdf Bur Bul Bdl Bdr Dfl Dfr Dbr Dbl"},
                                {0}},
    .moves = (const TwistyMoves[]){{faces, faces, 3, 3},
                                   {"Uw Rw Fw Dw Lw Bw", faces, 1, 3},
                                   {"u r f d l b", faces, 1, 3},
                                   {"2U 2R 2F 2D 2L 2B", faces, 1, 1},
                                   {"3Uw 3Rw 3Fw 3Dw 3Lw 3Bw", faces, -1, 3},
                                   {"x y z", "R U F", -FAR, FAR},
                                   {0}},
    .generators = 9,
};

/* The upper, left, right and back ones. */
static const char vertices[] = "FRL FLD FDR LRD";

/* Along its own axis a corner lies at 3 and a tip at 6. The edges of their layer lie at 2. */
const Twisty twisty_pyraminx = {
    .faces = tetrahedron,
    .sets = (const TwistySet[]){{"EDGES", 1, 2, 1, "FL FR LR DF DL DR"},
                                {"CORNERS", 1, 3, 1, vertices},
                                {"TIPS", 2, 3, 1, vertices},
                                {0}},
    .moves = (const TwistyMoves[]){{"U L R B", vertices, 2, 6},
                                   {"u l r b", vertices, 6, 6},
                                   {"Uv Lv Rv Bv y", "FRL FLD FDR LRD FRL", -FAR, FAR},
                                   {0}},
    .generators = 8,
};

/* The generators leave the corner UFR in place. */
const Twisty twisty_skewb = {
    .faces = cube,
    .sets = (const TwistySet[]){{"CORNERS", 1, 3, 1, corners}, {"CENTERS", 1, 1, 1, centres}, {0}},
    .moves = (const TwistyMoves[]){{"R U L B", "DBR UBL DFL DLB", 1, 3},
                                   {"x y z", "R U F", -FAR, FAR},
                                   {0}},
    .generators = 4,
};
