/* How a table is described to the user. */
#ifndef LOYD_TABLE_TABLE_REPORT_H
#define LOYD_TABLE_TABLE_REPORT_H

#include "table/cache.h"
#include "text/result.h"

/* An unfinished "ready" record of a table that has a file. The table's data is not read. */
Result *table_report(const Cache *cache, const Table *table);

#endif
