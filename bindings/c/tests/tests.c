// Runs the test vectors that the first argument names, and then misuses the library in every way that it can refuse.

#include <cjson/cJSON.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "combinatory.h"

static int passed, failed;

static void check(bool holds, const char *what) {
    *(holds ? &passed : &failed) += 1;
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
    }
}

#define CHECK(holds) check(holds, #holds)
#define GIVES(status, call) check((call) == COMBINATORY_STATUS_##status, #call " gives " #status)

static CombinatoryCall made_from(const char *request) {
    CombinatoryCall call;
    if (combinatory_call_new(request, strlen(request), &call) != COMBINATORY_STATUS_OK) {
        abort();
    }
    return call;
}

// Frees the call. The buffer is no larger than it must be, so that the sanitizer sees any write past it.
static cJSON *answer_of(CombinatoryCall call) {
    size_t length = 0;
    combinatory_call_run(call, 1, &length);
    char *text = malloc(length + 1);
    cJSON *answer = combinatory_call_read(call, text, length + 1) == COMBINATORY_STATUS_OK ? cJSON_Parse(text) : NULL;
    combinatory_call_free(call);
    free(text);
    return answer;
}

static bool holds(const cJSON *expected, const cJSON *real) {
    bool array = cJSON_IsArray(expected);
    if (!array && !cJSON_IsObject(expected)) {
        return cJSON_Compare(expected, real, true);
    }
    bool same = array ? cJSON_IsArray(real) && cJSON_GetArraySize(real) == cJSON_GetArraySize(expected)
                      : cJSON_IsObject(real);
    int index = 0;
    for (const cJSON *part = expected->child; same && part; part = part->next) {
        same = holds(part, array ? cJSON_GetArrayItem(real, index++) : cJSON_GetObjectItem(real, part->string));
    }
    return same;
}

static void expect_answer(CombinatoryCall call, const char *text) {
    cJSON *expected = cJSON_Parse(text), *answer = answer_of(call);
    check(holds(expected, answer), text);
    cJSON_Delete(expected);
    cJSON_Delete(answer);
}

static void vectors(const char *path) {
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    if (!file) {
        abort();
    }
    cJSON *all = cJSON_ParseWithLength(text, fread(text, 1, sizeof text, file));
    fclose(file);

    const cJSON *list = cJSON_GetObjectItem(all, "vectors");
    for (const cJSON *vector = list->child; vector; vector = vector->next) {
        char *request = cJSON_Print(cJSON_GetObjectItem(vector, "request"));
        cJSON *answer = answer_of(made_from(request));
        check(holds(cJSON_GetObjectItem(vector, "answer"), answer), cJSON_GetObjectItem(vector, "about")->valuestring);
        cJSON_Delete(answer);
        free(request);
    }
    CHECK(passed > 50);
    cJSON_Delete(all);
}

static void bad_text(void) {
    CombinatoryCall call = 1;
    GIVES(NULL_POINTER, combinatory_call_new(NULL, 0, &call));
    CHECK(call == 0);
    GIVES(NULL_POINTER, combinatory_call_new("{}", 2, NULL));
    GIVES(NOT_UTF8, combinatory_call_new("\"\xff\"", 3, &call));
    GIVES(TOO_LONG, combinatory_call_new("{}", SIZE_MAX, &call));

    expect_answer(made_from(""), "{\"code\": \"bad_request\"}");
    expect_answer(made_from("{\"method\": \"sing\"}"), "{\"code\": \"unknown_method\"}");
    GIVES(OK, combinatory_call_new("{\0}", 3, &call));
    expect_answer(call, "{\"code\": \"bad_request\"}");
}

static void bad_order(void) {
    char buffer[4096];
    size_t length = 0;
    CombinatoryCall call = made_from("{\"method\": \"share\", \"params\": {\"level\": \"example:first\"}}");
    GIVES(NOT_RUN, combinatory_call_read(call, buffer, sizeof buffer));
    GIVES(NULL_POINTER, combinatory_call_run(call, 1, NULL));
    GIVES(OK, combinatory_call_run(call, 0, &length));
    GIVES(NULL_POINTER, combinatory_call_read(call, NULL, sizeof buffer));
    GIVES(BUFFER_TOO_SMALL, combinatory_call_read(call, buffer, length));
    GIVES(OK, combinatory_call_read(call, buffer, length + 1));
    CHECK(strlen(buffer) == length);
    GIVES(OK, combinatory_call_free(call));

    // A newer call must not bring the old handle back to life.
    CombinatoryCall newer = made_from("{}");
    const CombinatoryCall stale[] = {call, 0, newer + 1};
    for (size_t i = 0; i < sizeof stale / sizeof *stale; i++) {
        GIVES(STALE_HANDLE, combinatory_call_run(stale[i], 1, &length));
        GIVES(STALE_HANDLE, combinatory_call_read(stale[i], buffer, sizeof buffer));
        GIVES(STALE_HANDLE, combinatory_call_cancel(stale[i]));
        GIVES(STALE_HANDLE, combinatory_call_free(stale[i]));
    }
    GIVES(OK, combinatory_call_free(newer));
    CHECK(strstr(combinatory_status_text(COMBINATORY_STATUS_STALE_HANDLE), "freed"));
    CHECK(strstr(combinatory_status_text(-1), "no such"));
}

// A search that would run for years, so that only another thread can end it.
static CombinatoryCall endless(void) {
    char request[8192] = "{\"method\": \"values\", \"max_work\": 18446744073709551615, \"params\": {\"level\": {"
                         "\"format\": 1, \"start\": {\"row\": 20, \"col\": 20}, "
                         "\"ops\": \"+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^+^\", \"grid\": [[1";
    for (int cell = 1; cell < 40 * 40; cell++) {
        strcat(request, cell % 40 ? ",1" : "],[1");
    }
    return made_from(strcat(request, "]]}}}"));
}

typedef struct {
    CombinatoryStatus (*stop)(CombinatoryCall);
    CombinatoryCall call;
} Stopper;

static void *stop_soon(void *argument) {
    const Stopper *stopper = argument;
    nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    stopper->stop(stopper->call);
    return NULL;
}

static CombinatoryCall run_until_stopped(CombinatoryStatus (*stop)(CombinatoryCall)) {
    Stopper stopper = {stop, endless()};
    pthread_t thread;
    size_t length;
    pthread_create(&thread, NULL, stop_soon, &stopper);
    combinatory_call_run(stopper.call, 2, &length);
    pthread_join(thread, NULL);
    return stopper.call;
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("usage: tests VECTORS\n", stderr);
        return 2;
    }
    vectors(arguments[1]);
    bad_text();
    bad_order();
    expect_answer(run_until_stopped(combinatory_call_cancel), "{\"result\": {\"finished\": false}}");
    GIVES(STALE_HANDLE, combinatory_call_free(run_until_stopped(combinatory_call_free)));

    printf("C: %d passed, %d failed\n", passed, failed);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
