/* Making results. A result that fails to grow remembers it, so callers add fields unchecked and
 * hand the result to result_finish. */
#ifndef LOYD_TEXT_RESULT_H
#define LOYD_TEXT_RESULT_H

#include <stdint.h>

#include "loyd.h"
#include "os/error.h"

typedef loyd_result Result;

/* A record whose "status" is `word`. NULL if out of memory, which every function here accepts. */
Result *result_new(loyd_status status, const char *word);

/* These add to a record, or with `name` NULL to a list. Names are string literals; text is copied.
 * NULL text stands for a failure to allocate. */
void result_integer(Result *to, const char *name, int64_t value);
void result_real(Result *to, const char *name, double value);
void result_number(Result *to, const char *name, double value); /* an integer, if it is whole */
void result_truth(Result *to, const char *name, bool value);
void result_text(Result *to, const char *name, const char *text);
void result_own_text(Result *to, const char *name, char *text); /* frees `text` */
void result_bytes(Result *to, const char *name, const void *bytes, size_t size);
Result *result_list(Result *to, const char *name);
Result *result_record(Result *to, const char *name);

/* Adds the texts to a list in alphabetical order, and frees each of them and the array. */
void result_own_sorted_texts(Result *list, char **texts, size_t count);

/* A value's bytes, aligned for any type; NULL if it is NULL or of another kind. */
const void *result_bytes_of(const Result *value);

/* A record whose "status" is "error", with "source" unless that is NULL, "error" and "code". */
Result *result_error(const char *source, const Error *error);

/* A record whose "status" is "limit", with its "reason". */
Result *result_limit(const char *reason);

/* For work that has no deadline: a "limit" if it was stopped, and else the error. */
Result *result_failure(const Error *error);

/* The result, or the constant one for lack of memory if any part of it is missing. */
Result *result_finish(Result *result);

/* Finishes the result, lends it to `receive`, frees it, and raises `*highest` to its status.
 * Returns what `receive` did. */
bool result_deliver(Result *result, loyd_callback *receive, void *context, loyd_status *highest);

#endif
