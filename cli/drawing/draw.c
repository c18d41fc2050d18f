#include "drawing/draw.h"

#include <stdint.h>
#include <stdio.h>

#include "drawing/board_text.h"
#include "output/output.h"
#include "output/result_text.h"

enum { MAX_ACROSS = 12, GAP = 4, CAPTION = 24, SHORTEST_CAPTION = 12, PAGE = 80 };

/* One board of several that are drawn side by side. */
typedef struct {
    const char *rest; /* the rows not yet drawn */
    char caption[CAPTION];
    const loyd_result *pattern; /* if not NULL, only its "tiles" show their numbers */
} Panel;

typedef struct {
    int digits;  /* of the widest label */
    int columns; /* that a board takes */
    int pitch;   /* from one board to the next */
} Layout;

static Layout lay_out(const char *board) {
    Grid grid = grid_of(board);
    int columns = grid.width * (grid.digits + 1) - 1;
    return (Layout){grid.digits, columns,
                    GAP + (columns > SHORTEST_CAPTION ? columns : SHORTEST_CAPTION)};
}

static size_t panels_across(Layout layout) {
    int across = (PAGE + GAP - 1) / layout.pitch;
    return across < 1 ? 1 : across > MAX_ACROSS ? MAX_ACROSS : (size_t)across;
}

static bool in_pattern(const loyd_result *pattern, int tile) {
    for (size_t i = 0; i < loyd_count(pattern, "tiles"); i++) {
        if (whole(loyd_item(pattern, "tiles", i), NULL) == tile) return true;
    }
    return false;
}

static void draw_row(Panel *panel, Layout layout) {
    for (int column = 0; column < layout.columns; column += layout.digits + 1) {
        Label tile = grid_next(&panel->rest);
        if (column) print(" ");
        if (tile.size && (!panel->pattern || in_pattern(panel->pattern, label_value(tile)))) {
            print_tile(panel->pattern ? MARKED : PLAIN, layout.digits, tile);
        } else {
            print_styled(FAINT, "%*s", layout.digits, tile.size ? "-" : ".");
        }
    }
}

static void draw_panels(Panel *panels, size_t count, Layout layout) {
    print("\n");
    for (size_t i = 0; i < count; i++)
        print_styled(FAINT, "%-*s", i + 1 < count ? layout.pitch : 0, panels[i].caption);
    print("\n");
    while (*panels[0].rest) {
        for (size_t i = 0; i < count; i++) {
            if (i) print("%*s", layout.pitch - layout.columns, "");
            draw_row(&panels[i], layout);
        }
        print("\n");
    }
}

void draw_board_and_goal(const loyd_result *result) {
    Panel panels[] = {{loyd_text(result, "board"), "board", NULL},
                      {loyd_text(result, "goal"), "goal", NULL}};
    Layout layout = lay_out(panels[0].rest);
    size_t across = panels_across(layout) > 1 ? 2 : 1;
    for (size_t i = 0; i < 2; i += across) draw_panels(panels + i, across, layout);
}

static void draw_parts(const loyd_result *compound, const char *board, unsigned *drawn) {
    Layout layout = lay_out(board);
    Panel panels[MAX_ACROSS];
    size_t count = 0;
    for (size_t i = 0, parts = loyd_count(compound, "parts"); i < parts; i++) {
        const loyd_result *part = loyd_item(compound, "parts", i);
        if (loyd_has(part, "tiles")) {
            panels[count] = (Panel){.rest = board, .pattern = part};
            snprintf(panels[count++].caption, CAPTION, "(%u) %d", ++*drawn,
                     (uint16_t)whole(part, "value"));
        }
        bool nested = loyd_count(part, "parts") > 0;
        if (count && (nested || i + 1 == parts || count == panels_across(layout))) {
            draw_panels(panels, count, layout);
            count = 0;
        }
        if (nested) draw_parts(part, board, drawn);
    }
}

void draw_patterns(const loyd_result *result) {
    unsigned drawn = 0;
    draw_parts(result, loyd_text(result, "board"), &drawn);
}
