/* MPI ends the job on any error, so no call's result needs checking. */
#include "transport.h"

#include <limits.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TAG_MESSAGE, TAG_DISMISSAL };

typedef struct Message {
    struct Message *next;
    MPI_Request request;
    char bytes[];
} Message;

static void free_delivered(Transport *transport) {
    for (Message **link = &transport->sending; *link;) {
        Message *message = *link;
        int delivered = 0;
        MPI_Test(&message->request, &delivered, MPI_STATUS_IGNORE);
        if (delivered) {
            *link = message->next;
            free(message);
        } else {
            link = &message->next;
        }
    }
}

/* A synchronous send completes only once it is received, which is how transport_close knows. */
bool transport_send(void *context, int to, const void *bytes, size_t size) {
    Transport *transport = context;
    Message *message = size <= INT_MAX ? malloc(sizeof *message + size) : NULL;
    if (!message) return false;
    message->next = transport->sending;
    transport->sending = message;
    memcpy(message->bytes, bytes, size);
    MPI_Issend(message->bytes, (int)size, MPI_BYTE, to, TAG_MESSAGE, MPI_COMM_WORLD,
               &message->request);
    return true; // NOLINT(clang-analyzer-optin.mpi.MPI-Checker): free_delivered completes it
}

const void *transport_receive(void *context, int *from, size_t *size) {
    Transport *transport = context;
    int waiting = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, TAG_MESSAGE, MPI_COMM_WORLD, &waiting, &status);
    if (!waiting) {
        free_delivered(transport);
        return NULL;
    }
    int count = 0;
    MPI_Get_count(&status, MPI_BYTE, &count);
    void *bytes = realloc(transport->received, (size_t)count + 1);
    if (!bytes) return NULL;
    transport->received = bytes;
    MPI_Recv(bytes, count, MPI_BYTE, status.MPI_SOURCE, TAG_MESSAGE, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    *from = status.MPI_SOURCE;
    *size = (size_t)count;
    return bytes;
}

void transport_dismiss(int ranks) {
    for (int rank = 1; rank < ranks; rank++)
        MPI_Send(NULL, 0, MPI_BYTE, rank, TAG_DISMISSAL, MPI_COMM_WORLD);
}

bool transport_dismissed(void) {
    int waiting = 0;
    MPI_Iprobe(0, TAG_DISMISSAL, MPI_COMM_WORLD, &waiting, MPI_STATUS_IGNORE);
    if (waiting) MPI_Recv(NULL, 0, MPI_BYTE, 0, TAG_DISMISSAL, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return waiting;
}

static void discard_or_sleep(Transport *transport) {
    int from = 0;
    size_t size = 0;
    if (!transport_receive(transport, &from, &size))
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
}

void transport_close(Transport *transport) {
    while (transport->sending) discard_or_sleep(transport);
    MPI_Request barrier;
    MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
    for (int everyone = 0; !everyone; MPI_Test(&barrier, &everyone, MPI_STATUS_IGNORE))
        discard_or_sleep(transport);
    free(transport->received);
}
