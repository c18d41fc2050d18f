/* The loyd command. It knows the library only through its public header. */
#include "os/process.h"
#include "run.h"

int main(int argc, char **argv) {
    int status = run_command(argc, argv, NULL, NULL);
    process_end();
    return status;
}
