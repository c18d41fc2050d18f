/* Carries the library's messages over MPI. Nothing here blocks until transport_close. */
#ifndef LOYD_MPI_TRANSPORT_H
#define LOYD_MPI_TRANSPORT_H

#include <stdbool.h>
#include <stddef.h>

/* {0} is ready. */
typedef struct {
    struct Message *sending;
    void *received; /* the last message */
} Transport;

/* A loyd_sender and a loyd_receiver, whose context is a Transport. */
bool transport_send(void *context, int to, const void *bytes, size_t size);
const void *transport_receive(void *context, int *from, size_t *size);

/* Rank 0 tells the others that the run is over, and they ask whether it has. */
void transport_dismiss(int ranks);
bool transport_dismissed(void);

/* Every rank calls this. It returns when all have, and no message is under way. */
void transport_close(Transport *transport);

#endif
