/* Keeps the program's signal handlers across a call that may run LLVM, as OpenCL drivers do. LLVM
 * replaces the handlers of some twenty signals, even of ignored ones, and the thread's signal
 * stack, when a driver first uses it.
 */
#ifndef LOYD_OS_SIGNALS_H
#define LOYD_OS_SIGNALS_H

typedef struct SignalHandlers SignalHandlers;

/* NULL if out of memory, and then nothing will be restored. */
SignalHandlers *signals_save(void);

/* Puts them back if LLVM has replaced them, and frees `saved`. */
void signals_restore(SignalHandlers *saved);

#endif
