/* The dictionary words nearest to a given one, as a problem for loyd's branch and bound. */
#ifndef SPELL_NEAREST_H
#define SPELL_NEAREST_H

#include <loyd/search.h>

#include "history.h"

/* The result's "goals" are the `count` nearest words, nearest first. */
loyd_result *nearest_words(loyd_solver *solver, const Trie *trie, const History *history,
                           const Word *typed, size_t count);

/* The word that one of those goals stands for. */
const char *nearest_text(const Trie *trie, const loyd_result *goal);

#endif
