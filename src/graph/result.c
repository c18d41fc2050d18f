#include "graph/result.h"

#include <stdlib.h>

bool path_init(Path *path, size_t state_size, size_t count) {
    *path = (Path){malloc(count * state_size), malloc(count * sizeof(int)), count};
    return path->states && path->depths;
}

void path_free(Path *path) {
    free(path->states);
    free(path->depths);
}

void search_result_free(SearchResult *result) {
    for (size_t i = 0; i < result->path_count; i++) path_free(&result->paths[i]);
    free(result->paths);
}
