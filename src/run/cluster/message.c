#include "run/cluster/message.h"

WireOut message_start(MessageType type, uint64_t serial) {
    WireOut out = {0};
    wire_put_number(&out, type);
    wire_put_number(&out, serial);
    return out;
}

bool message_send(const Link *link, int to, WireOut *out) {
    bool sent = !out->failed && link->send(link->context, to, out->bytes, out->size);
    free(out->bytes);
    *out = (WireOut){0};
    return sent;
}

bool message_receive(const Link *link, Message *message) {
    size_t size = 0;
    const uint8_t *bytes = link->receive(link->context, &message->sender, &size);
    if (!bytes) return false;
    message->in = (WireIn){bytes, size, .failed = false};
    message->type = (MessageType)wire_get_int(&message->in, MESSAGE_TYPES - 1);
    message->serial = wire_get_number(&message->in, UINT64_MAX);
    return true;
}

/* A position is a permutation of cells, so it travels as a board whose goal is the identity. */
static void put_position(WireOut *out, const Position *position) {
    Board *board = board_new(position->shape, position->homes);
    if (board) put_board(out, board);
    wire_put_number(out, (uint64_t)position->blank);
    out->failed |= !board;
    free(board);
}

static Position *get_position(WireIn *in) {
    Board *board = get_board(in);
    Board *identity = board ? goal_board(GOAL_FIRST, board->shape) : NULL;
    Position *position = identity ? position_new(board, identity) : NULL;
    if (position) position->blank = wire_get_int(in, shape_cells(board->shape) - 1);
    in->failed |= !position;
    free(board);
    free(identity);
    return position;
}

static void put_terms(WireOut *out, const Heuristic *heuristic) {
    wire_put_number(out, (uint64_t)heuristic->term_count);
    for (const Term *term = heuristic->terms; term < heuristic->terms + heuristic->term_count;
         term++) {
        wire_put_number(out, term->kind);
        wire_put_number(out, term->unit_steps);
        wire_put_number(out, (uint64_t)term->group_count);
        for (int group = 0; group < term->group_count; group++)
            wire_put_number(out, term->groups[group]);
    }
}

static void get_terms(WireIn *in, Heuristic *heuristic) {
    heuristic->term_count = wire_get_int(in, MAX_TERMS);
    for (Term *term = heuristic->terms; term < heuristic->terms + heuristic->term_count; term++) {
        term->kind = (TermKind)wire_get_int(in, TERM_DISJOINT);
        term->unit_steps = wire_get_int(in, 1);
        term->group_count = wire_get_int(in, MAX_GROUPS);
        for (int group = 0; group < term->group_count; group++)
            term->groups[group] = wire_get_number(in, UINT64_MAX);
    }
}

void put_task_set(WireOut *out, const Position *position, const Heuristic *first,
                  const TaskSet *task_set) {
    put_position(out, position);
    put_terms(out, first);
    wire_put_number(out, task_set->kind);
    wire_put_number(out, (uint64_t)task_set->bound);
    wire_put_number(out, (uint64_t)task_set->pruning);
    wire_put_number(out, (uint64_t)task_set->config_count);
    for (int i = 0; i < task_set->config_count; i++) wire_put_number(out, task_set->configs[i]);
    wire_put_number(out, task_set->size);
    wire_put_number(out, (uint64_t)task_set->split_bound);
    wire_put_number(out, task_set->fingerprint);
    wire_put_number(out, task_set->tasks);
}

Position *get_task_set(WireIn *in, Heuristic *first, TaskSet *task_set) {
    Position *position = get_position(in);
    if (!position) return NULL;
    *first = (Heuristic){.shape = position->shape, .home = position_home(position)};
    get_terms(in, first);
    task_set->kind = (TaskSetKind)wire_get_int(in, TASK_SET_ITERATION);
    task_set->bound = wire_get_int(in, MAX_PACKED_PATH_DEPTH);
    task_set->pruning = wire_get_int(in, MAX_AUTOMATON_DEPTH);
    task_set->config_count = wire_get_int(in, MAX_CONFIGS);
    for (int i = 0; i < task_set->config_count; i++)
        task_set->configs[i] = (Config)wire_get_int(in, CONFIGS - 1);
    task_set->size = wire_get_number(in, UINT64_MAX);
    task_set->split_bound = wire_get_int(in, MAX_PACKED_PATH_DEPTH);
    task_set->fingerprint = wire_get_number(in, UINT64_MAX);
    task_set->tasks = (size_t)wire_get_number(in, UINT32_MAX);
    if (!in->failed) return position;
    free(position);
    return NULL;
}

void put_report(WireOut *out, const Report *report) {
    wire_put_number(out, report->status);
    wire_put_number(out, report->nodes);
    put_moves(out, &report->moves);
}

Report get_report(WireIn *in, Puzzle puzzle) {
    Report report = {0};
    report.status = (SearchStatus)wire_get_int(in, SEARCH_EXHAUSTED);
    report.nodes = wire_get_number(in, INT64_MAX);
    report.moves = get_moves(in, puzzle);
    if (in->failed) report.status = SEARCH_NO_MEMORY;
    return report;
}
