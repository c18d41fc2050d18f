/* Corrections that were accepted before, as a rank among equally near words: first those accepted
 * for this very misspelling, then those accepted for any; in each class, the most often first. */
#ifndef SPELL_HISTORY_H
#define SPELL_HISTORY_H

#include "trie.h"

typedef struct {
    char *typed;   /* with A to Z in lower case */
    uint32_t word; /* of the trie */
} Correction;

/* {0} is an empty one, in which every rank is 0. */
typedef struct {
    Correction *corrections; /* sorted by what was typed */
    size_t count;
    int *uses; /* for each word of the trie */
    int most_uses;
} History;

/* A history, and its corrections of one word that was typed. */
typedef struct {
    const History *history;
    const Correction *first, *end;
} Matches;

/* No rank is higher. */
enum { LAST_RANK = 1000000 };

/* A line is a word, or what was typed and then a word. A word that is not in the trie is ignored.
 * Ends the program if the file is not such text. */
History history_load(const char *path, const Trie *trie);
void history_free(History *history);

Matches history_matches(const History *history, const Word *typed);

/* 0 is the best. */
int history_rank(Matches matches, uint32_t word);

#endif
