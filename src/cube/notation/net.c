#include "cube/notation/net.h"

enum { BAND = 4 * ROW }; /* a line across L, F, R and B */

static int read_unfolded(const NetLine *lines, int count, Facelets *facelets) {
    static const int band[] = {FACE_L, FACE_F, FACE_R, FACE_B};
    for (int i = 0; i < NET_LINES; i++) {
        if (i == count || lines[i].letters.count != (i / ROW == 1 ? BAND : ROW)) return 0;
        for (int j = 0; j < lines[i].letters.count; j++) {
            int face = i < ROW ? FACE_U : i < 2 * ROW ? band[j / ROW] : FACE_D;
            facelets->letters[face * FACE_FACELETS + i % ROW * ROW + j % ROW] =
                lines[i].letters.first.letters[j];
        }
    }
    return NET_LINES;
}

/* In lines of one length, in the usual order of faces unless labels give another. */
static int read_in_order(const NetLine *lines, int count, Facelets *facelets) {
    int length = lines->letters.count, place = 0, used = 0;
    if (!length || length % ROW || FACELETS % length) return 0;
    for (; used < FACELETS / length; used++, place += length) {
        if (used == count || lines[used].letters.count != length) return 0;
        if (lines[used].face >= 0) place = lines[used].face * FACE_FACELETS;
        if (place + length > FACELETS || facelets->letters[place]) return 0;
        memcpy(facelets->letters + place, lines[used].letters.first.letters, (size_t)length);
    }
    return strlen(facelets->letters) == FACELETS ? used : 0;
}

int net_read(const NetLine *lines, int count, Facelets *facelets) {
    *facelets = (Facelets){""};
    int used = read_unfolded(lines, count, facelets);
    if (!used) *facelets = (Facelets){""};
    if (!used) used = read_in_order(lines, count, facelets);
    for (int i = 0; i < used; i++)
        if (lines[i].letters.marks) return 0;
    return used;
}

/* Two short lines above two long ones: the net of a cube of any size, however it is unfolded. */
static bool widens(const NetLine *lines) {
    for (int i = 0; i < 4; i++)
        if (lines[i].letters.marks) return false;
    int row = lines[0].letters.count, band = lines[2].letters.count;
    return row > 1 && (band == 3 * row || band == 4 * row) && lines[1].letters.count == row &&
           lines[3].letters.count == band;
}

bool net_is_meant(const NetLine *lines, int count) {
    if (lines->face >= 0 || meant_as_facelets(&lines->letters)) return true;
    int of_length[BAND + 1] = {0}, of_letter['z' + 1] = {0}, commonest = 0;
    for (int i = 0; i < count; i++) {
        const Letters *letters = &lines[i].letters;
        if (i + 4 <= count && widens(lines + i)) return true;
        if (letters->marks || letters->count > BAND) continue;
        of_length[letters->count]++;
        for (const char *letter = letters->first.letters; *letter; letter++)
            if (++of_letter[(int)*letter] > commonest) commonest++;
    }
    bool unfolded = of_length[BAND] && of_length[BAND] + of_length[ROW] > ROW;
    bool most_faces =
        of_length[FACE_FACELETS] >= FACES - 2 || of_length[ROW] >= MOST_NET_LINES - ROW;
    bool pocket_cube = of_length[POCKET_FACE] == FACES && commonest == POCKET_FACE;
    return unfolded || pocket_cube || (most_faces && commonest <= FACE_FACELETS + 1);
}

bool net_goes_on(const NetLine *lines, int next, int letters) {
    int more = lines[next].letters.count;
    if (lines[next].role != ROLE_NONE) return false;
    bool ends_net = next == NET_LINES - 1 && more == ROW;
    return ends_net || (letters < FACELETS - 1 && more <= FACELETS / 2);
}

bool net_is_inset_row(const NetLine *line) {
    return line->letters.count == ROW && !line->letters.marks && is_among(*line->text, " \t,;|");
}

bool net_is_begun(const NetLine *lines, int count) {
    int length = lines->letters.count;
    return lines->face >= 0 || net_is_inset_row(lines) ||
           (length && FACELETS % length == 0 && net_is_meant(lines, count));
}
