#include "puzzle/notation/definition_reader.h"

#include "puzzle/notation/kpuzzle.h"
#include "puzzle/notation/tws.h"

static bool read_draft(Draft *draft) {
    Source *source = draft->source;
    if (!(source_is_json(source) ? kpuzzle_read(draft) : tws_read(draft))) return false;
    return draft->definition->move_count ||
           fail_input(source->error, "moves", "the definition has no moves");
}

Definition *definition_read(Text bytes, size_t *line, Error *error) {
    Buffer text = {0};
    Source source;
    Draft *draft = source_open(&source, bytes, &text, error) ? draft_new(&source) : NULL;
    Definition *definition = NULL;
    if (draft && read_draft(draft)) {
        definition = draft->definition;
        draft->definition = NULL;
    }
    *line = definition ? 0 : source_fault_line(&source);
    draft_free(draft);
    buffer_free(&text);
    return definition;
}
