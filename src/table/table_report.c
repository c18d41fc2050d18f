#include "table/table_report.h"

#include "table/paths.h"

Result *table_report(const Cache *cache, const Table *table) {
    uint64_t entries = 0;
    double total_distance = 0;
    int farthest = 0;
    for (int level = 0; level < table->levels; level++) {
        entries += table->histogram[level];
        total_distance += (double)table->histogram[level] * level;
        if (table->histogram[level]) farthest = level;
    }

    Result *result = result_new(LOYD_OK, "ready");
    result_text(result, "name", table->name);
    Path path = path_of(cache_folder(cache), table->name, TABLE_SUFFIX);
    result_text(result, "file", path.text);
    result_integer(result, "entries", (int64_t)entries);
    result_integer(result, "bytes", (int64_t)table->bytes);
    if (table->unit) result_integer(result, "unit", table->unit);
    result_integer(result, "max", farthest);
    result_real(result, "mean", entries ? total_distance / (double)entries : 0);
    Result *histogram = result_list(result, "histogram");
    for (int level = 0; level <= farthest && entries; level++)
        result_integer(histogram, NULL, (int64_t)table->histogram[level]);
    return result;
}
