#include "trie.h"

#include <loyd/search.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 20000000 }; /* so that nodes can be counted in 32 bits */

typedef struct {
    char *text;
    Letter *letters; /* ends with 0 */
} Entry;

/* Of words that differ only in case, the lower comes first. */
static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    size_t i = 0;
    while (a->letters[i] && a->letters[i] == b->letters[i]) i++;
    if (a->letters[i] == b->letters[i]) return strcmp(b->text, a->text);
    return a->letters[i] < b->letters[i] ? -1 : 1;
}

static Entry entry_of(const Word *word) {
    size_t length = (size_t)word->length;
    Entry entry = {copy_text(word->text), resize(NULL, length + 1, sizeof(Letter))};
    memcpy(entry.letters, word->letters, length * sizeof(Letter));
    entry.letters[length] = 0;
    return entry;
}

/* Sorted. `letters` counts those of all the entries. */
static Entry *read_entries(const char *path, size_t *count, size_t *letters) {
    Source source = source_open(path);
    Entry *entries = NULL;
    size_t capacity = 0;
    for (const char *text; *count <= MAX_WORDS && (text = source_next(&source, "\r\n"));) {
        Word word;
        if (!word_read(&source, text, &word)) exit(LOYD_BAD_INPUT);
        if (*count == capacity)
            entries = resize(entries, capacity = 2 * capacity + 1024, sizeof *entries);
        entries[(*count)++] = entry_of(&word);
        *letters += (size_t)word.length;
    }
    source_close(&source);
    if (!entries || *count > MAX_WORDS) {
        fprintf(stderr, "spell: %s: a dictionary must have 1 to %d words\n", path, MAX_WORDS);
        exit(LOYD_BAD_INPUT);
    }
    qsort(entries, *count, sizeof *entries, compare_entries);
    return entries;
}

/* Where the entries that share the first one's letter at `depth` end. */
static const Entry *run_end(const Entry *first, const Entry *end, int depth) {
    const Entry *entry = first;
    while (entry < end && entry->letters[depth] == first->letters[depth]) entry++;
    return entry;
}

/* Takes the text. */
static void add_word(Trie *trie, Node *node, char *text) {
    if (node->word_count && strcmp(text, trie->words[trie->word_count - 1]) == 0) {
        free(text);
        return;
    }
    trie->words[trie->word_count++] = text;
    node->word_count++;
    node->shortest = 0;
    node->letters_in_all = 0;
}

static void sum_up(Node *node, const Node *child) {
    node->letters_in_any |= child->letters_in_any | letter_bit(child->letter);
    node->letters_in_all &= child->letters_in_all | letter_bit(child->letter);
    if (child->shortest < node->shortest) node->shortest = (uint8_t)(child->shortest + 1);
    if (child->longest >= node->longest) node->longest = (uint8_t)(child->longest + 1);
}

/* Makes a node, and all below it, from the entries that share their first `depth` letters. */
static void grow(Trie *trie, Node *node, const Entry *first, const Entry *end, int depth) {
    *node = (Node){.letter = depth ? first->letters[depth - 1] : 0,
                   .first_child = trie->node_count,
                   .first_word = trie->word_count,
                   .shortest = MAX_LETTERS,
                   .letters_in_all = UINT64_MAX};
    for (; first < end && !first->letters[depth]; first++) add_word(trie, node, first->text);
    for (const Entry *run = first; run < end; run = run_end(run, end, depth)) node->child_count++;
    trie->node_count += node->child_count;
    for (Node *child = &trie->nodes[node->first_child]; first < end; child++) {
        const Entry *next = run_end(first, end, depth);
        grow(trie, child, first, next, depth + 1);
        sum_up(node, child);
        first = next;
    }
    for (uint64_t bits = node->letters_in_all; bits; bits &= bits - 1) node->count_in_all++;
}

Trie trie_load(const char *path) {
    size_t count = 0, letters = 0;
    Entry *entries = read_entries(path, &count, &letters);
    Trie trie = {.nodes = resize(NULL, letters + 1, sizeof(Node)),
                 .node_count = 1,
                 .words = resize(NULL, count, sizeof(char *))};
    grow(&trie, trie.nodes, entries, entries + count, 0);
    for (size_t i = 0; i < count; i++) free(entries[i].letters);
    free(entries);
    return trie;
}

void trie_free(Trie *trie) {
    for (uint32_t i = 0; i < trie->word_count; i++) free(trie->words[i]);
    free(trie->words);
    free(trie->nodes);
}

const Node *trie_find(const Trie *trie, const Word *word) {
    const Node *node = trie->nodes;
    for (int i = 0; i < word->length; i++) {
        const Node *end = &trie->nodes[node->first_child + node->child_count];
        node = &trie->nodes[node->first_child];
        while (node < end && node->letter != word->letters[i]) node++;
        if (node == end) return NULL;
    }
    return node;
}
