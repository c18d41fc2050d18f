/* Each tile has one SMIL animation, with key times only where it moves, so the file grows with the
 * moves and not with moves times tiles. */
#include "drawing/animation.h"

#include <stdlib.h>

#include "drawing/playback.h"
#include "drawing/tree_labels.h"
#include "output/result_text.h"

enum { MOST_MOVES = 10000 };

/* In the picture's own units. */
enum { CELL = 60, TILE_MARGIN = 2, RIM = 8, MARGIN = 20, FOOT = 66, LEAST_WIDTH = 260, DIGIT = 11 };
enum { LARGEST_PAGE = 1000 }; /* pixels */

/* Time goes in beats, one for each move, with a rest before the first and after the last. */
static const double BEAT_SECONDS = 0.4, SHORTEST_BEAT = 0.05, USUAL_SECONDS = 120;
static const double REST_SECONDS = 1.5;
static const double SLIDING = 0.7; /* of a beat */

/* An attribute's values, and when it has them. */
typedef struct {
    Text values, times;
} Keyframes;

typedef struct {
    Text *text;
    Playback playback;
    double beat, seconds;
} Animation;

size_t animation_limit(const loyd_result *result) {
    size_t limit = playback_limit(result);
    return limit < MOST_MOVES ? limit : MOST_MOVES;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

/* As a share of the whole loop. */
static double moment(const Animation *animation, double beats) {
    return (REST_SECONDS + beats * animation->beat) / animation->seconds;
}

static void add_time(Keyframes *keyframes, double time) {
    const char *separator = keyframes->times.length ? ";" : "";
    text_format(&keyframes->times, "%s%.7g", separator, time);
    text_format(&keyframes->values, "%s", separator);
}

static void add_place(Keyframes *keyframes, double time, const Playback *playback, int cell) {
    add_time(keyframes, time);
    text_format(&keyframes->values, "%d %d", cell % playback->width * CELL,
                cell / playback->width * CELL);
}

/* Ends an animation element, and frees the track. */
static void add_keyframes(const Animation *animation, Keyframes *keyframes) {
    text_format(animation->text,
                " dur=\"%.2fs\" repeatCount=\"indefinite\" values=\"%s\" keyTimes=\"%s\"/>",
                animation->seconds, text_string(&keyframes->values),
                text_string(&keyframes->times));
    animation->text->failed |= keyframes->values.failed || keyframes->times.failed;
    text_free(&keyframes->values);
    text_free(&keyframes->times);
}

static void trace_tiles(Animation *animation, Keyframes *by_tile) {
    Playback *playback = &animation->playback;
    while (playback->played < playback->moves) {
        double beat = (double)playback->played;
        Slide slide = playback_play(playback);
        for (int i = 0, cell = slide.first; i < slide.tiles; i++, cell += slide.stride) {
            Keyframes *keyframes = &by_tile[playback->tiles[cell]];
            if (!keyframes->times.length) add_place(keyframes, 0, playback, cell + slide.stride);
            add_place(keyframes, moment(animation, beat), playback, cell + slide.stride);
            add_place(keyframes, moment(animation, beat + SLIDING), playback, cell);
        }
    }
    for (int cell = 0; cell < playback->cells; cell++) {
        Keyframes *keyframes = &by_tile[playback->tiles[cell]];
        if (keyframes->times.length) add_place(keyframes, 1, playback, cell);
    }
}

/* From gold through rose to blue across the goal, so that order can be seen without reading. Tiles
 * that end on free cells are grey. */
static void add_colour(Text *text, const Playback *playback, int home) {
    if (label_is_star(playback->goal[home])) {
        text_format(text, "#cbd5e1");
        return;
    }
    int across = 100 * (home % playback->width) / most(playback->width - 1, 1);
    int down = 100 * (home / playback->width) / most(playback->height - 1, 1);
    text_format(text, "#%02x%02x%02x", 253 - down, 226 - across * 55 / 100 + across * down / 500,
                140 + down * 80 / 100 + across * 35 / 100);
}

static int font_size(const Playback *playback) {
    enum {
        USUAL = 24,
        ACROSS = 84 /* a label's columns times the size at which it fills a tile */
    };
    return playback->digits * USUAL > ACROSS ? ACROSS / playback->digits : USUAL;
}

static void add_tile(const Animation *animation, int tile, int cell, int home,
                     Keyframes *keyframes) {
    Text *text = animation->text;
    const Playback *playback = &animation->playback;
    text_format(text, "<g id=\"tile%d\" transform=\"translate(%d %d)\">", tile,
                cell % playback->width * CELL, cell / playback->width * CELL);
    text_format(text, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"7\" fill=\"",
                TILE_MARGIN, TILE_MARGIN, CELL - 2 * TILE_MARGIN, CELL - 2 * TILE_MARGIN);
    add_colour(text, playback, home);
    text_format(text, "\"/><text x=\"%d\" y=\"%d\">", CELL / 2, CELL / 2 + font_size(playback) / 3);
    add_label_as_xml(text, playback->labels[tile]);
    text_format(text, "</text>");
    if (keyframes->times.length || keyframes->times.failed) {
        text_format(text, "<animateTransform attributeName=\"transform\" type=\"translate\"");
        add_keyframes(animation, keyframes);
    }
    text_format(text, "</g>\n");
}

static void add_tiles(Animation *animation) {
    const Playback *playback = &animation->playback;
    Keyframes *by_tile = calloc((size_t)playback->cells, sizeof *by_tile);
    int *starts = calloc((size_t)playback->cells, sizeof *starts);
    if (by_tile && starts) {
        for (int cell = 0; cell < playback->cells; cell++) starts[playback->tiles[cell]] = cell;
        trace_tiles(animation, by_tile);
        for (int home = 0; home < playback->cells; home++) {
            int tile = playback->tiles[home];
            if (tile) add_tile(animation, tile, starts[tile], home, &by_tile[tile]);
        }
    }
    animation->text->failed |= !by_tile || !starts;
    free(by_tile);
    free(starts);
}

/* A digit of the count of moves, which shows whenever it is the one for the place worth `unit`. */
static void add_digit(const Animation *animation, int x, size_t unit, size_t digit) {
    Keyframes keyframes = {0};
    bool shown = unit == 1 && digit == 0;
    text_format(animation->text, "<text x=\"%d\" opacity=\"%d\">%zu", x, shown, digit);
    add_time(&keyframes, 0);
    text_format(&keyframes.values, "%d", shown);
    for (size_t move = unit; move <= animation->playback.moves; move += unit) {
        if (shown == (move / unit % 10 == digit)) continue;
        shown = !shown;
        add_time(&keyframes, moment(animation, (double)move - 1));
        text_format(&keyframes.values, "%d", shown);
    }
    text_format(animation->text, "<animate attributeName=\"opacity\" calcMode=\"discrete\"");
    add_keyframes(animation, &keyframes);
    text_format(animation->text, "</text>\n");
}

static void add_counter(const Animation *animation, int right) {
    size_t moves = animation->playback.moves;
    text_format(animation->text, "<g id=\"counter\" text-anchor=\"end\" font-weight=\"bold\">\n");
    for (size_t unit = 1; unit <= moves; unit *= 10, right -= DIGIT) {
        for (size_t digit = 0; digit < 10 && digit * unit <= moves; digit++)
            add_digit(animation, right, unit, digit);
    }
    text_format(animation->text, "</g>\n");
}

static void add_bar(const Animation *animation, int width) {
    text_format(animation->text,
                "<rect y=\"-30\" width=\"%d\" height=\"6\" rx=\"3\" fill=\"#e2e8f0\"/>\n"
                "<rect y=\"-30\" width=\"0\" height=\"6\" rx=\"3\" fill=\"" PATH_INK "\">"
                "<animate attributeName=\"width\"",
                width);
    Keyframes keyframes = {0};
    text_format(&keyframes.values, "0;0;%d;%d", width, width);
    text_format(&keyframes.times, "0;%.7g;%.7g;1", moment(animation, 0),
                moment(animation, (double)animation->playback.moves));
    add_keyframes(animation, &keyframes);
    text_format(animation->text, "</rect>\n");
}

static void add_summary(Text *text, const loyd_result *result) {
    long long length = whole(result, "length");
    if (counts_costs(result)) {
        text_format(text, "cost %lld, %s", length,
                    whole(result, "optimal") ? "the least" : "best found");
        return;
    }
    text_format(text, "%lld %s%s, %s", length, counts_slides(result) ? "slide" : "move",
                plural(length), whole(result, "optimal") ? "the shortest" : "best found");
}

static void paint(Animation *animation, const loyd_result *result) {
    Text *text = animation->text;
    const Playback *playback = &animation->playback;
    int frame_width = playback->width * CELL + 2 * RIM;
    int frame_height = playback->height * CELL + 2 * RIM;
    /* A large board is shrunk to the page, and the words under it are not. */
    int zoom = 1 + most(frame_width, frame_height) / LARGEST_PAGE;
    int inner = most(frame_width / zoom, LEAST_WIDTH);
    int width = inner + 2 * MARGIN;
    int height = MARGIN + frame_height / zoom + FOOT;
    text_format(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" "
                "fill=\"" INK "\">\n<title>A %dx%d sliding-tile puzzle, solved in ",
                width, height, width, height, playback->width, playback->height);
    add_summary(text, result);
    text_format(text,
                "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n"
                "<g transform=\"translate(%d %d) scale(%g) translate(%d %d)\" font-size=\"%d\" "
                "font-weight=\"bold\" text-anchor=\"middle\">\n"
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"14\" fill=\"#334155\"/>\n",
                (width - frame_width / zoom) / 2, MARGIN, 1.0 / zoom, RIM, RIM, font_size(playback),
                -RIM, -RIM, frame_width, frame_height);
    add_tiles(animation);
    text_format(text, "</g>\n<g transform=\"translate(%d %d)\" font-size=\"17\">\n<text>", MARGIN,
                height - MARGIN);
    add_summary(text, result);
    text_format(text, "</text>\n");
    add_bar(animation, inner);
    add_counter(animation, inner);
    text_format(text, "</g>\n</svg>\n");
}

void write_animation(Text *text, const loyd_result *result) {
    Animation animation = {.text = text, .beat = BEAT_SECONDS};
    if (playback_open(&animation.playback, result)) {
        double moves = (double)animation.playback.moves;
        if (moves * animation.beat > USUAL_SECONDS) animation.beat = USUAL_SECONDS / moves;
        if (animation.beat < SHORTEST_BEAT) animation.beat = SHORTEST_BEAT;
        animation.seconds = 2 * REST_SECONDS + moves * animation.beat;
        paint(&animation, result);
    } else {
        text->failed = true;
    }
    playback_close(&animation.playback);
}
