/* loyd_options: the table of options as a result, which any language can read. */
#include "api/options.h"
#include "graph/method.h"
#include "text/result.h"
#include "text/text.h"

/* "a (default), b or c". Where the help goes on with more, it has the "or" itself. */
static void add_choices(Buffer *help, const OptionSpec *spec, bool ends_help) {
    for (int i = 0; spec->choice(i); i++) {
        if (i) buffer_add(help, text_of(ends_help && !spec->choice(i + 1) ? " or " : ", "));
        buffer_add(help, text_of(spec->choice(i)));
        if (!i) buffer_add(help, text_of(" (default)"));
    }
}

static void add_help(Result *option, const OptionSpec *spec) {
    const char *gap = strstr(spec->help, "{}");
    if (!gap) {
        result_text(option, "help", spec->help);
        return;
    }
    Text rest = text_of(gap + strlen("{}"));
    Buffer help = {0};
    buffer_add(&help, text_between(spec->help, gap));
    add_choices(&help, spec, !rest.size);
    buffer_add(&help, rest);
    result_text(option, "help", help.failed ? NULL : help.bytes);
    buffer_free(&help);
}

static void add_subjects(Result *option, unsigned subjects) {
    Result *list = result_list(option, "applies_to");
    if (subjects & FOR_BOARD) result_text(list, NULL, "board");
    if (subjects & FOR_CUBE) result_text(list, NULL, "cube");
    if (subjects & FOR_PUZZLE) result_text(list, NULL, "puzzle");
    result_truth(option, "tiles_only", !(subjects & FOR_CUBE));
}

static void add_methods(Result *option, const OptionSpec *spec) {
    Result *list = result_list(option, "methods");
    for (MethodId id = 0; id < METHODS; id++) {
        const Method *plain = strategy_method(&(Strategy){.method = id, .plain = true});
        if (plain->supports & spec->feature) result_text(list, NULL, methods[id].name);
    }
}

static void add_option(Result *option, const OptionSpec *spec) {
    static const char *const kinds[OPTION_KINDS] = {
        [OPTION_SWITCH] = "switch", [OPTION_NUMBER] = "number", [OPTION_TEXT] = "text",
        [OPTION_SHAPE] = "shape",   [OPTION_BOARD] = "board",   [OPTION_PATH] = "path"};
    result_text(option, "name", spec->name);
    result_text(option, "kind", kinds[spec->kind]);
    if (spec->value) result_text(option, "value", spec->value);
    add_help(option, spec);
    Result *choices = result_list(option, "choices");
    for (int i = 0; spec->choice && spec->choice(i); i++)
        result_text(choices, NULL, spec->choice(i));
    add_subjects(option, spec->subjects);
    if (spec->feature) add_methods(option, spec);
}

loyd_result *loyd_options(void) {
    Result *result = result_new(LOYD_OK, "described");
    Result *options = result_list(result, "options");
    for (const OptionSpec *spec = option_table; spec->name; spec++)
        add_option(result_record(options, NULL), spec);
    return result_finish(result);
}
