/* Checks tables of text against the entries that it must give. */
#ifndef LOYD_TESTS_NOTATION_FORMS_H
#define LOYD_TESTS_NOTATION_FORMS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "text/text.h"
#include "transcript.h"

#define BOARD "1 2 3/4 0 5/7 8 6"
#define NO_OPTIONS .size = {0, 0}

/* An error that ends with its code may have any message. */
typedef struct {
    const char *text, *entries;
} Form;

static inline bool entries_match(const char *got, const char *wanted) {
    for (; *wanted && *got; got++, wanted++) {
        if (*wanted == '\n' && wanted[-1] == ']') got += strcspn(got, "\n");
        if (*got != *wanted) return false;
    }
    return *got == *wanted;
}

/* Fed a byte at a time, the reader may only differ by refusing a goal that came too late. */
static inline void check_forms(const Form *forms, size_t count, ReadOptions options) {
    int wrong = 0;
    for (const Form *form = forms; form < forms + count; form++) {
        char *at_once = transcribe(form->text, strlen(form->text), options, SIZE_MAX);
        char *bytewise = transcribe(form->text, strlen(form->text), options, 1);
        if (!entries_match(at_once, form->entries)) {
            print_error("%s\ngave\n%s\n", form->text, at_once);
            wrong++;
        }
        if (!refuses_goal(bytewise) && !options.has_goal) assert_string_equal(bytewise, at_once);
        free(at_once);
        free(bytewise);
    }
    assert_int_equal(wrong, 0);
}

#define CHECK_FORMS(forms, ...)                                                                    \
    check_forms(forms, sizeof(forms) / sizeof *(forms), (ReadOptions){__VA_ARGS__})

#endif
