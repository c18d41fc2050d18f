/* The first line is a goal, the second costs, and the rest boards. Whatever they are, each board
 * gives an error or an instance whose goal meets its rules, and whose text reads back the same. */
#include <stdlib.h>

#include "tile/notation/reader.h"
#include "tile/solve/instance.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool holds) {
    if (!holds) abort();
}

static void check_entry(const TileOptions *options, const Entry *entry) {
    require(!entry->board != !entry->error);
    Instance instance;
    Result *refusal = instance_open(&instance, options, entry);
    require(!refusal || loyd_result_status(refusal) == LOYD_BAD_INPUT);
    loyd_result_free(refusal);
    if (refusal) return;
    require(instance_is_solved(&instance, instance.goal));
    Result *result = instance_result(&instance, LOYD_OK, "solved");
    size_t size = loyd_json(result, NULL, 0) + 1;
    char *json = malloc(size);
    loyd_json(result, json, size);
    Entry *again = read_one(json, (ReadOptions){0});
    require(again->board && board_equal(again->board, entry->board));
    entry_free(again);
    free(json);
    loyd_result_free(result);
    instance_close(&instance);
}

/* Ends the first line, and returns the rest. */
static char *cut_line(char *text) {
    char *end = text + strcspn(text, "\n");
    if (*end) *end++ = '\0';
    return end;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *goal = memcpy(calloc(size + 1, 1), bytes, size);
    char *costs = cut_line(goal), *boards = cut_line(costs);
    TileOptions options = {.has_goal = true, .goal_text = goal, .costs = *costs ? costs : NULL};
    Reader *reader = reader_new("", (ReadOptions){.has_goal = true, .goal_text = goal});
    require(reader_feed(reader, boards, size - (size_t)(boards - goal)) && reader_end(reader));
    for (Entry *entry; (entry = reader_next(reader)); entry_free(entry))
        check_entry(&options, entry);
    reader_free(reader);
    free(goal);
    return 0;
}
