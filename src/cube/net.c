#include "cube/net.h"

enum { ROW = 3, BAND = 4 * ROW, NET_LINES = 3 * ROW };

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
        if (lines[i].letters.others) return 0;
    return used;
}

bool net_is_meant(const NetLine *lines, int count) {
    int of_length[BAND + 1] = {0}, of_letter['z' + 1] = {0}, most = 0;
    for (const NetLine *line = lines; line < lines + count; line++) {
        if (line->letters.others || line->letters.count > BAND) continue;
        of_length[line->letters.count]++;
        for (const char *letter = line->letters.first.letters; *letter; letter++)
            if (++of_letter[(int)*letter] > most) most++;
    }
    return lines->face >= 0 || meant_as_facelets(&lines->letters) ||
           (of_length[BAND] && of_length[BAND] + of_length[ROW] > ROW) ||
           (most <= FACE_FACELETS + 1 &&
            (of_length[FACE_FACELETS] >= FACES - 2 || of_length[ROW] >= MOST_NET_LINES - ROW));
}

bool net_goes_on(const NetLine *lines, int next, int letters) {
    int more = lines[next].letters.count;
    bool ends_net = next == NET_LINES - 1 && more == ROW;
    return ends_net || (letters < FACELETS - 1 && more <= FACELETS / 2);
}
