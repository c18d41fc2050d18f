#include "suggest.h"

#include <ctype.h>
#include <string.h>

enum { MAX_WORD = 24 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool alike(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, replacements and swaps of neighbours. */
static size_t edit_distance(const char *a, size_t m, const char *b, size_t n) {
    size_t cost[MAX_WORD + 1][MAX_WORD + 1] = {{0}};
    for (size_t i = 0; i <= m; i++) cost[i][0] = i;
    for (size_t j = 0; j <= n; j++) cost[0][j] = j;
    for (size_t i = 1; i <= m; i++) {
        for (size_t j = 1; j <= n; j++) {
            size_t best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = least(best, cost[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[m][n];
}

bool suggest(Suggestion *suggestion, const char *candidate) {
    size_t typed = strlen(suggestion->typed);
    size_t length = strlen(candidate);
    if (typed > MAX_WORD || length > MAX_WORD) return false;
    size_t distance = edit_distance(suggestion->typed, typed, candidate, length);
    bool abbreviated = typed >= 3 && strncmp(suggestion->typed, candidate, typed) == 0;
    if (abbreviated) distance = least(distance, 1);
    if (distance > (length + 1) / 3) return false;
    if (suggestion->best && distance >= suggestion->distance) return false;
    suggestion->best = candidate;
    suggestion->distance = distance;
    return true;
}
