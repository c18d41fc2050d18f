/* One iteration of IDA* for any number of problems: the kernel of subtree_search.h.
 *
 * Each thread takes subtrees from a list and searches them depth-first, with its node in registers
 * and a word for each level on its stack. Every pass of the loop tries one move, so threads
 * that run in lockstep stay together. Once the list is empty, a thread writes what it has left as
 * subtrees of the next list. If that is full, or the launch is over, it keeps its work for the next
 * launch. So no work is ever dropped.
 *
 * The puzzle's source comes before this, and defines:
 *   State, Path, Layout      a node with the moves that it has yet to try; the moves to it; where
 *                            the tables are
 *   Frame                    the word of a level, aligned as a uint
 *   has_moves, drop_moves    of a State; frame_has_moves, of the State that a frame goes back to
 *   advance, retreat         try the next move, which gives a frame if it is made; undo a frame
 *   next_nodes, is_goal      what trying the next move counts for; of a State
 *   path_depth, path_add, path_drop */

/* Passes between looks at what other threads have written. */
#define LOOK_EVERY 128

/* These three are as subtree_search.c has them. */
typedef struct {
    uint count, capacity; /* of the list to take from, and of the one to write to */
    uint passes, resume;
    uint taken, reserved, refused_at, suspended;
} Control;

typedef struct {
    uint bound, found;
    uint nodes[2];
    Path path;
} Problem;

typedef struct {
    Path path;
    uint problem;
    State state;
} Subtree;

/* A subtree's path and problem, with the node that its search has reached. */
typedef struct {
    Subtree subtree;
    uint levels; /* on the stack, plus 1; 0 for a thread with no work */
    Frame stack[MAX_DEPTH];
} Suspended;

FUNCTION uint look_at(GLOBAL uint *shared) {
    return *(volatile GLOBAL uint *)shared;
}

FUNCTION void count_nodes(GLOBAL Problem *problem, uint nodes) {
    if (nodes && atomic_add(&problem->nodes[0], nodes) + nodes < nodes)
        atomic_add(&problem->nodes[1], 1u);
}

FUNCTION Path path_to(Path path, const Frame *stack, uint level) {
    for (uint i = 0; i < level; i++) path = path_add(path, stack[i]);
    return path;
}

/* Writes every level that has moves left to the next list; false if there is no room for them. */
FUNCTION bool give_away(Subtree at, const Frame *stack, uint level, GLOBAL Control *control,
                        GLOBAL Subtree *list, GLOBAL const Layout *RESTRICT layout) {
    uint count = has_moves(&at.state);
    for (uint i = 0; i < level; i++) count += frame_has_moves(stack[i]);
    uint next = atomic_add(&control->reserved, count);
    if (next + count > control->capacity) {
        atomic_min(&control->refused_at, next);
        return false;
    }
    at.path = path_to(at.path, stack, level);
    for (;;) {
        if (has_moves(&at.state)) list[next++] = at;
        if (!level) return true;
        retreat(&at.state, stack[--level], layout);
        at.path = path_drop(at.path);
    }
}

KERNEL void run(GLOBAL Control *control, GLOBAL Problem *problems, GLOBAL const Subtree *list,
                GLOBAL Subtree *next_list, GLOBAL Suspended *suspended,
                GLOBAL const Layout *RESTRICT layout, GLOBAL const uchar *RESTRICT tables) {
    GLOBAL Suspended *own = suspended + thread_id();
    const uint count = control->count, passes = control->passes;
    Subtree at = own->subtree;
    Frame stack[MAX_DEPTH];
    uint level = 0, nodes = 0;
    int left = 0; /* the moves that the bound still allows */
    bool may_give = true;

    if (control->resume && own->levels) {
        for (; level + 1 < own->levels; level++) stack[level] = own->stack[level];
        left = (int)(problems[at.problem].bound - path_depth(at.path) - level);
    } else {
        at.problem = 0;
        drop_moves(&at.state);
    }
    own->levels = 0;

    for (uint pass = 1;; pass++) {
        if (!has_moves(&at.state) && level) {
            retreat(&at.state, stack[--level], layout);
            left++;
        }
        if (!has_moves(&at.state) && !level) {
            uint next = atomic_add(&control->taken, 1u);
            if (next >= count) break;
            if (list[next].problem != at.problem) {
                count_nodes(problems + at.problem, nodes);
                nodes = 0;
            }
            at = list[next];
            left = (int)(problems[at.problem].bound - path_depth(at.path));
            if (look_at(&problems[at.problem].found)) drop_moves(&at.state);
        }
        if (has_moves(&at.state)) {
            Frame frame;
            nodes += next_nodes(&at.state);
            if (advance(&at.state, left, &frame, layout, tables)) {
                stack[level++] = frame;
                left--;
                if (is_goal(&at.state)) {
                    if (!atomic_xchg(&problems[at.problem].found, 1u))
                        problems[at.problem].path = path_to(at.path, stack, level);
                    drop_moves(&at.state);
                    level = 0;
                }
            }
        }
        if (pass % LOOK_EVERY) continue;

        if (look_at(&problems[at.problem].found)) {
            drop_moves(&at.state);
            level = 0;
        }
        if (may_give && look_at(&control->taken) >= count) {
            if (give_away(at, stack, level, control, next_list, layout)) break;
            may_give = false;
        }
        if (pass >= passes) {
            own->subtree = at;
            own->levels = level + 1;
            for (uint i = 0; i < level; i++) own->stack[i] = stack[i];
            atomic_add(&control->suspended, 1u);
            break;
        }
    }
    count_nodes(problems + at.problem, nodes);
}
