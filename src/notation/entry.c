#include "notation/entry.h"

#include <stdlib.h>

void entry_free(Entry *entry) {
    if (!entry) return;
    free(entry->source);
    free(entry->board);
    free(entry->error);
    free(entry->goal);
    free(entry->moves);
    free(entry->notation);
    if (entry->list) free(entry->list->board);
    free(entry->list);
    free(entry);
}
