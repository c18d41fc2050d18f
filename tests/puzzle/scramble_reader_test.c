/* Cutting a stream into scrambles, wherever its bytes are cut. */
#include "puzzle/notation/scramble_reader.h"
#include "puzzle/reading.h"

/* Notes each item as line:text| or line!code|. */
static void note(void *context, size_t line, Text text, const Error *error) {
    char digits[MAX_DIGITS];
    buffer_add(context, text_between(digits, put_number(digits, line)));
    buffer_put(context, error ? '!' : ':');
    buffer_add(context, error ? text_of(error->code) : text_trim(text, "\n"));
    buffer_put(context, '|');
}

static void assert_cut(const char *text, size_t step, const char *wanted) {
    Buffer notes = {0};
    ScrambleReader *reader = scramble_reader_new(note, &notes);
    for (size_t at = 0, size = strlen(text); at < size; at += step)
        assert_true(scramble_reader_feed(reader, text + at, size - at < step ? size - at : step));
    assert_true(scramble_reader_end(reader));
    assert_string_equal(buffer_text(&notes).start, wanted);
    scramble_reader_free(reader);
    buffer_free(&notes);
}

static void assert_items(const char *text, const char *wanted) {
    for (size_t step = 1; step <= strlen(text) + 1; step++) assert_cut(text, step, wanted);
}

static void lines_and_blocks_are_items(void **state) {
    (void)state;
    assert_items("\xEF\xBB\xBFR U\r\n\r\n# a\r\n [R, U]\r\nU\xE2\x80\x99", "1:R U|4:[R, U]|5:U'|");
    assert_items("Scramble a\nA\n\n1 2\nEnd # b\nR", "1:Scramble a\nA\n\n1 2\nEnd # b|6:R|");
    assert_items("ScrambleAlg a\nR\nScrambleAlg b\nU\nEnd", "1!unclosed|3:ScrambleAlg b\nU\nEnd|");
    assert_items("Scramble a\nA", "1:Scramble a\nA|");
}

static void json_values_are_items(void **state) {
    (void)state;
    assert_items("{\"a\": \"}\\\"\"}{}, # b\nR", "1:{\"a\": \"}\\\"\"}|1:{}|2:R|");
    assert_items("[\n {\"a\":\n{}\n },\n # b\n \"R\"\n]\nU", "2:{\"a\":\n{}\n }|6:\"R\"|8:U|");
    assert_items("{\"a\": \"b\n{}\n", "1:{\"a\": \"b|2:{}|");
    assert_items("{} R\nU", "1:{}|1!syntax|2:U|");
    assert_items("[{}, 5]\nU", "1:{}|1!syntax|2:U|");
    assert_items("[{},\n", "1:{}|1!unclosed|");
}

static void an_input_needs_text_and_a_scramble(void **state) {
    (void)state;
    assert_items("", "1!no-position|");
    assert_items("# caf\xE9\n[]", "1!no-position|");
    assert_items("\x7F"
                 "ELF\x02\nR\n\x01\n",
                 "1!binary|");
    assert_items("R\n\x01\n\xE9\nU", "1:R|2!binary|3!encoding|4:U|");
}

static void an_item_is_handed_over_as_it_ends(void **state) {
    (void)state;
    Buffer notes = {0};
    ScrambleReader *reader = scramble_reader_new(note, &notes);
    assert_true(scramble_reader_feed(reader, "R\n[{}", 5));
    assert_string_equal(buffer_text(&notes).start, "1:R|2:{}|");
    scramble_reader_free(reader);
    buffer_free(&notes);
}

static void reading_goes_on_after_a_line_that_is_too_long(void **state) {
    (void)state;
    Buffer text = {0};
    while (text.size < 17 << 20) buffer_add(&text, text_of("R U R U R U R U "));
    buffer_add(&text, text_of("\nU"));
    assert_cut(text.bytes, text.size, "1!too-long|2:U|");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_blocks_are_items),
        cmocka_unit_test(json_values_are_items),
        cmocka_unit_test(an_input_needs_text_and_a_scramble),
        cmocka_unit_test(an_item_is_handed_over_as_it_ends),
        cmocka_unit_test(reading_goes_on_after_a_line_that_is_too_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
