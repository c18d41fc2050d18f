/* What a result is made of: a tree of values. Only result.c and result_json.c look inside. */
#ifndef LOYD_TEXT_RESULT_VALUE_H
#define LOYD_TEXT_RESULT_VALUE_H

#include "loyd.h"

typedef enum {
    VALUE_INTEGER,
    VALUE_REAL,
    VALUE_TRUTH,
    VALUE_TEXT,
    VALUE_BYTES,
    VALUE_LIST,
    VALUE_RECORD
} Kind;

struct loyd_result {
    Kind kind;
    loyd_status status;  /* the root's */
    const char *name;    /* NULL in a list */
    struct Arena *arena; /* holds the whole tree; NULL if that is constant */
    union {
        int64_t integer; /* also a truth value */
        double real;
        const char *text;
        struct {
            const unsigned char *bytes;
            size_t size;
        };
        struct {
            const loyd_result *const *items;
            size_t count;
        };
    };
};

#endif
