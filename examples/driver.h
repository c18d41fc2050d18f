/* What knapsack.c and salesman.c share: their input, their options and their search. Each function
 * ends the program, with a message, if it fails. */
#ifndef EXAMPLES_DRIVER_H
#define EXAMPLES_DRIVER_H

#include <loyd/search.h>

/* The arguments are loyd's options, as in  --method beam --width 10. */
loyd_solver *solver_from(int argc, char **argv);

/* Reads the next line of standard input that is neither empty nor a "# comment"; false at the end.
 * It must hold `count` numbers, or else the message says that `wanted` was expected. */
bool read_numbers(double *numbers, int count, const char *wanted);

/* Names the line last read. */
_Noreturn void refuse(const char *wanted);

/* A solution, which is the caller's. Frees the solver and the problem. */
loyd_result *search(loyd_solver *solver, loyd_problem *problem, const void *start);

/* Ends the line of output and frees the solution. Returns the exit code. */
int finish(loyd_result *solution);

#endif
