#include "puzzle/pdb/views.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/pdb/approximate.h"

/* Abstractions are taken to be the same if they group the slots alike, and the same moves keep
 * their goals. A mistake costs only a view. */
typedef struct {
    int *groups;    /* for each sticker, the first of the first slot that looks like its own */
    uint64_t *sums; /* scratch, by those */
    MoveMask idle;  /* the moves that keep the goal */
} Outline;

static void draw_outline(Outline *outline, const Puzzle *puzzle, const Label *labels) {
    for (const Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count; orbit++)
        for (int at = orbit->first; at < orbit_end(*orbit); at += orbit->orientations) {
            outline->sums[at] = 0;
            for (int turn = 0; turn < orbit->orientations; turn++)
                outline->sums[at] += random_mix(labels[puzzle->goal[at + turn]] + 1U);
            int first = orbit->first;
            while (outline->sums[first] != outline->sums[at]) first += orbit->orientations;
            for (int turn = 0; turn < orbit->orientations; turn++)
                outline->groups[at + turn] = first;
        }
    for (int move = 0; move < puzzle->moves; move++) {
        const Sticker *from = puzzle_move(puzzle, move);
        int at = 0;
        while (at < puzzle->stickers && labels[puzzle->goal[from[at]]] == labels[puzzle->goal[at]])
            at++;
        if (at == puzzle->stickers) mask_add(&outline->idle, move);
    }
}

static uint64_t hash_view(const Outline *outline, const Puzzle *puzzle, const Symmetry *symmetry) {
    memset(outline->sums, 0, (size_t)puzzle->stickers * sizeof *outline->sums);
    for (int at = 0; at < puzzle->stickers; at++)
        outline->sums[outline->groups[symmetry->stickers[at]]] +=
            (uint64_t)(at + 1) * (uint64_t)(at + 1) * (uint64_t)(at + 0x10001);
    uint64_t hash = 0;
    for (int at = 0; at < puzzle->stickers; at++)
        if (outline->sums[at]) hash += random_mix(outline->sums[at]);
    for (int move = 0; move < puzzle->moves; move++)
        hash = hash * 3 + mask_has(&outline->idle, symmetry->moves[move]);
    return hash;
}

/* The square of the share of its information that a view has in common with the first, on average.
 * Measured shares of positions that pass all views agree with this to within a view or two. */
static double correlation_of(const Design *design, Patterns *patterns, Label *scratch) {
    const Label *labels = design->labels[JOINED];
    Label *joined = scratch + patterns->puzzle->colours;
    double information = log_2(design->sizes[JOINED]), sum = 0;
    for (int view = 1; view < design->view_count; view++) {
        const Colour *colours = patterns->symmetries->members[design->views[view]].colours;
        for (int colour = 0; colour < patterns->puzzle->colours; colour++)
            scratch[colour] = labels[colours[colour]];
        if (!abstraction_join(patterns->abstractions, labels, scratch, joined)) continue;
        double common = 2 - log_2(abstraction_size(patterns->abstractions, joined)) / information;
        if (common > 0) sum += common * common;
    }
    return design->view_count > 1 ? sum / (design->view_count - 1) : 0;
}

/* Symmetries are tried in a scattered order, so that the first views have little in common. */
bool views_find(Design *design, Patterns *patterns, Label *scratch) {
    const Puzzle *puzzle = patterns->puzzle;
    const Symmetries *symmetries = patterns->symmetries;
    enum { PRIME = 631 /* over MAX_SYMMETRIES */ };
    size_t stickers = (size_t)puzzle->stickers;
    Outline outline = {calloc(stickers, sizeof(int)), calloc(stickers, sizeof(uint64_t)), {{0}}};
    bool allocated = outline.groups && outline.sums;
    if (allocated) draw_outline(&outline, puzzle, design->labels[JOINED]);
    uint64_t hashes[MAX_VIEWS];
    design->view_count = 0;
    for (int i = 0; allocated && i < symmetries->count && design->view_count < MAX_VIEWS; i++) {
        int symmetry = i * PRIME % symmetries->count;
        uint64_t hash = hash_view(&outline, puzzle, &symmetries->members[symmetry]);
        int view = 0;
        while (view < design->view_count && hashes[view] != hash) view++;
        if (view < design->view_count) continue;
        hashes[view] = hash;
        design->views[design->view_count++] = (uint16_t)symmetry;
    }
    free(outline.groups);
    free(outline.sums);
    design->correlation = correlation_of(design, patterns, scratch);
    return allocated;
}
