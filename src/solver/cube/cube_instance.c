#include "solver/cube/cube_instance.h"

#include <stdio.h>

#include "cube/cube_reader.h"
#include "cube/facelets.h"
#include "cube/solvability.h"
#include "cube/turns.h"

static Result *refusal(const CubeQuestion *question) {
    static const char *const twists[] = {"", "A corner is twisted clockwise. ",
                                         "A corner is twisted anticlockwise. "};
    Flaws flaws = cube_flaws(&question->entry.cube);
    char text[256];
    snprintf(text, sizeof text,
             "%s%s%sNo moves can mend that, and any piece may be the one at fault. Check the "
             "facelets, or take the cube apart.",
             twists[flaws.twist], flaws.flip ? "An edge is flipped. " : "",
             flaws.swap ? "Two pieces are swapped. " : "");
    Result *result = cube_question_result(question, LOYD_NO, "unsolvable");
    result_text(result, "explanation", text);
    return result_finish(result);
}

Result *cube_question_open(CubeQuestion *question, const char *text, const char *source) {
    *question = (CubeQuestion){.source = source};
    Error error;
    bool read = text ? cube_read_one(text, &question->entry, &error)
                     : fail_input(&error, "cube", "no cube was given");
    if (!read) return result_finish(result_error(source, &error));
    if (cube_solvable(&question->entry.cube)) return NULL;
    cube_entry_free(&question->entry);
    return refusal(question);
}

Result *cube_question_result(const CubeQuestion *question, loyd_status status, const char *word) {
    Result *result = result_new(status, word);
    if (question->source) result_text(result, "source", question->source);
    result_text(result, "cube", facelets_of(&question->entry.cube).letters);
    return result;
}

void cube_add_moves(Result *result, const Moves *twists) {
    result_integer(result, "length", (int64_t)turns_length(twists));
    result_own_text(result, "moves", turns_print(twists));
    result_text(result, "notation", "singmaster");
    result_text(result, "metric", "htm");
}
