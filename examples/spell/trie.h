/* A dictionary as a trie. Each node knows enough about the words below it to bound their distance
 * from any other: how long the rest of them is, and which letters it has. */
#ifndef SPELL_TRIE_H
#define SPELL_TRIE_H

#include "text.h"

typedef struct {
    Letter letter;                     /* that leads here */
    uint32_t first_child, child_count; /* among the nodes */
    uint32_t first_word, word_count;   /* those that end here, which differ only in case */
    uint8_t shortest, longest;         /* letters from here to a word's end */
    uint8_t count_in_all;
    uint64_t letters_in_any, letters_in_all; /* of those ends, as sets of letter_bit */
} Node;

/* The root is node 0. */
typedef struct {
    Node *nodes;
    uint32_t node_count;
    char **words;
    uint32_t word_count;
} Trie;

/* Letters that share a bit only weaken the bound; a to z have their own. */
static inline uint64_t letter_bit(Letter letter) {
    return (uint64_t)1 << (letter >= 'a' && letter <= 'z' ? letter - 'a' : 26 + letter % 38);
}

/* One word a line. Ends the program if the file is not that. */
Trie trie_load(const char *path);
void trie_free(Trie *trie);

/* The node where the word would end, or NULL. */
const Node *trie_find(const Trie *trie, const Word *word);

#endif
