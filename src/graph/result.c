#include "graph/result.h"

#include <stdlib.h>

bool path_init(Path *path, size_t state_size, size_t count) {
    *path = (Path){malloc(count * state_size), malloc(count * sizeof(Cost)), count};
    return path->states && path->depths;
}

void path_free(Path *path) {
    free(path->states);
    free(path->depths);
}

static void free_paths(SearchResult *result) {
    for (size_t i = 0; i < result->path_count; i++) path_free(&result->paths[i]);
    free(result->paths);
}

void search_result_free(SearchResult *result) {
    free_paths(result);
    counts_release(&result->counts);
}

Path *search_result_only_path(SearchResult *result) {
    free_paths(result);
    result->paths = calloc(1, sizeof(Path));
    result->path_count = result->paths != NULL;
    return result->paths;
}
