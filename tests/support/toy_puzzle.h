/* One small puzzle with every feature of a definition, in both formats.
 *
 * R turns a ring of four slots and twists two of its pieces. S swaps two of them, and moves a pair
 * of identical beads, whose orientation is ignored. */
#ifndef LOYD_TESTS_TOY_PUZZLE_H
#define LOYD_TESTS_TOY_PUZZLE_H

#define TOY_TWS                                                                                    \
    "Name toy\n"                                                                                   \
    "Set RING 4 3\n"                                                                               \
    "Set BEADS 3 2\n"                                                                              \
    "Solved\n"                                                                                     \
    "BEADS\n1 1 7\n? ? 0\n"                                                                        \
    "End\n"                                                                                        \
    "MoveAlias swap S\n"                                                                           \
    "Move R\n"                                                                                     \
    "RING\n2 3 4 1\n0 1 2 0\n"                                                                     \
    "End\n"                                                                                        \
    "MoveTransformation S\n"                                                                       \
    "RING\n1 0 2 3\n"                                                                              \
    "BEADS\n0 2 1\n0 1 1\n"                                                                        \
    "End\n"                                                                                        \
    "Move y\n"                                                                                     \
    "BEADS\n2 3 1\n"                                                                               \
    "End\n"

#define TOY_JSON                                                                                   \
    "{\"name\": \"toy\", \"colour\": [{}],\n"                                                      \
    "\"orbits\": [{\"orbitName\": \"RING\", \"numPieces\": 4, \"numOrientations\": 3},\n"          \
    "  {\"orbitName\": \"BEADS\", \"numPieces\": 3, \"numOrientations\": 2}],\n"                   \
    "\"defaultPattern\": " TOY_SOLVED ",\n"                                                        \
    "\"moves\": {\n"                                                                               \
    "  \"R\": {\"RING\": {\"permutation\": [1, 2, 3, 0], \"orientationDelta\": [1, 2, 0, 0]}},\n"  \
    "  \"S\": {\"RING\": {\"permutation\": [1, 0, 2, 3]},\n"                                       \
    "    \"BEADS\": {\"permutation\": [0, 2, 1], \"orientationDelta\": [0, 1, 1]}},\n"             \
    "  \"y\": {\"BEADS\": {\"permutation\": [1, 2, 0]}}},\n"                                       \
    "\"derivedMoves\": {\"swap\": \"S\"}}\n"

#define TOY_SOLVED                                                                                 \
    "{\"RING\":{\"pieces\":[0,1,2,3],\"orientation\":[0,0,0,0]},"                                  \
    "\"BEADS\":{\"pieces\":[0,0,6],\"orientation\":[0,0,0],\"orientationMod\":[1,1,0]}}"

#endif
