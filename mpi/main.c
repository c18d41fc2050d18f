/* loyd-mpi: rank 0 is the loyd command, and every other rank helps its solver. */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>

#include "os/process.h"
#include "run.h"
#include "transport.h"

typedef struct {
    Transport transport;
    int rank, ranks;
    bool dismissed;
} Process;

static loyd_status lead(void *context, loyd_solver *solver) {
    Process *process = context;
    return loyd_lead(solver, process->ranks - 1, transport_send, transport_receive,
                     &process->transport);
}

static bool on_event(void *context, const loyd_result *event) {
    Process *process = context;
    const char *message = loyd_text(event, "message");
    if (message) fprintf(stderr, "loyd: rank %d: %s\n", process->rank, message);
    process->dismissed = process->dismissed || transport_dismissed();
    return !process->dismissed;
}

/* A helper outlasts a signal, so that rank 0 has time to print what it knows and save it. */
static void serve(Process *process) {
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    loyd_solver *solver = loyd_solver_new();
    if (solver) loyd_listen(solver, on_event, process);
    if (!solver ||
        loyd_serve(solver, transport_send, transport_receive, &process->transport) != LOYD_OK) {
        fprintf(stderr, "loyd: rank %d: %s\n", process->rank,
                solver ? loyd_error(solver) : "out of memory");
        MPI_Abort(MPI_COMM_WORLD, LOYD_FAILED);
    }
    loyd_solver_free(solver);
}

int main(int argc, char **argv) {
    int threading = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    Process process = {0};
    MPI_Comm_rank(MPI_COMM_WORLD, &process.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &process.ranks);
    int status = 0;
    if (process.rank == 0) {
        status = run_command(argc, argv, lead, &process);
        transport_dismiss(process.ranks);
    } else {
        serve(&process);
    }
    transport_close(&process.transport);
    MPI_Finalize();
    process_end();
    return status;
}
