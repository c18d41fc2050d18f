/* The puzzle of docs/puzzles.md, which can reach 120 of the 720 orders of its counters. */
#ifndef LOYD_TESTS_SUPPORT_WHEELS_H
#define LOYD_TESTS_SUPPORT_WHEELS_H

#define WHEELS                                                                                     \
    "Name wheels\nSet COUNTERS 6 1\nSolved\nCOUNTERS\n1 2 3 4 5 6\nEnd\n"                          \
    "Move L\nCOUNTERS\n4 1 3 5 2 6\nEnd\nMove R\nCOUNTERS\n1 5 2 4 6 3\nEnd\n"

/* One of the others. */
#define WHEELS_SWAPPED "Scramble swapped\nCOUNTERS\n2 1 3 4 5 6\nEnd\n"

#endif
