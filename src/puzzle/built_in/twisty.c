#include "puzzle/built_in/twisty.h"

#include "puzzle/built_in/tws_writer.h"

enum { MAX_SLOTS = 24 };

static int dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static bool same_vector(Vector a, Vector b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static Vector add_times(Vector a, Vector b, int times) {
    return (Vector){a.x + times * b.x, a.y + times * b.y, a.z + times * b.z};
}

/* What a turn brings to `v`, by Rodrigues' formula. The square of the axis is 1 or 3. */
static Vector turned_back(Vector v, Vector axis) {
    Vector cross = {axis.y * v.z - axis.z * v.y, axis.z * v.x - axis.x * v.z,
                    axis.x * v.y - axis.y * v.x};
    Vector sum = add_times(cross, axis, dot(axis, v));
    if (dot(axis, axis) == 1) return sum;
    return (Vector){(sum.x - v.x) / 2, (sum.y - v.y) / 2, (sum.z - v.z) / 2};
}

static Vector normal_of(const SolidFace *face, char letter) {
    while (to_lower(face->letter) != to_lower(letter)) face++;
    return face->normal;
}

static Vector place_of(const SolidFace *faces, Text word, int reach) {
    Vector sum = {0, 0, 0};
    for (const char *at = word.start; at < text_end(word); at++)
        sum = add_times(sum, normal_of(faces, *at), *at == to_lower(*at) ? 1 : reach);
    return sum;
}

static int list_slots(const TwistySet *set, Text slots[MAX_SLOTS]) {
    int count = 0;
    for (Text rest = text_of(set->slots); rest.size;) slots[count++] = text_word(&rest, " ");
    return count;
}

static void write_solved(Buffer *out, const TwistySet *set) {
    Text slots[MAX_SLOTS];
    int count = list_slots(set, slots), pieces[MAX_SLOTS];
    for (int i = 0; i < count; i++) pieces[i] = i / set->alike;
    write_text(out, set->name);
    write_text(out, "\n");
    write_numbers(out, pieces, count);
}

static void write_turn(Buffer *out, const SolidFace *faces, const TwistySet *set,
                       const TwistyMoves *layer, Vector axis) {
    Text slots[MAX_SLOTS];
    Vector places[MAX_SLOTS];
    int count = list_slots(set, slots), sources[MAX_SLOTS], twists[MAX_SLOTS] = {0};
    for (int i = 0; i < count; i++) places[i] = place_of(faces, slots[i], set->reach);
    for (int i = 0; i < count; i++) {
        sources[i] = i;
        if (dot(places[i], axis) < layer->low || dot(places[i], axis) > layer->high) continue;
        Vector place = turned_back(places[i], axis);
        Vector normal = turned_back(normal_of(faces, slots[i].start[0]), axis);
        for (int other = 0; other < count; other++)
            if (same_vector(places[other], place)) sources[i] = other;
        for (int turn = 0; turn < set->orientations; turn++)
            if (same_vector(normal_of(faces, slots[sources[i]].start[turn]), normal))
                twists[i] = turn;
    }
    write_text(out, set->name);
    write_text(out, "\n");
    write_numbers(out, sources, count);
    write_numbers(out, twists, count);
}

static void write_moves(Buffer *out, const Twisty *twisty, const TwistyMoves *moves) {
    for (Text names = text_of(moves->names), axes = text_of(moves->axes); names.size;) {
        write_text(out, "MoveTransformation ");
        buffer_add(out, text_word(&names, " "));
        write_text(out, "\n");
        Vector axis = place_of(twisty->faces, text_word(&axes, " "), 1);
        for (const TwistySet *set = twisty->sets; set->name; set++)
            write_turn(out, twisty->faces, set, moves, axis);
        write_text(out, "End\n");
    }
}

void twisty_write(Buffer *out, const Twisty *twisty) {
    Text slots[MAX_SLOTS];
    for (const TwistySet *set = twisty->sets; set->name; set++)
        write_set(out, set->name, list_slots(set, slots), set->orientations);
    write_text(out, "StartState\n");
    for (const TwistySet *set = twisty->sets; set->name; set++) write_solved(out, set);
    write_text(out, "End\n");
    for (const TwistyMoves *moves = twisty->moves; moves->names; moves++)
        write_moves(out, twisty, moves);
}
