#include "table/workspace.h"

#include <stdlib.h>

#include "os/memory.h"

void workspace_release(Workspace *workspace) {
    for (int i = 0; i < 2; i++) pages_free(workspace->frontiers[i], workspace->frontier_bytes);
    free(workspace->stack);
    *workspace = (Workspace){.frontier_bytes = workspace->frontier_bytes};
}

bool workspace_reserve(Workspace *workspace) {
    for (int i = 0; i < 2; i++)
        if (!workspace->frontiers[i])
            workspace->frontiers[i] = pages_alloc(workspace->frontier_bytes);
    return workspace->frontiers[0] && workspace->frontiers[1];
}

void *workspace_stack_of(Workspace *workspace, size_t bytes) {
    if (bytes > workspace->stack_bytes) {
        free(workspace->stack);
        workspace->stack = malloc(2 * bytes);
        workspace->stack_bytes = workspace->stack ? 2 * bytes : 0;
    }
    return workspace->stack;
}
