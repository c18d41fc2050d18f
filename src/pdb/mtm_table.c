#include "pdb/mtm_table.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/memory.h"

void colouring_name(const Colouring *colouring, char *name, size_t size) {
    Shape shape = colouring->shape;
    char colours[MAX_MEDLEY + 1] = "";
    for (int place = 0; place < shape_cells(shape) - 1; place++)
        colours[place] = (char)('0' + medley_colour(colouring->goal.medley, place));
    snprintf(name, size, "%dx%d-slides-%d-%s", shape.width, shape.height, colouring->goal.line,
             colours);
}

double colouring_tracks(const Colouring *colouring) {
    Shape shape = colouring->shape;
    return (shape.width + shape.height) *
           medley_count(colouring->goal.medley, shape_cells(shape) - 1);
}

Chart *chart_new(const Colouring *colouring) {
    Shape shape = colouring->shape;
    Chart *chart = calloc(1, sizeof *chart);
    if (!chart) return NULL;
    chart->colouring = *colouring;
    chart->ranking = ranking_new(colouring->goal.medley, shape_cells(shape) - 1);
    if (!chart->ranking) {
        free(chart);
        return NULL;
    }
    chart->line_entries = ((uint64_t)chart->ranking->count + 63) / 64 * 64;
    chart->table.bytes = (size_t)(chart->line_entries / 8) * (size_t)(shape.width + shape.height);
    colouring_name(colouring, chart->table.name, sizeof chart->table.name);
    return chart;
}

void chart_free(Chart *chart) {
    if (!chart) return;
    pages_free(chart->table.data, chart->table.bytes);
    ranking_free(chart->ranking);
    free(chart);
}

static int chart_bit(const Chart *chart, Track track) {
    uint64_t entry = chart_entry(chart, track);
    return chart->table.data[entry / 8] >> entry % 8 & 1;
}

/* False at the goal, which alone has no neighbour below it. */
static bool descend(const Chart *chart, Track *track) {
    Shape shape = chart->colouring.shape;
    int low_bits = 2 * chart_bit(chart, *track) + (line_way(shape, track->line) == COLUMNS);
    Lines lines = lines_across(shape, track->line);
    for (int line = lines.first; line < lines.end; line++) {
        Hop hop = hop_of(shape, track->line, line);
        Track next = {line, medley_hop(track->medley, &hop)};
        if (distance_change(low_bits, chart_bit(chart, next)) > 0) continue;
        *track = next;
        return true;
    }
    return false;
}

int chart_distance(const Chart *chart, Track track) {
    int distance = 0;
    while (distance < MAX_LEVELS && descend(chart, &track)) distance++;
    return distance;
}
