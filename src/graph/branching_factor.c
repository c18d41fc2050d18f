#include "graph/branching_factor.h"

/* They narrow any count of nodes to well under a millionth. */
enum { HALVINGS = 90 };

/* Without the root. It takes the levels in blocks that double, as a solution may have millions. */
static double tree_size(double branching, size_t levels) {
    double size = 0, block = branching, power = branching;
    for (; levels; levels /= 2) {
        if (levels % 2) size = block + (size > 0 ? power * size : 0);
        block += power * block;
        power *= power;
    }
    return size;
}

double effective_branching_factor(double nodes, size_t steps) {
    double low = 0, high = nodes;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        if (tree_size(middle, steps) < nodes)
            low = middle;
        else
            high = middle;
    }
    return high;
}
