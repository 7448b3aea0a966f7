// The C column of the table that `run` prints.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "combinatory.h"

enum { LONGEST = 4096 };

static CombinatoryWorld world;
static char request[LONGEST];
static int x;
static int radius;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void time_job(void (*job)(void)) {
    double least = 1e9;
    for (double first = milliseconds(); milliseconds() - first < 300;) {
        double began = milliseconds();
        job();
        double taken = milliseconds() - began;
        least = taken < least ? taken : least;
    }
    printf("%f\n", least);
}

static void read_answer(CombinatoryCall call) {
    size_t length = 0;
    combinatory_call_run(call, 1, &length);
    char *answer = malloc(length + 1);
    if (!answer || combinatory_call_read(call, answer, length + 1) || strncmp(answer, "{\"result\"", 9)) {
        fprintf(stderr, "no result for %s\n", request);
        exit(EXIT_FAILURE);
    }
    free(answer);
    combinatory_call_free(call);
}

static void ask_engine(void) {
    CombinatoryCall call;
    combinatory_call_new(request, strlen(request), &call);
    read_answer(call);
}

static void ask_world(void) {
    CombinatoryCall call;
    combinatory_world_call(world, request, strlen(request), &call);
    read_answer(call);
}

static void write_request(const char *method, const char *params) {
    snprintf(request, sizeof request, "{\"method\":\"%s\",\"params\":%s}", method, params);
}

static void walk(void) {
    for (int turn = 0; turn < 100; turn++) {
        char params[100];
        snprintf(params, sizeof params, "{\"player\":\"one\",\"x\":%d,\"y\":0,\"radius\":%d}", x++, radius);
        write_request("turn", params);
        ask_world();
    }
}

int main(void) {
    char method[20], params[2048];
    while (scanf(" %*[^\t]\t%19[^\t]\t%2047[^\n]", method, params) == 2) {
        write_request(method, params);
        time_job(ask_engine);
    }

    combinatory_world_new(&world);
    write_request("create", "{\"seed\":31,\"fixed\":true}");
    ask_world();
    write_request("join", "{\"player\":\"one\"}");
    ask_world();
    for (radius = 5; radius <= 25; radius *= 5) {
        time_job(walk);
    }
    for (int side = 27; side <= 243; side *= 9) {
        snprintf(params, sizeof params, "{\"area\":{\"x\":0,\"y\":0,\"width\":%d,\"height\":%d}}", side, side);
        write_request("tiles", params);
        time_job(ask_world);
    }
    combinatory_world_free(world);
    return EXIT_SUCCESS;
}
