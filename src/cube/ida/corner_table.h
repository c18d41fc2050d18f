/* Korf's table of the corners, reduced by the 48 symmetries: the moves that solve them.
 *
 * A pruning table can't tell the pieces of a tetrad apart. So for a cube near H, as many of the
 * last layer are, it rules out little, and this table most of the rest. For a random cube this one
 * rules out next to nothing. */
#ifndef LOYD_CUBE_IDA_CORNER_TABLE_H
#define LOYD_CUBE_IDA_CORNER_TABLE_H

#include "cube/ida/h48.h"
#include "os/monitor.h"
#include "table/table.h"

#define CORNER_TABLE_NAME "cube-corners"

/* A byte for each class, and each order in which the pieces of the two tetrads stand. */
enum { TETRAD_ORDERS = 24, CORNER_TABLE_BYTES = CORNER_CLASSES * TETRAD_ORDERS * TETRAD_ORDERS };

/* A symmetry, as it acts on the corners. */
typedef struct {
    uint8_t slots[CORNERS];  /* the one that goes to each */
    uint8_t pieces[CORNERS]; /* what each becomes */
} CornerSymmetry;

typedef struct {
    H48 h48;
    CornerSymmetry symmetries[CUBE_SYMMETRIES];
    uint8_t ranks[256]; /* of each order, written in base 4 */
    Table table;
} CornerTable;

/* Its table has a name and a size, and its data is yet to be filled. NULL if out of memory. */
CornerTable *corner_table_new(void);
void corner_table_free(CornerTable *corner_table);

/* Fills a table as a TableBuilder does. */
bool corner_table_build(const CornerTable *corner_table, Table *table, Monitor *monitor,
                        Error *error);

int corner_table_value(const CornerTable *corner_table, const Cube *cube);

#endif
