/* A pattern database for slides: the hops from every track of coloured tiles to one goal track.
 * Tiles of one colour can't be told apart, so that is a bound on the hops of the real tiles.
 *
 * A hop changes the way, and so changes the distance by exactly 1. As in a Database, bit 1 of the
 * distance then tells up from down. Once filled a chart never changes. */
#ifndef LOYD_PDB_MTM_TABLE_H
#define LOYD_PDB_MTM_TABLE_H

#include "pdb/database.h"
#include "pdb/mtm_state.h"

/* What a chart is of. */
typedef struct {
    Shape shape;
    Track goal; /* along a row */
} Colouring;

typedef struct {
    Colouring colouring;
    Ranking *ranking;
    uint64_t line_entries; /* a whole number of 64-bit words */
    Table table;
} Chart;

/* About what a chart holds besides its table. */
enum { CHART_INDEX_BYTES = 1 << 20 };

/* The table's name in the cache, such as "4x4-slides-3-000011112222333". */
void colouring_name(const Colouring *colouring, char *name, size_t size);

double colouring_tracks(const Colouring *colouring);

/* With the table's name and size set, ready to be fetched or built. NULL if out of memory. */
Chart *chart_new(const Colouring *colouring);
void chart_free(Chart *chart);

static inline uint64_t chart_entry(const Chart *chart, Track track) {
    return (uint64_t)track.line * chart->line_entries + medley_rank(chart->ranking, track.medley);
}

/* A whole distance, found by walking downhill. The track must be one that can reach the goal. */
int chart_distance(const Chart *chart, Track track);

/* Building takes this many times the table's bytes. */
enum { CHART_BUILD_COPIES = 3 };

/* Fills in the table as a TableBuilder does. It has work for as many threads as the board has lines
 * of one way. */
bool chart_build(const Chart *chart, int threads, Table *table, Watch *watch, Error *error);

#endif
