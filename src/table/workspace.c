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
