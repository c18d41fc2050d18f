#include "text/result.h"

#include <stdlib.h>
#include <string.h>

#include "text/arena.h"
#include "text/result_value.h"

enum { FIRST_ITEMS = 16 };

static const Result no_memory_fields[] = {
    {VALUE_TEXT, LOYD_FAILED, "status", NULL, {.text = "error"}},
    {VALUE_TEXT, LOYD_FAILED, "error", NULL, {.text = "out of memory"}},
    {VALUE_TEXT, LOYD_FAILED, "code", NULL, {.text = "memory"}},
};
static const Result *const no_memory_items[] = {&no_memory_fields[0], &no_memory_fields[1],
                                                &no_memory_fields[2]};
static const Result no_memory = {
    .kind = VALUE_RECORD, .status = LOYD_FAILED, .items = no_memory_items, .count = 3};

/* ---- Making ---- */

Result *result_new(loyd_status status, const char *word) {
    Arena *arena = arena_new();
    Result *result = arena ? arena_alloc(arena, sizeof *result) : NULL;
    if (!result) {
        arena_free(arena);
        return NULL;
    }
    *result = (Result){.kind = VALUE_RECORD, .status = status, .arena = arena, .items = NULL};
    result_text(result, "status", word);
    return result;
}

/* The capacity for items is FIRST_ITEMS times a power of two, so the count tells when it is used
 * up. */
static bool grow_items(Result *parent) {
    size_t count = parent->count;
    bool full = count == 0 || (count >= FIRST_ITEMS && (count & (count - 1)) == 0);
    if (!full) return true;
    const Result **items =
        arena_alloc(parent->arena, (count ? 2 * count : FIRST_ITEMS) * sizeof(const Result *));
    if (!items) return false;
    for (size_t i = 0; i < count; i++) items[i] = parent->items[i];
    parent->items = items;
    return true;
}

static Result *add(Result *to, const char *name, Kind kind) {
    if (!to || !to->arena || !grow_items(to)) return NULL;
    Result *value = arena_alloc(to->arena, sizeof *value);
    if (!value) return NULL;
    *value = (Result){
        .kind = kind, .status = to->status, .name = name, .arena = to->arena, .items = NULL};
    ((const Result **)to->items)[to->count++] = value;
    return value;
}

void result_integer(Result *to, const char *name, int64_t value) {
    Result *field = add(to, name, VALUE_INTEGER);
    if (field) field->integer = value;
}

void result_real(Result *to, const char *name, double value) {
    Result *field = add(to, name, VALUE_REAL);
    if (field) field->real = value;
}

void result_number(Result *to, const char *name, double value) {
    if (value > -0x1p63 && value < 0x1p63 && value == (double)(int64_t)value)
        result_integer(to, name, (int64_t)value);
    else
        result_real(to, name, value);
}

void result_truth(Result *to, const char *name, bool value) {
    Result *field = add(to, name, VALUE_TRUTH);
    if (field) field->integer = value;
}

void result_text(Result *to, const char *name, const char *text) {
    Result *field = add(to, name, VALUE_TEXT);
    if (!field) return;
    if (!text) {
        to->arena->failed = true;
        return;
    }
    size_t size = strlen(text) + 1;
    char *copy = arena_alloc(to->arena, size);
    if (copy) field->text = memcpy(copy, text, size);
}

void result_own_text(Result *to, const char *name, char *text) {
    result_text(to, name, text);
    free(text);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void result_own_sorted_texts(Result *list, char **texts, size_t count) {
    if (count) qsort((void *)texts, count, sizeof *texts, compare_texts);
    for (size_t i = 0; i < count; i++) result_own_text(list, NULL, texts[i]);
    free((void *)texts);
}

void result_bytes(Result *to, const char *name, const void *bytes, size_t size) {
    enum { ALIGNMENT = _Alignof(max_align_t) };
    Result *field = add(to, name, VALUE_BYTES);
    unsigned char *block = field ? arena_alloc(to->arena, size + ALIGNMENT - 1) : NULL;
    if (!block) return;
    field->bytes = memcpy(block + (0 - (uintptr_t)block) % ALIGNMENT, bytes, size);
    field->size = size;
}

Result *result_list(Result *to, const char *name) {
    return add(to, name, VALUE_LIST);
}

Result *result_record(Result *to, const char *name) {
    return add(to, name, VALUE_RECORD);
}

Result *result_error(const char *source, const Error *error) {
    static const loyd_status statuses[] = {
        [FAULT_INPUT] = LOYD_BAD_INPUT, [FAULT_SYSTEM] = LOYD_FAILED, [FAULT_STOPPED] = LOYD_LIMIT};
    Result *result = result_new(statuses[error->fault], "error");
    if (source) result_text(result, "source", source);
    result_text(result, "error", error->message);
    result_text(result, "code", error->code);
    return result;
}

Result *result_limit(const char *reason) {
    Result *result = result_new(LOYD_LIMIT, "limit");
    result_text(result, "reason", reason);
    return result;
}

Result *result_failure(const Error *error) {
    return error->fault == FAULT_STOPPED ? result_limit("interrupted") : result_error(NULL, error);
}

Result *result_finish(Result *result) {
    if (result && result->arena && !result->arena->failed) return result;
    loyd_result_free(result);
    return (Result *)&no_memory;
}

bool result_deliver(Result *result, loyd_callback *receive, void *context, loyd_status *highest) {
    result = result_finish(result);
    if (result->status > *highest) *highest = result->status;
    bool go_on = receive(context, result);
    loyd_result_free(result);
    return go_on;
}

void loyd_result_free(loyd_result *result) {
    if (result) arena_free(result->arena);
}

/* ---- Reading ---- */

static const Result *find(const Result *result, const char *field) {
    if (!result || !field) return result;
    if (result->kind != VALUE_RECORD) return NULL;
    for (size_t i = 0; i < result->count; i++) {
        const char *name = result->items[i]->name;
        if (*name == *field && strcmp(name, field) == 0) return result->items[i];
    }
    return NULL;
}

loyd_status loyd_result_status(const loyd_result *result) {
    return result ? result->status : LOYD_FAILED;
}

bool loyd_has(const loyd_result *result, const char *field) {
    return find(result, field) != NULL;
}

double loyd_number(const loyd_result *result, const char *field) {
    const Result *value = find(result, field);
    if (!value) return 0;
    if (value->kind == VALUE_REAL) return value->real;
    return value->kind == VALUE_INTEGER || value->kind == VALUE_TRUTH ? (double)value->integer : 0;
}

const char *loyd_text(const loyd_result *result, const char *field) {
    const Result *value = find(result, field);
    return value && value->kind == VALUE_TEXT ? value->text : NULL;
}

const void *result_bytes_of(const Result *value) {
    return value && value->kind == VALUE_BYTES ? value->bytes : NULL;
}

size_t loyd_count(const loyd_result *result, const char *field) {
    const Result *value = find(result, field);
    return value && value->kind == VALUE_LIST ? value->count : 0;
}

const loyd_result *loyd_item(const loyd_result *result, const char *field, size_t index) {
    const Result *value = find(result, field);
    return value && value->kind == VALUE_LIST && index < value->count ? value->items[index] : NULL;
}
