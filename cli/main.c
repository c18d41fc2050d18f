/* The loyd command. It knows the library only through its public header. */
#include "run.h"

int main(int argc, char **argv) {
    return run_command(argc, argv, NULL, NULL);
}
