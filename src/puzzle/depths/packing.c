#include "puzzle/depths/packing.h"

static void add_orbit(Packing *packing, const Colour *goal, Orbit orbit, int *used_bits) {
    Colour lowest = goal[orbit.first];
    for (int i = orbit.first; i < orbit_end(orbit); i++)
        if (goal[i] < lowest) lowest = goal[i];
    int bits = 1;
    for (int i = orbit.first; i < orbit_end(orbit); i++)
        while ((goal[i] - lowest) >> bits) bits++;
    for (int first = orbit.first; first < orbit_end(orbit); first += orbit.orientations) {
        if (*used_bits + bits > 64) {
            packing->words++;
            *used_bits = 0;
        }
        packing->fields[packing->slots++] = (Field){.sticker = (Sticker)first,
                                                    .orientations = (uint16_t)orbit.orientations,
                                                    .lowest = lowest,
                                                    .mask = (Colour)((1 << bits) - 1),
                                                    .word = (uint16_t)(packing->words - 1),
                                                    .shift = (uint16_t)*used_bits};
        *used_bits += bits;
        for (int turn = 0; turn < orbit.orientations; turn++)
            packing->following[goal[first + turn]] = goal[first + (turn + 1) % orbit.orientations];
    }
}

bool packing_init(Packing *packing, const Puzzle *puzzle, Effort *effort) {
    *packing = (Packing){.words = 1};
    packing->fields = effort_alloc(effort, (size_t)puzzle->stickers, sizeof(Field));
    packing->following = effort_alloc(effort, (size_t)puzzle->colours, sizeof(Colour));
    if (!packing->fields || !packing->following) return false;
    int used_bits = 0;
    for (int i = 0; i < puzzle->orbit_count; i++)
        add_orbit(packing, puzzle->goal, puzzle->orbits[i], &used_bits);
    return true;
}

void packing_free(Packing *packing, Effort *effort) {
    effort_free(effort, packing->fields);
    effort_free(effort, packing->following);
}

void unpack(const Packing *packing, const uint64_t *key, Colour *position) {
    for (int i = 0; i < packing->slots; i++) {
        const Field *field = &packing->fields[i];
        Colour colour = (Colour)(field->lowest + (key[field->word] >> field->shift & field->mask));
        for (int turn = 0; turn < field->orientations; turn++) {
            position[field->sticker + turn] = colour;
            colour = packing->following[colour];
        }
    }
}
