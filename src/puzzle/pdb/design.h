/* A database that might be built: its coordinates, its symmetries, and what it would cost. */
#ifndef LOYD_PUZZLE_PDB_DESIGN_H
#define LOYD_PUZZLE_PDB_DESIGN_H

#include "puzzle/pdb/database.h"
#include "puzzle/pdb/patterns.h"

typedef struct {
    Subgroup subgroup;
    Label *labels[COORDINATES + 1]; /* the last is all three joined */
    double sizes[COORDINATES + 1];
    int view_count;
    uint16_t views[MAX_VIEWS]; /* numbers of symmetries */
    double correlation;        /* between two of them, from 0 to 1 */
    double slowness;           /* what its work counts for, given the time to build it */

    /* Predicted: the look-ups of an iteration over the leaves of its whole tree; and the number of
     * views that makes them fewest. */
    double work;
    int used_views;
    uint32_t
        whole_balls; /* predicted too: how many it would take for no folded one to be too full */
} Design;

enum { JOINED = COORDINATES };

/* What a design may take. */
typedef struct {
    double bytes;
    double values; /* of a coordinate */
    Folding folding;
} Allowance;

/* Of scratch, in abstractions. */
enum { DESIGN_SCRATCH = 2 };

/* Makes a design, whose `labels` are in place, empty but for the subgroup. */
void design_start(Design *design, const Puzzle *puzzle, const Subgroup *subgroup);

/* Likewise, but with the subgroup and one or two coordinates of another. */
void design_inherit(Design *design, const Design *parent, Abstractions *abstractions,
                    Label *scratch, Random *random);

/* Fills it up with random patterns. False if it then has none, or would be slow to build. */
bool design_draw(Design *design, Patterns *patterns, Allowance allowance, Label *scratch,
                 Random *random);

#endif
