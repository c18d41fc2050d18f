/* The full scan that examples/spell is checked and timed against. It shares no code with that.
 *
 *     loyd-scan DICTIONARY K [--cut]
 *
 * For each line of input it prints the K least distances to the dictionary's lines. With --cut it
 * leaves a word as soon as that can't be among them. It trusts its input. */
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { LONGEST = 64, MOST_WORDS = 1 << 20, MOST_NEAREST = 1000 };

typedef struct {
    const wchar_t *letters;
    int length;
} Word;

static bool read_word(FILE *file, wchar_t *letters, Word *word) {
    if (!fgetws(letters, LONGEST + 2, file)) return false;
    *word = (Word){letters, (int)wcscspn(letters, L"\n")};
    for (int i = 0; i < word->length; i++)
        if (letters[i] >= L'A' && letters[i] <= L'Z') letters[i] += L'a' - L'A';
    return true;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Optimal string alignment; or `enough`, if it is seen to be no less. */
static int distance(Word a, Word b, int enough) {
    if (abs(a.length - b.length) >= enough) return enough;
    int table[LONGEST + 2][LONGEST + 2];
    for (int j = 0; j <= b.length; j++) table[0][j] = j;
    for (int i = 1; i <= a.length; i++) {
        int lowest = table[i][0] = i;
        for (int j = 1; j <= b.length; j++) {
            int best = least(least(table[i - 1][j], table[i][j - 1]) + 1,
                             table[i - 1][j - 1] + (a.letters[i - 1] != b.letters[j - 1]));
            if (i > 1 && j > 1 && a.letters[i - 1] == b.letters[j - 2] &&
                a.letters[i - 2] == b.letters[j - 1])
                best = least(best, table[i - 2][j - 2] + 1);
            lowest = least(lowest, table[i][j] = best);
        }
        if (lowest >= enough) return enough;
    }
    return table[a.length][b.length];
}

static void scan(const Word *words, int count, Word typed, int wanted, bool cut) {
    enum { FAR = 2 * LONGEST };
    int nearest[MOST_NEAREST];
    for (int i = 0; i < wanted; i++) nearest[i] = FAR;
    for (int i = 0; i < count; i++) {
        int found = distance(words[i], typed, cut ? nearest[wanted - 1] : FAR);
        int at = wanted - 1;
        if (found >= nearest[at]) continue;
        for (; at && nearest[at - 1] > found; at--) nearest[at] = nearest[at - 1];
        nearest[at] = found;
    }
    for (int i = 0; i < least(wanted, count); i++) printf("%s%d", i ? "\t" : "", nearest[i]);
    putchar('\n');
}

int main(int argc, char **argv) {
    static Word words[MOST_WORDS];
    static wchar_t pool[MOST_WORDS * 16];
    long wanted = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    bool ready = wanted >= 1 && wanted <= MOST_NEAREST && setlocale(LC_CTYPE, "C.UTF-8");
    FILE *dictionary = ready ? fopen(argv[1], "r") : NULL;
    if (!dictionary) {
        fputs("usage: loyd-scan DICTIONARY K [--cut]\n", stderr);
        return 2;
    }
    int count = 0;
    wchar_t *room = pool, *end = pool + sizeof pool / sizeof *pool - LONGEST - 2;
    while (count < MOST_WORDS && room < end && read_word(dictionary, room, &words[count]))
        room += words[count++].length;
    fclose(dictionary);

    bool cut = argc > 3 && strcmp(argv[3], "--cut") == 0;
    wchar_t letters[LONGEST + 2];
    for (Word typed; read_word(stdin, letters, &typed);)
        scan(words, count, typed, (int)wanted, cut);
    return 0;
}
