/* A heuristic made ready to search with: its tables, and the fastest search that suits it. It never
 * changes, so threads share it. */
#ifndef LOYD_TILE_SOLVE_ENGINE_H
#define LOYD_TILE_SOLVE_ENGINE_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/automaton.h"
#include "tile/ida/ida.h"
#include "tile/ida/mtm_ida.h"
#include "tile/solve/tile_tables.h"

/* At most what an engine holds besides its tables. */
enum { ENGINE_BYTES = 1 << 20 };

typedef struct {
    Metric metric; /* of its searches' bounds; the next three are only for single steps */
    Estimator estimator;
    const Automaton *automaton;   /* may be NULL */
    const Table *automaton_table; /* that it lies in */
    Kernel *kernel;               /* NULL for plain IDA* */
    MtmIda *mtm_ida;              /* only for slides, and NULL if they have no tables */
    size_t table_bytes;           /* of the different tables that it reads */
} Engine;

/* `pruning` is the automaton's depth, or 0 for none. The engine lasts until the table set is
 * cleared.
 */
Engine *engine_new(TableSet *tables, const Heuristic *heuristic, int pruning, bool portable,
                   Monitor *monitor, Error *error);
void engine_free(Engine *engine);

SearchStatus engine_search(const Engine *engine, Workspace *workspace, const Position *position,
                           Search *search);

#endif
