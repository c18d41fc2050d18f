#include "drawing/show.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "drawing/playback.h"
#include "os/terminal.h"
#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

enum { MAX_ACROSS = 12, GAP = 4, CAPTION = 72 };

/* A terminal shows a window on a board that is too wide for it, or too tall to take in. */
enum { TALLEST = 20, WINDOW_SIDE = 7 };

typedef struct {
    int left, top, width, height;
} Window;

typedef struct {
    int *tiles; /* the whole board */
    Slide slide;
    Window window;
    char caption[CAPTION], place[CAPTION];
} Frame;

typedef struct {
    Playback *playback;
    int digits;
    bool cropped;
    Window window;
    int pitch; /* from one frame to the next */
    size_t across;
    Frame frames[MAX_ACROSS];
} Strip;

static int least(int a, int b) {
    return a < b ? a : b;
}

static int digits_of(size_t number) {
    return snprintf(NULL, 0, "%zu", number);
}

static int columns_of(const Strip *strip) {
    return strip->window.width * (strip->digits + 1) - 1;
}

static void lay_out(Strip *strip, int terminal) {
    const Playback *playback = strip->playback;
    strip->digits = playback->digits;
    strip->window = (Window){0, 0, playback->width, playback->height};
    if (terminal && columns_of(strip) >= terminal)
        strip->window.width = least(playback->width, WINDOW_SIDE);
    if (terminal && (playback->height > TALLEST || strip->window.width < playback->width))
        strip->window.height = least(playback->height, WINDOW_SIDE);
    strip->cropped = strip->window.width * strip->window.height < playback->cells;

    int caption =
        digits_of(playback->moves) + (int)strlen(": ") + strip->digits + (int)strlen(" right");
    for (size_t i = 0; i < playback->moves; i++) {
        int span = abs(playback->blanks[i + 1] - playback->blanks[i]);
        if (span == 1 || span == playback->width) continue;
        caption += (int)strlen(" tiles");
        break;
    }
    if (strip->cropped) caption = (int)strlen("from row 94, column 94");
    strip->pitch = GAP + (columns_of(strip) > caption ? columns_of(strip) : caption);
    int across = least((terminal + GAP - 1) / strip->pitch, MAX_ACROSS);
    strip->across = across > 1 ? (size_t)across : 1;
}

/* The window stays put until the blank comes to its rim, so that the eye can compare frames. */
static int follow(int first, int visible, int side, int blank) {
    if (blank > first && blank < first + visible - 1) return first;
    return blank < visible / 2 ? 0 : least(blank - visible / 2, side - visible);
}

static void write_caption(Frame *frame, const Playback *playback) {
    Slide slide = frame->slide;
    size_t move = playback->played;
    if (!move) {
        snprintf(frame->caption, CAPTION, "start");
    } else if (slide.tiles == 1) {
        Label tile = playback->labels[frame->tiles[slide.first]];
        snprintf(frame->caption, CAPTION, "%zu: %.*s %s", move, tile.size, tile.start,
                 slide_direction(slide));
    } else {
        snprintf(frame->caption, CAPTION, "%zu: %d tiles %s", move, slide.tiles,
                 slide_direction(slide));
    }
}

static void capture_frame(Strip *strip, Frame *frame, Slide slide) {
    const Playback *playback = strip->playback;
    Window *window = &strip->window;
    int blank = playback->blanks[playback->played];
    window->left = follow(window->left, window->width, playback->width, blank % playback->width);
    window->top = follow(window->top, window->height, playback->height, blank / playback->width);
    memcpy(frame->tiles, playback->tiles, (size_t)playback->cells * sizeof *playback->tiles);
    frame->slide = slide;
    frame->window = *window;
    write_caption(frame, playback);
    snprintf(frame->place, CAPTION, "from row %d, column %d", window->top + 1, window->left + 1);
}

static Style style_of(const Strip *strip, const Frame *frame, int cell) {
    Slide slide = frame->slide;
    for (int i = 0; i < slide.tiles; i++) {
        if (cell == slide.first + i * slide.stride) return MARKED;
    }
    const Playback *playback = strip->playback;
    return label_equal(playback->labels[frame->tiles[cell]], playback->goal[cell]) ? GOOD : PLAIN;
}

static void draw_row(const Strip *strip, const Frame *frame, int row) {
    int first = (frame->window.top + row) * strip->playback->width + frame->window.left;
    for (int cell = first; cell < first + frame->window.width; cell++) {
        int width = strip->digits + (cell > first);
        if (frame->tiles[cell]) {
            print_tile(style_of(strip, frame, cell), width,
                       strip->playback->labels[frame->tiles[cell]]);
        } else {
            print_styled(FAINT, "%*s", width, ".");
        }
    }
}

static void draw_frames(const Strip *strip, size_t count) {
    print("\n");
    for (size_t i = 0; i < count; i++) {
        const char *caption = strip->frames[i].caption;
        int pitch = i + 1 < count ? strip->pitch : 0;
        print_styled(BOLD, "%s%*s", caption, spare_columns(pitch, caption, (int)strlen(caption)),
                     "");
    }
    print("\n");
    for (size_t i = 0; strip->cropped && i < count; i++)
        print_styled(FAINT, "%-*s", i + 1 < count ? strip->pitch : 0, strip->frames[i].place);
    if (strip->cropped) print("\n");
    for (int row = 0; row < strip->window.height; row++) {
        for (size_t i = 0; i < count; i++) {
            if (i) print("%*s", strip->pitch - columns_of(strip), "");
            draw_row(strip, &strip->frames[i], row);
        }
        print("\n");
    }
}

/* False if out of memory. */
static bool draw_playback(Playback *playback) {
    Strip strip = {.playback = playback};
    lay_out(&strip, terminal_columns(STANDARD_OUTPUT));
    int *boards = calloc(strip.across * (size_t)playback->cells, sizeof *boards);
    if (!boards) return false;
    for (size_t move = 0; move <= playback->moves && !session_stopped(); move++) {
        size_t index = move % strip.across;
        strip.frames[index].tiles = boards + index * (size_t)playback->cells;
        capture_frame(&strip, &strip.frames[index], move ? playback_play(playback) : (Slide){0});
        if (index + 1 < strip.across && move < playback->moves) continue;
        draw_frames(&strip, index + 1);
        output_commit();
    }
    free(boards);
    return true;
}

void show_moves(Session *session, const loyd_result *result) {
    if (!session_has(session, "show") || !loyd_has(result, "moves")) return;
    double limit = (double)playback_limit(result);
    if (playback_length(result) > limit) {
        print("Too long to show: the limit is %s moves for a board of this size.\n",
              format_count(limit).text);
        return;
    }
    Playback playback;
    if (!playback_open(&playback, result) || !draw_playback(&playback))
        session_fail_memory(session);
    playback_close(&playback);
    if (!session->detailed) print("\n");
}
