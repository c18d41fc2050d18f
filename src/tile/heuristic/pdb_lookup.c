#include "tile/heuristic/pdb_lookup.h"

#include <stdlib.h>
#include <string.h>

/* A term and the blank's home, as one symmetry shows them. */
typedef struct {
    Symmetry symmetry;
    Shape shape;
    int home;
    Term term;
} Image;

static int compare_groups(const void *left, const void *right) {
    Cells a = *(const Cells *)left;
    Cells b = *(const Cells *)right;
    int larger = cells_count(b) - cells_count(a);
    return larger ? larger : (a > b) - (a < b);
}

static Image image_of(const Heuristic *heuristic, const Term *term, Symmetry symmetry) {
    Shape shape = heuristic->shape;
    Image image = {symmetry, symmetry_shape(symmetry, shape),
                   symmetry_cell(symmetry, shape, heuristic->home),
                   term_turned(term, symmetry, shape)};
    qsort(image.term.groups, (size_t)term->group_count, sizeof(Cells), compare_groups);
    return image;
}

/* Wide before tall, since sideways moves are the cheap ones. Then the largest group decides, so
 * that terms which differ only in the rest still share its table. */
static bool precedes(const Image *a, const Image *b) {
    if (a->shape.width != b->shape.width) return a->shape.width > b->shape.width;
    if (a->term.groups[0] != b->term.groups[0]) return a->term.groups[0] < b->term.groups[0];
    if (a->home != b->home) return a->home > b->home;
    for (int i = 1; i < a->term.group_count; i++)
        if (a->term.groups[i] != b->term.groups[i]) return a->term.groups[i] < b->term.groups[i];
    return false;
}

static Image standard_image(const Heuristic *heuristic, const Term *term) {
    Image best = image_of(heuristic, term, 0);
    for (Symmetry symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        Image image = image_of(heuristic, term, symmetry);
        if (precedes(&image, &best)) best = image;
    }
    return best;
}

static void add_groups(Lookup *lookup, Shape shape, const Image *image) {
    for (int i = 0; i < image->term.group_count; i++) {
        int group = lookup->group_count++;
        Cells cells = image->term.groups[i];
        lookup->patterns[group] =
            pattern_of(image->shape, cells, image->home, image->term.kind == TERM_PATTERN);
        for (int cell = 0; cell < shape_cells(shape); cell++) {
            int turned = symmetry_cell(image->symmetry, shape, cell);
            lookup->cell[group][cell] = (uint8_t)turned;
            if (!cells_have(cells, turned)) continue;
            lookup->group[cell] = (uint8_t)group;
            lookup->label[cell] = (uint8_t)cells_before(cells, turned);
        }
    }
}

void lookup_init(Lookup *lookup, const Heuristic *heuristic, const Term *term) {
    *lookup = (Lookup){0};
    memset(lookup->group, NO_GROUP, sizeof lookup->group);
    if (shape_cells(heuristic->shape) <= WORD_CELLS) {
        Image image = standard_image(heuristic, term);
        add_groups(lookup, heuristic->shape, &image);
        return;
    }
    Term sorted = image_of(heuristic, term, 0).term;
    for (int i = 0; i < sorted.group_count; i++) {
        Term group = {term->kind, 1, .groups = {sorted.groups[i]}};
        Image image = standard_image(heuristic, &group);
        add_groups(lookup, heuristic->shape, &image);
    }
}

int heuristic_patterns(const Heuristic *heuristic, Pattern patterns[MAX_PATTERNS]) {
    int count = 0;
    for (int i = 0; i < heuristic->term_count; i++) {
        if (!heuristic->terms[i].group_count) continue;
        Lookup lookup;
        lookup_init(&lookup, heuristic, &heuristic->terms[i]);
        for (int group = 0; group < lookup.group_count; group++) {
            int same = 0;
            while (same < count && !pattern_equal(&patterns[same], &lookup.patterns[group])) same++;
            if (same == count) patterns[count++] = lookup.patterns[group];
        }
    }
    return count;
}

Placement lookup_placement(const Lookup *lookup, int group, const Position *position) {
    Placement placement = {.blank = lookup->cell[group][position->blank]};
    uint8_t labels[MAX_SET_CELLS];
    for (int cell = 0; cell < shape_cells(position->shape); cell++) {
        int home = position->homes[cell];
        labels[lookup->cell[group][cell]] = lookup->label[home];
        placement.cells |= (Cells)(lookup->group[home] == group) << lookup->cell[group][cell];
    }
    int shift = 0;
    for (Cells cells = placement.cells; cells; cells &= cells - 1, shift += 4)
        placement.order |= (Order)labels[cells_first(cells)] << shift;
    return placement;
}
