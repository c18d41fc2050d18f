/* loyd-describe manual|bash|zsh|fish FILE */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "option.h"
#include "writers.h"

static const struct {
    const char *kind;
    void (*print)(void);
} writers[] = {
    {"manual", print_manual}, {"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};

int main(int count, char **words) {
    if (!options_load()) {
        fputs("loyd-describe: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; count == 3 && i < sizeof writers / sizeof *writers; i++) {
        if (strcmp(words[1], writers[i].kind) != 0) continue;
        if (freopen(words[2], "w", stdout)) {
            writers[i].print();
            if (fclose(stdout) == 0) return EXIT_SUCCESS;
        }
        perror(words[2]);
        return EXIT_FAILURE;
    }
    fputs("usage: loyd-describe manual|bash|zsh|fish FILE\n", stderr);
    return EXIT_FAILURE;
}
