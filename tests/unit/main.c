#include "unit/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <CUnit/Basic.h>

#include "seal/basics/crypto.h"

Arena *arena;

void check_register(const char *file, const char *name, void (*test)(void))
{
    if (!CU_registry_initialized())
        CU_initialize_registry();
    CU_pSuite suite = CU_get_suite(file);
    CU_add_test(suite ? suite : CU_add_suite(file, NULL, NULL), name, test);
}

// The last test's arena is freed here, since a fatal failure jumps out of a test.
void check_run(void (*test)(void))
{
    arena_free(arena);
    arena = arena_new();
    test();
}

void check_that(const char *file, int line, bool holds, const char *pattern, ...)
{
    Text why = {arena};
    va_list arguments;
    va_start(arguments, pattern);
    if (!holds)
        text_add_list(&why, pattern, arguments);
    va_end(arguments);
    CU_assertImplementation(holds, (unsigned)line, text_string(&why), file, "", CU_FALSE);
}

void check_give_up(const char *file, int line, const char *why)
{
    CU_assertImplementation(CU_FALSE, (unsigned)line, why, file, "", CU_TRUE);
    abort();
}

void check_number(const char *file, int line, const char *what, long found, long expected)
{
    check_that(file, line, found == expected, "%s is %ld, not %ld", what, found, expected);
}

void check_text(const char *file, int line, const char *found, const char *expected, bool whole)
{
    bool holds = found && (whole ? text_equal(found, expected) : strstr(found, expected) != NULL);
    check_that(file, line, holds, "expected \"%s\", but found \"%s\"", expected,
               found ? found : "(null)");
}

// With an argument, it runs only the suites whose files have that in their path.
int main(int count, char **arguments)
{
    if (!crypto_start())
        return EXIT_FAILURE;
    for (CU_pSuite suite = CU_get_registry()->pSuite; suite && count > 1; suite = suite->pNext)
        CU_set_suite_active(suite, strstr(suite->pName, arguments[1]) != NULL);
    CU_set_fail_on_inactive(CU_FALSE);
    CU_basic_run_tests();
    // CUnit's own result is 0 even when assertions fail.
    bool passed = CU_get_number_of_failure_records() == 0 && CU_get_number_of_tests_run() > 0;
    CU_cleanup_registry();
    arena_free(arena);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
