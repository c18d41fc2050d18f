#include "cube/notation/letters.h"

#include "cube/model/goal.h"

enum { TYPO = 1 }; /* a character wrong, missing or too many */

static Letters count_with(Text text, bool any_colour) {
    Letters letters = {.count = 0};
    bool seen['z' + 1] = {false};
    for (int i = 0, run = 0; i < (int)text.size; i++) {
        char letter = text.start[i];
        run = is_letter(letter) || (any_colour && letter == ANY_COLOUR) ? run + 1 : 0;
        letters.marks += !run && !is_among(letter, " \t\n,;./|*-[]\"");
        if (!run) continue;
        if (letters.count < FACELETS) letters.first.letters[letters.count] = letter;
        letters.count++;
        letters.unusual += !is_among((char)to_lower(letter), "urfdlbwygo");
        letters.kinds += !seen[(int)letter];
        seen[(int)letter] = true;
        if (run > letters.longest_run) letters.longest_run = run;
    }
    return letters;
}

Letters count_letters(Text text) {
    return count_with(text, false);
}

Letters count_goal_letters(Text text) {
    return count_with(text, true);
}

/* As RURURURURU does. */
static bool alternates(const Letters *letters) {
    return letters->kinds == 2 && letters->first.letters[0] != letters->first.letters[1] &&
           letters->count > FACE_FACELETS && letters->count != FACELETS;
}

bool meant_as_facelets(const Letters *letters) {
    if (letters->marks > TYPO || letters->kinds > FACES + 2 * TYPO) return false;
    if (letters->count < POCKET_FACELETS && letters->unusual > TYPO) return false;
    if (letters->longest_run >= FACE_FACELETS - TYPO && !alternates(letters))
        return !letters->marks || letters->count >= 2 * FACE_FACELETS - TYPO;
    return letters->kinds >= FACES - 1 &&
           letters->count >= (letters->marks ? FACELETS - FACE_FACELETS : POCKET_FACELETS);
}

bool meant_as_whole_cube(const Letters *letters) {
    return meant_as_facelets(letters) && letters->count >= FACELETS - FACE_FACELETS &&
           letters->count <= FACELETS + FACE_FACELETS;
}
