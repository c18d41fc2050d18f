#include "tile/heuristic/named_partitions.h"

#include <string.h>

static const NamedPartition NAMED[] = {
    {"fringe", {4, 4}, TERM_PATTERN, "aaaa/a.../a.../a..."},
    {"corner", {4, 4}, TERM_PATTERN, "aaaa/.aaa/..../...."},
    {"5-5-5", {4, 4}, TERM_DISJOINT, "aaaa/bbac/bbcc/bcc."},
    {"6-6-3", {4, 4}, TERM_DISJOINT, "accc/aabb/aabb/abb."},
    {"7-8", {4, 4}, TERM_DISJOINT, "aaaa/aaaa/bbbb/bbb."},
    {"6-6-6-6", {5, 5}, TERM_DISJOINT, "aaabb/aaabb/ccdbb/ccddd/ccdd."},
};

const NamedPartition *named_partition_find(const char *name, size_t length) {
    for (size_t i = 0; i < sizeof NAMED / sizeof *NAMED; i++)
        if (strlen(NAMED[i].name) == length && memcmp(NAMED[i].name, name, length) == 0)
            return &NAMED[i];
    return NULL;
}

bool named_partition_add(const NamedPartition *named, Heuristic *heuristic) {
    Term term = picture_term(heuristic, named->kind, named->picture, false);
    if (!heuristic_add(heuristic, &term)) return false;
    Symmetry mirror = symmetry_diagonal(heuristic->shape, heuristic->home);
    if (named->kind != TERM_DISJOINT || mirror == NO_SYMMETRY) return true;
    term = term_turned(&term, mirror, heuristic->shape);
    return heuristic_add(heuristic, &term);
}

Term picture_term(const Heuristic *heuristic, TermKind kind, const char *picture, bool across) {
    Symmetry symmetry = symmetry_upright(heuristic->shape, heuristic->home);
    Shape shape = symmetry_shape(symmetry, heuristic->shape);
    int home = symmetry_cell(symmetry, heuristic->shape, heuristic->home);
    Term term = {.kind = kind, .unit_steps = true};
    for (int drawn = 0; *picture; picture++) {
        if (*picture == '/') continue;
        int cell = symmetry_cell(across ? TRANSPOSE : 0, shape, drawn++);
        if (*picture == '.') continue;
        int group = *picture - 'a';
        term.groups[group] |= cell_set(cell == home ? shape_cells(shape) - 1 : cell);
        if (group >= term.group_count) term.group_count = group + 1;
    }
    return term_turned(&term, symmetry_inverse(symmetry), shape);
}
