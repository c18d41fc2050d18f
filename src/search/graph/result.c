#include "search/graph/result.h"

#include <stdlib.h>

bool path_init(Path *path, size_t state_size, size_t count) {
    *path = (Path){malloc(count * state_size), malloc(count * sizeof(int)), count};
    return path->states && path->depths;
}

void path_free(Path *path) {
    free(path->states);
    free(path->depths);
}

void search_result_free(SearchResult *findings) {
    for (size_t i = 0; i < findings->path_count; i++) path_free(&findings->paths[i]);
    free(findings->paths);
}
