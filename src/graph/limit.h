/* The "reason" of a result whose status is "limit". */
#ifndef LOYD_GRAPH_LIMIT_H
#define LOYD_GRAPH_LIMIT_H

#include <stdbool.h>
#include <stddef.h>

#include "graph/status.h"

/* NULL for an ending that is no limit. */
static inline const char *limit_reason(SearchStatus status, bool interrupted) {
    if (interrupted) return "interrupted";
    switch (status) {
    case SEARCH_STOPPED: return "time";
    case SEARCH_FULL: return "memory";
    case SEARCH_CUT: return "steps";
    case SEARCH_CIRCLE: return "circle";
    case SEARCH_NODE_LIMIT: return "nodes";
    case SEARCH_DEPTH_LIMIT: return "depth";
    case SEARCH_WIDTH_LIMIT: return "width";
    default: return NULL;
    }
}

#endif
