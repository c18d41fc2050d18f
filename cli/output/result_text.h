/* The parts of text output that commands share. A lone board gets a headline and labelled lines;
 * a batch gets a line for each board, under a heading that names what they have in common. */
#ifndef LOYD_CLI_OUTPUT_RESULT_TEXT_H
#define LOYD_CLI_OUTPUT_RESULT_TEXT_H

#include "session.h"

enum { LABEL_WIDTH = 10 };

bool has_status(const loyd_result *result, const char *word);
bool has_reason(const loyd_result *result, const char *word);

/* A field that is a whole number. */
long long whole(const loyd_result *result, const char *field);

/* "s", unless `count` is 1. */
const char *plural(long long count);

/* Whether its "metric" is the multi-tile one. */
bool counts_slides(const loyd_result *result);

/* Whether its lengths are costs. */
bool counts_costs(const loyd_result *result);

typedef struct {
    char text[40];
} LengthWords;

/* "3 moves", or if the result counts costs "a cost of 3". */
LengthWords length_words(const loyd_result *result, long long length);

/* A "limit" result's reason, for people. */
const char *limit_words(const loyd_result *result);

/* Starts a board's answer: in a batch, with a heading if it needs a new one, and its source. */
void begin_answer(Session *session, const loyd_result *result);

void print_label(const char *label);

/* Labelled lines. Each prints nothing if the result lacks the field. */
void print_field(const loyd_result *result, const char *field);
void print_sentences(const char *label, const loyd_result *result, const char *field);
void print_notation(const loyd_result *result);
void print_generators(const loyd_result *result);
void print_device(const loyd_result *result);

/* Ends a batch's line about an unsolvable board with the goals that it can reach. */
void print_reachable(const loyd_result *result);

#endif
