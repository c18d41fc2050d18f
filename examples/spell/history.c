#include "history.h"

#include <loyd/search.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COUNTED = 999 }; /* uses beyond this many make no difference */

static char *lower_case(char *text) {
    for (char *at = text; *at; at++)
        if (*at >= 'A' && *at <= 'Z') *at = (char)(*at - 'A' + 'a');
    return text;
}

/* The word as it was written if the trie has that, and otherwise in another case. */
static bool look_up(const Trie *trie, const Source *source, const char *text, uint32_t *index) {
    Word word;
    if (!word_read(source, text, &word)) exit(LOYD_BAD_INPUT);
    const Node *node = trie_find(trie, &word);
    if (!node || !node->word_count) return false;
    *index = node->first_word;
    for (uint32_t i = node->first_word; i < node->first_word + node->word_count; i++)
        if (strcmp(trie->words[i], text) == 0) *index = i;
    return true;
}

/* Cuts the line after what was typed, and returns the word accepted. */
static char *split(const Trie *trie, const Source *source, char *line) {
    uint32_t unused;
    char *mark = strchr(line, '\t');
    if (!mark) mark = strstr(line, "->");
    if (!mark && !look_up(trie, source, line, &unused)) mark = strpbrk(line, " ,;");
    if (!mark) return line;
    char *word = mark + (*mark == '-' ? 2 : 1);
    while (mark > line && mark[-1] == ' ') mark--;
    *mark = '\0';
    return word + strspn(word, " \t");
}

static int compare_corrections(const void *a, const void *b) {
    return strcmp(((const Correction *)a)->typed, ((const Correction *)b)->typed);
}

History history_load(const char *path, const Trie *trie) {
    History history = {.corrections = resize(NULL, 0, sizeof(Correction)),
                       .uses = resize(NULL, trie->word_count, sizeof(int))};
    memset(history.uses, 0, trie->word_count * sizeof(int));
    Source source = source_open(path);
    size_t capacity = 0;
    bool empty = true;
    for (char *line; (line = source_next(&source, "\r\n"));) {
        const char *accepted = split(trie, &source, line);
        Word typed;
        uint32_t index;
        if (!word_read(&source, line, &typed)) exit(LOYD_BAD_INPUT);
        empty = false;
        if (!look_up(trie, &source, accepted, &index)) continue;
        history.uses[index] += history.uses[index] < MOST_COUNTED;
        if (history.uses[index] > history.most_uses) history.most_uses = history.uses[index];
        if (accepted == line) continue;
        if (history.count == capacity)
            history.corrections =
                resize(history.corrections, capacity += capacity + 64, sizeof(Correction));
        history.corrections[history.count++] = (Correction){lower_case(copy_text(line)), index};
    }
    source_close(&source);
    if (!empty && !history.most_uses)
        fprintf(stderr, "spell: %s: no line ends in a word of the dictionary, so it is ignored\n",
                path);
    qsort(history.corrections, history.count, sizeof(Correction), compare_corrections);
    return history;
}

void history_free(History *history) {
    for (size_t i = 0; i < history->count; i++) free(history->corrections[i].typed);
    free(history->corrections);
    free(history->uses);
}

Matches history_matches(const History *history, const Word *typed) {
    if (!history->count) return (Matches){history, NULL, NULL};
    Correction key = {lower_case(copy_text(typed->text)), 0};
    const Correction *all = history->corrections;
    const Correction *first = bsearch(&key, all, history->count, sizeof key, compare_corrections);
    const Correction *end = first;
    while (first && first > all && compare_corrections(first - 1, &key) == 0) first--;
    while (end && end < all + history->count && compare_corrections(end, &key) == 0) end++;
    free(key.typed);
    return (Matches){history, first, end};
}

int history_rank(Matches matches, uint32_t word) {
    const History *history = matches.history;
    if (!history->uses) return 0;
    int uses_here = 0;
    for (const Correction *each = matches.first; each != matches.end; each++)
        uses_here += each->word == word && uses_here < MOST_COUNTED;
    int most_here = matches.first ? MOST_COUNTED : 0;
    return (most_here - uses_here) * (MOST_COUNTED + 1) + history->most_uses - history->uses[word];
}
