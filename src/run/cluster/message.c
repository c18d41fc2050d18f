#include "run/cluster/message.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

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

void put_report(WireOut *out, const Report *report) {
    wire_put_number(out, report->status);
    wire_put_number(out, report->nodes);
    wire_put_number(out, (uint64_t)report->next_bound);
    put_moves(out, &report->moves);
}

Report get_report(WireIn *in, const Domain *domain) {
    Report report = {0};
    report.status = (SearchStatus)wire_get_int(in, SEARCH_EXHAUSTED);
    report.nodes = wire_get_number(in, INT64_MAX);
    report.next_bound = wire_get_int(in, INT_MAX);
    report.moves = get_moves(in);
    if (!in->failed && moves_suit(&report.moves, domain)) return report;
    moves_free(&report.moves);
    return (Report){.status = SEARCH_NO_MEMORY};
}

const char *get_device_name(WireIn *in, DeviceName *name) {
    const char *text = wire_get_text(in);
    if (!text) return NULL;
    if (!*name->text) snprintf(name->text, sizeof name->text, "%s", text);
    return name->text;
}
