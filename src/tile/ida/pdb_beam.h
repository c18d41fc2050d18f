/* Beam search: level by level, keeping only the nodes that the tables put nearest the goal. It
 * proves nothing, but soon finds a short solution, often a shortest one. */
#ifndef LOYD_TILE_IDA_PDB_BEAM_H
#define LOYD_TILE_IDA_PDB_BEAM_H

#include "tile/ida/ida.h"

/* The memory that a beam takes for each node of its width. */
size_t pdb_beam_node_bytes(const Kernel *kernel);

/* Looks for a solution of at most `most` moves, with a kernel that can rate nodes. The search's
 * lower_bound means nothing afterward. */
SearchStatus pdb_beam_search(const Kernel *kernel, Workspace *workspace, const Position *start,
                             size_t width, int most, Search *search);

#endif
