// Writing tests. Each file is a CUnit suite, and each TEST registers itself.
#pragma once

// Before `arena` below, which the parameters of its inline functions would shadow.
#include "base/value.h"

// Fresh for each test.
extern Arena *arena;

void check_register(const char *file, const char *name, void (*test)(void));

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    static void run_##name(void)                                                                   \
    {                                                                                              \
        check_run(name);                                                                           \
    }                                                                                              \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        check_register(__FILE__, #name, run_##name);                                               \
    }                                                                                              \
    static void name(void)

void check_run(void (*test)(void));
void check_that(const char *file, int line, bool holds, const char *pattern, ...) PRINTF_LIKE(4, 5);
_Noreturn void check_give_up(const char *file, int line, const char *why);
void check_number(const char *file, int line, const char *what, long found, long expected);
void check_text(const char *file, int line, const char *found, const char *expected, bool whole);

#define EXPECT(condition) check_that(__FILE__, __LINE__, condition, "%s", #condition)
#define EXPECT_NUMBER(found, expected)                                                             \
    check_number(__FILE__, __LINE__, #found, (long)(found), expected)
#define EXPECT_TEXT(found, expected) check_text(__FILE__, __LINE__, found, expected, true)
#define EXPECT_HAS(found, expected) check_text(__FILE__, __LINE__, found, expected, false)

// Ends the test if the condition fails.
#define REQUIRE(condition, why) ((condition) ? (void)0 : check_give_up(__FILE__, __LINE__, why))
