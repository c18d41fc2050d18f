#include "tile/heuristic/heuristic.h"

/* Whatever the order of their groups. */
static bool term_equal(const Term *a, const Term *b) {
    int shared = 0;
    for (int i = 0; i < a->group_count; i++)
        for (int j = 0; j < b->group_count; j++) shared += a->groups[i] == b->groups[j];
    return a->kind == b->kind && a->unit_steps == b->unit_steps && shared == a->group_count &&
           shared == b->group_count;
}

Heuristic heuristic_simple(Shape shape, int home, TermKind kind) {
    return (Heuristic){shape, home, 1, {{.kind = kind, .unit_steps = true}}};
}

bool heuristic_add(Heuristic *heuristic, const Term *term) {
    for (int i = 0; i < heuristic->term_count; i++)
        if (term_equal(&heuristic->terms[i], term)) return true;
    if (heuristic->term_count == MAX_TERMS) return false;
    heuristic->terms[heuristic->term_count++] = *term;
    return true;
}

bool heuristic_equal(const Heuristic *a, const Heuristic *b) {
    if (!shape_equal(a->shape, b->shape) || a->home != b->home || a->term_count != b->term_count)
        return false;
    for (int i = 0; i < a->term_count; i++)
        if (!term_equal(&a->terms[i], &b->terms[i])) return false;
    return true;
}

bool heuristic_unit_steps(const Heuristic *heuristic) {
    for (int i = 0; i < heuristic->term_count; i++)
        if (!heuristic->terms[i].unit_steps) return false;
    return true;
}

bool heuristic_partitions(const Heuristic *heuristic, int terms, int groups, int tiles) {
    for (int i = 0; i < heuristic->term_count; i++) {
        const Term *term = &heuristic->terms[i];
        if (term->kind != TERM_DISJOINT || term->group_count > groups ||
            cells_count(term_cells(term)) != shape_cells(heuristic->shape) - 1)
            return false;
        for (int group = 0; group < term->group_count; group++)
            if (cells_count(term->groups[group]) > tiles) return false;
    }
    return heuristic->term_count <= terms;
}

Term term_turned(const Term *term, Symmetry symmetry, Shape shape) {
    Term turned = *term;
    for (int i = 0; i < term->group_count; i++)
        turned.groups[i] = cells_turned(symmetry, shape, term->groups[i]);
    return turned;
}

Cells term_cells(const Term *term) {
    Cells cells = 0;
    for (int i = 0; i < term->group_count; i++) cells |= term->groups[i];
    return cells;
}
