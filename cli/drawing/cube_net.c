#include "drawing/cube_net.h"

#include <string.h>

#include "output/output.h"

enum { SIDE = 3, FACE_WIDTH = 3 * SIDE };

static const char FACES[] = "URFDLB";

/* White on top and green in front, as for a scramble in competition. */
static const int COLOURS[] = {231, 196, 40, 226, 208, 33};

static size_t face_number(char face) {
    return (size_t)(strchr(FACES, face) - FACES);
}

static void draw_row(const char *facelets, char face, size_t row) {
    const char *stickers = facelets + (face_number(face) * SIDE + row) * SIDE;
    for (int i = 0; i < SIDE; i++) print_swatch(COLOURS[face_number(stickers[i])], stickers[i]);
}

static void draw_band(const char *facelets, int indent, const char *faces) {
    print("\n");
    for (size_t row = 0; row < SIDE; row++) {
        print("%*s", indent, "");
        for (const char *face = faces; *face; face++) {
            draw_row(facelets, *face, row);
            print(face[1] ? "  " : "\n");
        }
    }
}

void draw_net(const char *facelets) {
    draw_band(facelets, FACE_WIDTH + 2, "U");
    draw_band(facelets, 0, "LFRB");
    draw_band(facelets, FACE_WIDTH + 2, "D");
}
